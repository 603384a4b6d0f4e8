package words

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// Language is the catalogue in one language.
type Language struct {
	Tag         string // as in the lang attribute: "en", "fr"
	RightToLeft bool
	// PluralForms says which form each count from 0 to 199 takes. CLDR's rules repeat from there.
	PluralForms []byte
	// Sentences holds each id's sentence, or its plural forms with FormSeparator between them.
	Sentences map[string]string
}

// FormSeparator stands between the plural forms of a sentence.
const FormSeparator = "\x1f"

// current needs no lock: the browser's Go has one thread, and the build renders one language at a time.
var current *Language

// Use sets the language that messages are shown in.
func Use(language *Language) { current = language }

// Current is the language that messages are shown in.
func Current() *Language {
	if current == nil {
		return builtIn()
	}
	return current
}

// Name is what the language calls itself.
func (l *Language) Name() string { return l.Text(New("language.name")) }

// sentence gives the id itself for a message saved by a release that had other messages.
func (l *Language) sentence(m Message) string {
	if m.ID == "" {
		return m.Marked
	}
	sentence, known := l.Sentences[m.ID]
	if !known {
		return m.ID
	}
	forms := strings.Split(sentence, FormSeparator)
	form := len(forms) - 1 // "other", which fractions take too
	if count := m.Args["count"].Number; count != nil && *count == math.Trunc(*count) {
		place := math.Abs(*count)
		if place >= 100 {
			place = 100 + math.Mod(place, 100)
		}
		form = min(form, int(l.PluralForms[int(place)]))
	}
	return forms[form]
}

// Number writes a number as the language does. A fraction keeps six significant digits.
func (l *Language) Number(number float64) string {
	whole, fraction, _ := strings.Cut(plainNumber(number), ".")
	group := l.Text(New("format.thousands"))
	for at := len(whole) - 3; at > strings.Count(whole, "-") && !strings.ContainsAny(whole, "eIN"); at -= 3 {
		whole = whole[:at] + group + whole[at:]
	}
	if fraction == "" {
		return whole
	}
	return whole + l.Text(New("format.decimal")) + fraction
}

func plainNumber(number float64) string {
	if size := math.Abs(number); size < 1e15 && (number == math.Trunc(number) || size >= 1e5) {
		return strconv.FormatFloat(number, 'f', 0, 64)
	}
	return strconv.FormatFloat(number, 'g', 6, 64)
}

// Date is a day, in the zone that day has.
func Date(day time.Time) Message {
	months := []Message{
		New("month.1"), New("month.2"), New("month.3"), New("month.4"), New("month.5"), New("month.6"),
		New("month.7"), New("month.8"), New("month.9"), New("month.10"), New("month.11"), New("month.12"),
	}
	return New("format.date", "day", day.Day(), "month", months[day.Month()-1], "year", strconv.Itoa(day.Year()))
}

// Moment is a day and a time, to the minute.
func Moment(at time.Time) Message {
	return New("format.moment", "date", Date(at), "time", at.Format("15:04"))
}
