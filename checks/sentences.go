package checks

import "retrylab/exercises/words"

// Sentences says whole sentences one after another. Empty ones are left out.
func Sentences(sentences ...words.Message) words.Message {
	var all words.Message
	for _, next := range sentences {
		if all.Empty() {
			all = next
		} else if !next.Empty() {
			all = words.New("verdict.sentences", "first", all, "next", next)
		}
	}
	return all
}
