package catalogue

import (
	"regexp"
	"strings"

	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

var notProse = regexp.MustCompile(fixed.String() + `|&#?\w+;|https?://\S+`)

// Pseudo is the English course with each letter that passes through translation
// in its full-width form. A plain word on a page has then bypassed the catalogue.
func Pseudo(root string) ([]byte, error) {
	pseudo, err := readEdition(foldersOf(root), "en", words.PluralForms("en"),
		func(entry words.Entry) string { return widen(strings.Join(entry.English, words.FormSeparator)) },
		func(passage source.Passage) string { return widen(passage.English) })
	if err != nil {
		return nil, err
	}
	return pseudo.encode([]edition{pseudo}), nil
}

func widen(text string) string {
	var out strings.Builder
	done := 0
	for _, at := range append(notProse.FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		out.WriteString(strings.Map(wideLetter, text[done:at[0]]) + text[at[0]:at[1]])
		done = at[1]
	}
	return out.String()
}

func wideLetter(letter rune) rune {
	if 'a' <= letter && letter <= 'z' || 'A' <= letter && letter <= 'Z' {
		return letter - 'a' + 'ａ'
	}
	return letter
}
