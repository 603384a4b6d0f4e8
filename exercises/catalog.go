package exercises

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"retrylab/exercises/words"
)

// Page is prose that is not a lesson, such as the Python refresher.
type Page struct {
	ID          string
	Title       string
	Description string
	Body        HTML
}

// Catalog is the course in one language, as the browser holds it. A lesson or a
// page is decoded when it is asked for, so that start-up does not grow with the course.
type Catalog struct {
	contents
	encoded []string // each lesson of the Outline, then each page's body
	decoded []*Lesson

	encodedGuests string
	guests        []Guest
}

type contents struct {
	Language  words.Language
	Languages []LanguageName // all that the lab has, English first
	Outline   []Summary
	Pages     []Page // without their bodies
}

// JSON never holds these, so the parts can be told apart without scanning them.
const (
	partSeparator     = "\x00"
	sentenceSeparator = "\x1e"
)

// Encode writes the course for Decode.
func Encode(language *words.Language, lessons []*Lesson, pages []*Page, guests ...Guest) []byte {
	course := contents{Language: *language}
	course.Language.Sentences = nil
	for _, guest := range guests {
		course.Languages = append(course.Languages, LanguageName{guest.Tag, guest.Name(), guest.RightToLeft})
	}
	var sentences, parts []string
	for _, id := range slices.Sorted(maps.Keys(language.Sentences)) {
		sentences = append(sentences, id, language.Sentences[id])
	}
	for _, lesson := range lessons {
		course.Outline, parts = append(course.Outline, lesson.Summary), append(parts, encode(lesson))
	}
	for _, page := range pages {
		listed := *page
		listed.Body = ""
		course.Pages, parts = append(course.Pages, listed), append(parts, string(page.Body))
	}
	parts = append([]string{encode(course), strings.Join(sentences, sentenceSeparator), encode(guests)}, parts...)
	return []byte(strings.Join(parts, partSeparator))
}

// Decode opens what Encode wrote in the same build, and panics on anything else.
func Decode(data []byte) *Catalog {
	parts := strings.Split(string(data), partSeparator)
	course, sentences := decode[contents](parts[0]), strings.Split(parts[1], sentenceSeparator)
	course.Language.Sentences = make(map[string]string, len(sentences)/2)
	for pair := range slices.Chunk(sentences, 2) {
		course.Language.Sentences[pair[0]] = pair[1]
	}
	return &Catalog{
		contents: *course, encodedGuests: parts[2], encoded: parts[3:], decoded: make([]*Lesson, len(course.Outline)),
	}
}

// Lesson returns the lesson with this ID, or nil.
func (c *Catalog) Lesson(id string) *Lesson {
	i := slices.IndexFunc(c.Outline, func(s Summary) bool { return s.ID == id })
	if i < 0 {
		return nil
	}
	if c.decoded[i] == nil {
		c.decoded[i] = decode[Lesson](c.encoded[i])
	}
	return c.decoded[i]
}

// Page returns the prose page with this ID, which must exist.
func (c *Catalog) Page(id string) Page {
	i := slices.IndexFunc(c.Pages, func(page Page) bool { return page.ID == id })
	page := c.Pages[i]
	page.Body = HTML(c.encoded[len(c.Outline)+i])
	return page
}

func encode(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // The course is plain data.
	}
	return text.String()
}

func decode[T any](text string) *T {
	value := new(T)
	if err := json.Unmarshal([]byte(text), value); err != nil {
		panic(err)
	}
	return value
}
