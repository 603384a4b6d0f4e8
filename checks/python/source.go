package python

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line is a line of source as Python sees it: with no comment, and with each string as one token, `""`.
type Line struct {
	Indentation string
	Tokens      []string
}

// Text is the token that stands for any string.
const Text = `""`

const operatorMarks = "=<>!&|*+-/%^"

// Lines splits source into tokens, well enough for advice. It need not compile.
func Lines(code string) []Line {
	var lines []Line
	open := "" // the quotes of a string that goes on from the line above
	for text := range strings.SplitSeq(code, "\n") {
		var line Line
		if open == "" {
			line.Indentation = Indentation(text)
		} else {
			text, open = afterString(text, open)
		}
		for text = strings.TrimSpace(text); text != "" && text[0] != '#'; text = strings.TrimSpace(text) {
			token := nextToken(text)
			if text = text[len(token):]; token[0] == '"' || token[0] == '\'' {
				text, open = afterString(text, token)
				token = Text
			}
			line.Tokens = append(line.Tokens, token)
		}
		lines = append(lines, line)
	}
	return lines
}

func nextToken(text string) string {
	isWord := func(char rune) bool { return char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char) }
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''"):
		size = 3
	case isWord(first):
		size = len(text) - len(strings.TrimLeftFunc(text, isWord))
	case strings.ContainsRune(operatorMarks, first):
		size = len(text) - len(strings.TrimLeft(text, operatorMarks))
	}
	return text[:size]
}

// afterString skips to the closing quotes. If the string goes on to the next line, it gives them back.
func afterString(text, quotes string) (rest, open string) {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], quotes) {
			return text[i+len(quotes):], ""
		}
	}
	if len(quotes) == 3 || strings.HasSuffix(text, `\`) {
		return "", quotes
	}
	return "", ""
}

// Has reports whether these tokens stand together somewhere on the line.
func (l Line) Has(tokens ...string) bool {
	for i := range l.Tokens {
		if slices.Equal(l.Tokens[i:min(i+len(tokens), len(l.Tokens))], tokens) {
			return true
		}
	}
	return false
}

// Starts reports whether the line's first token is one of these.
func (l Line) Starts(tokens ...string) bool {
	return len(l.Tokens) > 0 && slices.Contains(tokens, l.Tokens[0])
}

// Opens reports whether the line ends in a colon.
func (l Line) Opens() bool {
	return len(l.Tokens) > 0 && l.Tokens[len(l.Tokens)-1] == ":"
}
