package exercises

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// Page is prose that is not a lesson, such as the Python refresher.
type Page struct {
	ID    string
	Title string
	Body  HTML
}

// Catalog is the course as the browser holds it. A lesson is decoded when it
// is first asked for, so that start-up does not grow with the course.
type Catalog struct {
	Outline []Summary
	index   index
	lines   [][]byte
	lessons map[string]*Lesson
	pages   map[string]*Page
}

type index struct {
	Outline []Summary
	Pages   []string
}

// Encode writes the course as JSON lines: an index, each lesson, each page.
func Encode(lessons []*Lesson, pages []*Page) ([]byte, error) {
	var head index
	records := []any{&head}
	for _, lesson := range lessons {
		head.Outline = append(head.Outline, lesson.Summary)
		records = append(records, lesson)
	}
	for _, page := range pages {
		head.Pages = append(head.Pages, page.ID)
		records = append(records, page)
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, record := range records {
		if err := encoder.Encode(record); err != nil {
			return nil, fmt.Errorf("encoding the course: %w", err)
		}
	}
	return out.Bytes(), nil
}

// Decode opens what Encode wrote.
func Decode(data []byte) (*Catalog, error) {
	lines := bytes.Split(data, []byte("\n"))
	catalog := &Catalog{lines: lines[1:], lessons: map[string]*Lesson{}, pages: map[string]*Page{}}
	if err := json.Unmarshal(lines[0], &catalog.index); err != nil {
		return nil, fmt.Errorf("reading the course's index: %w", err)
	}
	catalog.Outline = catalog.index.Outline
	return catalog, nil
}

// Lesson returns the lesson with this ID, or nil.
func (c *Catalog) Lesson(id string) *Lesson {
	line := slices.IndexFunc(c.Outline, func(s Summary) bool { return s.ID == id })
	if line < 0 {
		return nil
	}
	return decodeOnce(c.lessons, id, c.lines[line])
}

// Page returns the prose page with this ID, or nil.
func (c *Catalog) Page(id string) *Page {
	line := slices.Index(c.index.Pages, id)
	if line < 0 {
		return nil
	}
	return decodeOnce(c.pages, id, c.lines[len(c.Outline)+line])
}

func decodeOnce[T any](cache map[string]*T, id string, line []byte) *T {
	if cache[id] == nil {
		cache[id] = new(T)
		if err := json.Unmarshal(line, cache[id]); err != nil {
			panic(err) // Encode wrote this line in the same build.
		}
	}
	return cache[id]
}
