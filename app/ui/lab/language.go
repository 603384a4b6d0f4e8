package lab

import (
	"retrylab/app/ui/bridge"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Language is the tag of the language that the lab is shown in.
func (l *Lab) Language() string { return l.Catalog.Language.Tag }

// Speak puts the lab into the language of an encoded course. Python and the saved work stay as they are.
func (l *Lab) Speak(course []byte) {
	*l.Catalog = *exercises.Decode(course) // In place, for all that hold it.
	l.judges = nil
	words.Use(&l.Catalog.Language)
	bridge.Speak(&l.Catalog.Language)
}
