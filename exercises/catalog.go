package exercises

import "slices"

// Page is prose that is not a lesson, such as the Python refresher.
type Page struct {
	ID    string
	Title string
	Body  HTML
}

// Catalog is the course as the browser holds it. A lesson is decoded when it
// is first asked for, so that start-up does not grow with the course.
type Catalog struct {
	contents
	decoded []*Lesson
}

type contents struct {
	Outline []Summary
	Encoded []string // each lesson of the Outline
	Pages   []Page
}

// Encode writes the course for Decode.
func Encode(lessons []*Lesson, pages []*Page) []byte {
	var course contents
	for _, lesson := range lessons {
		course.Outline, course.Encoded = append(course.Outline, lesson.Summary), append(course.Encoded, encode(lesson))
	}
	for _, page := range pages {
		course.Pages = append(course.Pages, *page)
	}
	return []byte(encode(&course))
}

// Decode opens what Encode wrote in the same build, and panics on anything else.
func Decode(data []byte) *Catalog {
	course := decode[contents](string(data))
	return &Catalog{contents: *course, decoded: make([]*Lesson, len(course.Outline))}
}

// Lesson returns the lesson with this ID, or nil.
func (c *Catalog) Lesson(id string) *Lesson {
	i := slices.IndexFunc(c.Outline, func(s Summary) bool { return s.ID == id })
	if i < 0 {
		return nil
	}
	if c.decoded[i] == nil {
		c.decoded[i] = decode[Lesson](c.Encoded[i])
	}
	return c.decoded[i]
}

// Page returns the prose page with this ID, which must exist.
func (c *Catalog) Page(id string) Page {
	return c.Pages[slices.IndexFunc(c.Pages, func(page Page) bool { return page.ID == id })]
}
