package work

import (
	"encoding/json"
	"strings"

	"retrylab/exercises/words"
)

type kind struct {
	label words.Message
	zero  func() any // a pointer to a new value of the kind's type
	note  bool
}

var kinds = map[string]kind{}

// Single defines a kind that has one field. The label names it to users.
func Single[T any](name string, label words.Message) Field[T] {
	kinds[name] = kind{label: label, zero: func() any { return new(T) }}
	return Field[T]{name}
}

// Family defines a kind that has a field for each ID.
func Family[T any](name string, label words.Message) func(id string) Field[T] {
	Single[T](name, label)
	return func(id string) Field[T] { return Field[T]{name + "/" + id} }
}

// Note defines a field that is not work.
func Note[T any](name string) Field[T] {
	kinds[name] = kind{zero: func() any { return new(T) }, note: true}
	return Field[T]{name}
}

func kindOf(key string) kind {
	name, _, _ := strings.Cut(key, "/")
	if kind, known := kinds[name]; known {
		return kind
	}
	return kind{label: words.New("work.other"), zero: func() any { return new(json.RawMessage) }}
}

// IsWork reports whether a key holds something that the student made. The rest are notes:
// settings, and what the lab can work out again. Nobody is asked before a note is replaced.
func IsWork(key string) bool { return !kindOf(key).note }

// Readable reports whether a record has the type that its key calls for.
// Any JSON suits a kind that a later release added.
func Readable(key, record string) bool {
	return json.Unmarshal([]byte(record), kindOf(key).zero()) == nil
}

// Importable reports whether a record from a file is Readable and can also be
// saved again. Go reads some times, such as one with the offset +24:00, that it will not write.
func Importable(key, record string) bool {
	value := kindOf(key).zero()
	if json.Unmarshal([]byte(record), value) != nil {
		return false
	}
	_, err := json.Marshal(value)
	return err == nil
}

// Label says in a few plain words what a key holds.
func Label(key string) words.Message { return kindOf(key).label }
