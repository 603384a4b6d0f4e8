package python

import (
	"strings"
	"unicode"

	"retrylab/exercises/words"
)

var spellings = map[string]string{"true": "True", "false": "False", "none": "None", "null": "None", "nil": "None"}

// suggestLiteral guesses the literal that text was meant to be, or gives "".
func suggestLiteral(text string) string {
	text = strings.TrimSpace(Repair(text).Code)
	guesses := []string{text, respell(text)}
	if strings.IndexAny(text, `"'`) == 0 {
		guesses = append(guesses, text+text[:1])
	} else if strings.IndexFunc(text, unicode.IsLetter) == 0 {
		guesses = append([]string{text}, spellings[strings.ToLower(text)], Repr(strings.TrimRight(text, `"'`)))
	}
	for _, guess := range guesses {
		if _, problem := parse(guess); problem.Empty() {
			return guess
		}
	}
	return ""
}

// respell mends the bare words between the brackets and commas of text.
func respell(text string) string {
	var out strings.Builder
	for text != "" {
		end := strings.IndexAny(text, ",:()[]{}")
		if end < 0 {
			end = len(text)
		}
		piece := text[:end]
		if word := strings.TrimSpace(piece); strings.IndexFunc(word, unicode.IsLetter) == 0 {
			meant, known := spellings[strings.ToLower(word)]
			if !known {
				meant = Repr(word)
			}
			piece = strings.Replace(piece, word, meant, 1)
		}
		next := min(end+1, len(text))
		out.WriteString(piece + text[end:next])
		text = text[next:]
	}
	return out.String()
}

func adviceFor(text, fix string) words.Message {
	switch {
	case strings.EqualFold(strings.TrimSpace(text), fix):
		return words.New("advice.capitals", "fix", fix)
	case fix == Repr(strings.TrimSpace(text)):
		return words.New("literal.needsQuotes", "fix", fix)
	default:
		return words.New("literal.unreadable", "fix", fix)
	}
}
