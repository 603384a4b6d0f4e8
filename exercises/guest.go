package exercises

import (
	"maps"
	"slices"
	"strings"

	"retrylab/exercises/words"
)

// Guest is the little of a language that every course carries: enough to offer
// that language, and to write a student's feedback in it.
type Guest struct {
	words.Language
	Titles map[string]string // by lesson
}

var guestTopics = []string{"language", "feedback", "format", "month"}

// GuestOf takes that little from a whole language.
func GuestOf(language *words.Language, lessons []*Lesson) Guest {
	guest := Guest{*language, map[string]string{}}
	guest.Sentences = maps.Clone(language.Sentences)
	maps.DeleteFunc(guest.Sentences, func(id, _ string) bool {
		topic, _, _ := strings.Cut(id, ".")
		return !slices.Contains(guestTopics, topic)
	})
	for _, lesson := range lessons {
		guest.Titles[lesson.ID] = lesson.Title
	}
	return guest
}

// LanguageName is one of the lab's languages, in its own words.
type LanguageName struct {
	Tag, Name   string
	RightToLeft bool
}

// guest is the zero Guest for a language that the lab lacks.
func (c *Catalog) guest(tag string) Guest {
	if c.guests == nil {
		c.guests = *decode[[]Guest](c.encodedGuests)
	}
	if i := slices.IndexFunc(c.guests, func(guest Guest) bool { return guest.Tag == tag }); i >= 0 {
		return c.guests[i]
	}
	return Guest{}
}

// LanguageOf says the messages of a Guest in another language, or in this course's if the lab lacks it.
func (c *Catalog) LanguageOf(tag string) *words.Language {
	if guest := c.guest(tag); guest.Tag != "" && tag != c.Language.Tag {
		return &guest.Language
	}
	return &c.Language
}

// TitleIn is a lesson's title in the language that LanguageOf gives.
func (c *Catalog) TitleIn(tag string, lesson Summary) string {
	if title, known := c.guest(tag).Titles[lesson.ID]; known {
		return title
	}
	return lesson.Title
}
