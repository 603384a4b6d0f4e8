// Package words keeps what users read out of the logic. Logic makes a Message,
// which is an id and its arguments. The catalogue in this folder has the sentences.
//
// In a sentence, {name} stands for an argument, `backticks` mark code,
// **two stars** mark strong text, and [a label](page.html) is a link within the lab.
package words

import (
	"fmt"
	"reflect"
)

// Message is something to say, in no language yet. It can be saved as JSON. The zero Message says nothing.
type Message struct {
	ID   string         `json:"id,omitempty"`
	Args map[string]Arg `json:"args,omitempty"`
	// Marked stands in for ID in text that already has its language, such as a lesson's.
	Marked string `json:"marked,omitempty"`
}

// Arg is one of: text, which is shown exactly as it is; a number; a list of messages.
type Arg struct {
	Text   string    `json:"text,omitempty"`
	Number *float64  `json:"number,omitempty"`
	List   []Message `json:"list,omitempty"`
}

// New makes a message from its id, and each argument's name and value in turn. A value is a
// string, a number, a Message (as an error too), or a []Message to be listed. The one named "count" picks the plural.
// Write the id and the names as literals: the catalogue's check reads them.
func New(id string, namesAndValues ...any) Message {
	message := Message{ID: id}
	if len(namesAndValues) > 0 {
		message.Args = map[string]Arg{}
	}
	for i := 0; i < len(namesAndValues); i += 2 {
		message.Args[namesAndValues[i].(string)] = argOf(namesAndValues[i+1])
	}
	return message
}

// Text is New as plain text in the current language, for a label or an attribute.
func Text(id string, namesAndValues ...any) string {
	return New(id, namesAndValues...).String()
}

// Marked wraps text that already has its language, and the marks of a sentence. It is not for what users type.
func Marked(text string) Message { return Message{Marked: text} }

func argOf(value any) Arg {
	switch value := value.(type) {
	case Message:
		return Arg{List: []Message{value}}
	case []Message:
		return Arg{List: value}
	case int:
		return Arg{Number: new(float64(value))}
	case int64:
		return Arg{Number: new(float64(value))}
	case float64:
		return Arg{Number: &value}
	default:
		return Arg{Text: fmt.Sprint(value)}
	}
}

// Empty reports whether the message says nothing.
func (m Message) Empty() bool { return m.ID == "" && m.Marked == "" }

// Equal reports whether two messages say the same in every language.
func (m Message) Equal(other Message) bool { return reflect.DeepEqual(m, other) }

// Spans is the message in the current language.
func (m Message) Spans() []Span { return Current().Spans(m) }

// String is the message as plain text in the current language.
func (m Message) String() string { return Current().Text(m) }

// Error lets a message be returned as an error. errors.AsType[words.Message] gets it back.
func (m Message) Error() string { return m.String() }
