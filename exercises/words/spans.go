package words

import "strings"

// Span is a run of a sentence that looks the same throughout.
type Span struct {
	Text   string
	Code   bool
	Strong bool
	Link   string // as the site writes it: "python.html#min"
	Value  bool   // an argument's text, whose direction may differ from the sentence's
}

// Spans fills a message in. Its marks are read first, so an argument can never become markup.
func (l *Language) Spans(m Message) []Span {
	s := speaker{language: l}
	s.say(m, Span{})
	return s.spans
}

// Text is a message without its marks. Right to left, its code and values are isolated, so that they keep their order.
func (l *Language) Text(m Message) string {
	var text strings.Builder
	for _, span := range l.Spans(m) {
		switch {
		case l.RightToLeft && span.Code:
			text.WriteString("\u2066" + span.Text + "\u2069")
		case l.RightToLeft && span.Value:
			text.WriteString("\u2068" + span.Text + "\u2069")
		default:
			text.WriteString(span.Text)
		}
	}
	return text.String()
}

type speaker struct {
	language *Language
	spans    []Span
	said     int
}

// maxParts bounds the messages inside one message, which may come from a hand-in.
const maxParts = 200

func (s *speaker) say(m Message, look Span) {
	if s.said++; s.said <= maxParts {
		s.read(s.language.sentence(m), m.Args, look)
	}
}

func (s *speaker) read(rest string, args map[string]Arg, look Span) {
	for rest != "" {
		name, afterName, closed := strings.Cut(rest[1:], "}")
		arg, given := args[name]
		switch {
		case rest[0] == '{' && closed && given:
			s.argument(arg, look)
			rest = afterName
		case rest[0] == '`':
			look.Code, rest = !look.Code, rest[1:]
		case !look.Code && strings.HasPrefix(rest, "**"):
			look.Strong, rest = !look.Strong, rest[2:]
		case !look.Code && rest[0] == '[' && strings.Contains(rest, "]("):
			rest = s.link(rest[1:], args, look)
		default:
			end := len(rest)
			if next := strings.IndexAny(rest[1:], "{`*["); next >= 0 {
				end = next + 1
			}
			s.add(rest[:end], look)
			rest = rest[end:]
		}
	}
}

func (s *speaker) link(text string, args map[string]Arg, look Span) (rest string) {
	label, rest, _ := strings.Cut(text, "](")
	look.Link, rest, _ = strings.Cut(rest, ")")
	for name, arg := range args {
		look.Link = strings.ReplaceAll(look.Link, "{"+name+"}", arg.Text)
	}
	if strings.ContainsAny(look.Link, `:/\`) { // A hand-in's message must not lead out of the lab.
		look.Link = ""
	}
	s.read(label, args, look)
	return rest
}

func (s *speaker) argument(arg Arg, look Span) {
	switch {
	case arg.Number != nil && look.Code: // Python's numbers look the same in every language.
		s.add(plainNumber(*arg.Number), look)
	case arg.Number != nil:
		s.add(s.language.Number(*arg.Number), look)
	case len(arg.List) > 0:
		s.say(listed(arg.List), look)
	default:
		look.Value = !look.Code
		s.add(arg.Text, look)
	}
}

func listed(items []Message) Message {
	switch len(items) {
	case 1:
		return items[0]
	case 2:
		return New("format.and", "first", items[0], "last", items[1])
	default:
		return New("format.list", "first", items[0], "rest", items[1:])
	}
}

func (s *speaker) add(text string, look Span) {
	if last := len(s.spans) - 1; last >= 0 {
		if look.Text = s.spans[last].Text; look == s.spans[last] {
			s.spans[last].Text += text
			return
		}
	}
	if look.Text = text; text != "" {
		s.spans = append(s.spans, look)
	}
}
