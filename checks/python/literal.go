package python

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"retrylab/exercises/pyvalue"
	"retrylab/exercises/words"
)

// Limits on a literal.
const (
	MaxLiteralLength = 1000
	MaxLiteralDepth  = 8
)

// LiteralError says why text is not a literal.
type LiteralError struct {
	Message words.Message
	Fix     string // the whole text as it was probably meant, or ""
}

func (e *LiteralError) Error() string { return e.Message.String() }

// Parse reads a Python literal: None, a bool, a number, text, or a tuple, list
// or dict of these. Its error is a *LiteralError.
func Parse(text string) (Value, error) {
	if tooLong(text) {
		return nil, &LiteralError{Message: words.New("literal.tooLong", "most", MaxLiteralLength)}
	}
	value, problem := parse(text)
	if problem.Empty() {
		return value, nil
	}
	if fix := suggestLiteral(text); fix != "" && !tooLong(fix) {
		return nil, &LiteralError{Message: adviceFor(text, fix), Fix: fix}
	}
	return nil, &LiteralError{Message: problem}
}

func tooLong(text string) bool {
	return utf8.RuneCountInString(text) > MaxLiteralLength
}

// ParseAll reads one literal from each text.
func ParseAll(texts []string) ([]Value, error) {
	values := make([]Value, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = Parse(text); err != nil {
			return nil, fmt.Errorf("`%s`: %w", text, err)
		}
	}
	return values, nil
}

var (
	notALiteral  = words.New("literal.notOne")
	missingComma = words.New("literal.missingComma")
)

// parser stops at its first problem, after which it consumes nothing.
type parser struct {
	rest    string
	problem words.Message
}

func parse(text string) (Value, words.Message) {
	p := &parser{rest: text}
	value := p.value(0)
	if p.take(",") {
		value = append(pyvalue.Tuple{value}, p.items("", 0)...)
	}
	if !p.take("") {
		p.fail(notALiteral)
	}
	return value, p.problem
}

func (p *parser) fail(problem words.Message) {
	if p.problem.Empty() {
		p.problem = problem
	}
}

// take consumes a token if it is next; "" is the end of the text.
func (p *parser) take(token string) bool {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	if token == "" || !p.problem.Empty() {
		return p.rest == "" && token == ""
	}
	rest, found := strings.CutPrefix(p.rest, token)
	p.rest = rest
	return found
}

func (p *parser) value(depth int) Value {
	switch {
	case depth > MaxLiteralDepth:
		p.fail(words.New("literal.tooDeep", "most", MaxLiteralDepth))
		return nil
	case p.take("["):
		return p.items("]", depth)
	case p.take("("):
		return p.parenthesised(depth)
	case p.take("{"):
		return p.dict(depth)
	case p.take(`"`):
		return p.text('"')
	case p.take("'"):
		return p.text('\'')
	default:
		return p.word()
	}
}

func (p *parser) each(closer string, item func()) {
	for p.problem.Empty() && !p.take(closer) {
		item()
		if !p.take(",") {
			if !p.take(closer) {
				p.fail(missingComma)
			}
			return
		}
	}
}

func (p *parser) items(closer string, depth int) []Value {
	items := []Value{}
	p.each(closer, func() { items = append(items, p.value(depth+1)) })
	return items
}

func (p *parser) parenthesised(depth int) Value {
	if p.take(")") {
		return pyvalue.Tuple{}
	}
	first := p.value(depth + 1)
	if p.take(")") {
		return first
	}
	if !p.take(",") {
		p.fail(missingComma)
	}
	return append(pyvalue.Tuple{first}, p.items(")", depth)...)
}

func (p *parser) dict(depth int) Value {
	dict := pyvalue.Dict{}
	p.each("}", func() {
		key, ok := p.value(depth + 1).(string)
		if !ok || !p.take(":") {
			p.fail(words.New("literal.dictKeys"))
		}
		dict[key] = p.value(depth + 1)
	})
	return dict
}

func (p *parser) text(quote byte) Value {
	var text strings.Builder
	for p.rest != "" && p.rest[0] != quote {
		char, _, rest, err := strconv.UnquoteChar(p.rest, quote)
		if err != nil { // Python keeps an unknown escape, and allows either quote to be escaped.
			char, rest = '\\', p.rest[1:]
			if strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'") {
				char, rest = rune(rest[0]), rest[1:]
			}
		}
		text.WriteRune(char)
		p.rest = rest
	}
	if !p.take(string(quote)) {
		p.fail(words.New("literal.missingQuote"))
	}
	return text.String()
}

func (p *parser) word() Value {
	end := strings.IndexFunc(p.rest, func(char rune) bool {
		return unicode.IsSpace(char) || strings.ContainsRune(",:()[]{}", char)
	})
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	switch word {
	case "None":
		return nil
	case "True", "False":
		return word == "True"
	}
	value, ok := parseNumber(word)
	if !ok {
		p.fail(notALiteral)
	}
	return value
}

func parseNumber(word string) (Value, bool) {
	unsigned := strings.TrimLeft(word, "+-")
	if first, _ := utf8.DecodeRuneInString(unsigned); !strings.ContainsRune("0123456789.", first) {
		return nil, false
	}
	if len(unsigned) > 1 && unsigned[0] == '0' && strings.ContainsRune("xXoObB", rune(unsigned[1])) {
		value, err := strconv.ParseInt(word, 0, 64)
		return value, err == nil
	}
	plain := strings.ReplaceAll(word, "_", "")
	if _, err := strconv.ParseFloat(plain, 64); err != nil && strings.Trim(unsigned, "0123456789") != "" {
		return nil, false
	}
	if len(word)-len(unsigned) > 1 || strings.Contains(word, "__") || strings.HasSuffix(word, "_") {
		return nil, false
	}
	value := number(plain)
	_, tooBig := value.(Object)
	return value, !tooBig
}
