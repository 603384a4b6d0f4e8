// Package notebookfile is a student's notebook: its cells, and the .ipynb file that
// carries all of their work. A cell that shows a lesson's code or a written
// answer has no text of its own: it is a view of that field of the work.
package notebookfile

import (
	_ "embed" // for Tools
	"slices"
	"strings"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// MaxCells is how many cells a notebook may have. The file adds some of its own.
const MaxCells = 400

// maxOwnBytes bounds the text of all ordinary cells together, so that the file stays within MaxBytes.
const maxOwnBytes = 500_000

// Tools is Python that runs before the first cell.
//
//go:embed tools.py
var Tools string

// Notebook is one student's work, seen as cells.
type Notebook struct {
	Catalog *exercises.Catalog
	Work    *work.Work
}

// Cell is a cell and the field that holds its text.
type Cell struct {
	work.Cell
	Title   string // names a cell that is a view of a lesson or of the hand-in
	Lesson  string // the lesson whose practice code this is, if any
	Field   work.Field[string]
	initial string
}

// Linked reports whether the cell is a view of work that also appears elsewhere.
func (c Cell) Linked() bool { return c.Title != "" }

// Source is the cell's text.
func (n Notebook) Source(cell Cell) string { return cell.Field.Or(n.Work, cell.initial) }

// SetSource changes the cell's text.
func (n Notebook) SetSource(cell Cell, source string) {
	if source != n.Source(cell) {
		cell.Field.Set(n.Work, source)
	}
}

// Cells lists the cells in order.
func (n Notebook) Cells() []Cell {
	places := n.places()
	cells := make([]Cell, len(places))
	for i, place := range places {
		cells[i] = n.Cell(place)
	}
	return cells
}

// Find gives the cell with this ID, if the notebook has one.
func (n Notebook) Find(id string) (Cell, bool) {
	for _, place := range n.places() {
		if place.ID == id {
			return n.Cell(place), true
		}
	}
	return Cell{}, false
}

func (n Notebook) places() []work.Cell {
	if !work.Cells.Has(n.Work) {
		return practical()
	}
	return slices.Clone(work.Cells.Shared(n.Work))
}

// Cell is the cell at a place.
func (n Notebook) Cell(place work.Cell) Cell {
	if cell, ok := n.linked(place.ID); ok {
		return cell
	}
	return Cell{Cell: place, Field: work.CellSource(place.ID), initial: initialText(place.ID)}
}

// linked finds the cell whose ID is the key of a field of the work.
func (n Notebook) linked(id string) (Cell, bool) {
	if slices.ContainsFunc(handin.Parts, func(part handin.Part) bool { return part.Field.Key() == id }) {
		for _, cell := range writtenCells() { // These are slow to make, and most cells are not among them.
			if cell.ID == id {
				return cell, true
			}
		}
	}
	if _, lessonID, ok := strings.Cut(id, "/"); ok && n.Catalog.Lesson(lessonID) != nil {
		for _, cell := range lessonCells(n.Catalog.Lesson(lessonID)) {
			if cell.ID == id {
				return cell, true
			}
		}
	}
	return Cell{}, false
}

func link(field work.Field[string], kind string, title words.Message, initial string) Cell {
	return Cell{Cell: work.Cell{ID: field.Key(), Kind: kind}, Title: title.String(), Field: field, initial: initial}
}

func lessonCells(lesson *exercises.Lesson) []Cell {
	id, number := lesson.ID, lesson.Number
	example, starter := lesson.Example.Program.Source, lesson.Exercise.Starter.Source
	code := link(work.Code(id), work.CodeCell, words.New("cells.function", "number", number), starter)
	code.Lesson = id
	return []Cell{
		link(work.Prediction(id), work.TextCell, words.New("cells.prediction", "number", number), ""),
		link(work.ExampleCode(id), work.CodeCell, words.New("cells.example", "number", number), example),
		code,
	}
}

func writtenCells() []Cell {
	var cells []Cell
	for _, part := range handin.Parts {
		if part.Field != handin.Prediction.Field { // It is one of its lesson's cells.
			cells = append(cells, link(part.Field, work.TextCell, part.Title, ""))
		}
	}
	return cells
}

// Room is the most bytes that a cell's text may have. Ordinary cells also share maxOwnBytes.
func (n Notebook) Room(cell Cell) int {
	room := maxOwnBytes
	for _, place := range n.places() {
		if place.ID != cell.ID && !cell.Linked() {
			room -= len(work.CellSource(place.ID).Get(n.Work))
		}
	}
	return max(1, min(room, work.MaxProgramBytes))
}

// Add puts an empty cell at an index, and returns its ID; or "" if the notebook is full.
func (n Notebook) Add(index int, kind string) string {
	places := n.places()
	if len(places) >= MaxCells {
		return ""
	}
	id := work.NewID()
	work.Cells.Set(n.Work, slices.Insert(places, min(index, len(places)), work.Cell{ID: id, Kind: kind}))
	return id
}

// Move swaps a cell with the one before it (by -1) or after it (by 1).
func (n Notebook) Move(id string, by int) {
	places := n.places()
	if from := indexOf(places, id); from >= 0 && from+by >= 0 && from+by < len(places) {
		places[from], places[from+by] = places[from+by], places[from]
		work.Cells.Set(n.Work, places)
	}
}

// SetKind turns a cell that is not linked into code or Markdown.
func (n Notebook) SetKind(id, kind string) {
	places := n.places()
	if i := indexOf(places, id); i >= 0 {
		places[i].Kind = kind
		work.Cells.Set(n.Work, places)
	}
}

// Delete takes a cell out. The work that a linked cell shows is not touched.
func (n Notebook) Delete(id string) {
	work.Cells.Set(n.Work, slices.DeleteFunc(n.places(), func(c work.Cell) bool { return c.ID == id }))
	n.forget(id)
}

func (n Notebook) forget(id string) {
	work.CellSource(id).Clear(n.Work)
	work.CellOutput(id).Clear(n.Work)
}

// Pin saves the order of the cells, so that undoing a later change can merge with it.
func (n Notebook) Pin() { work.Cells.Set(n.Work, n.places()) }

func indexOf(places []work.Cell, id string) int {
	return slices.IndexFunc(places, func(c work.Cell) bool { return c.ID == id })
}
