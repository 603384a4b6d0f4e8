package notebookfile

import (
	"cmp"
	"encoding/json"
	"strings"
	"unicode"

	"retrylab/app/learner/work"
)

const fileFormat = 1

// progress is the last cell of the file, which docs/saved-format.md describes.
type progress struct {
	Format  int                        `json:"format"`
	Name    string                     `json:"name"`
	Records map[string]json.RawMessage `json:"records"`
	Sums    map[string]string          `json:"sums"` // each cell as it was written, by key or ID
}

const progressNote = "Retry Lab keeps your progress in this cell. Please leave it as it is.\n\n<!--\n"

// FileName is the name for a student's download.
func FileName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return strings.Join(append([]string{"retry-lab"}, words...), "-") + ".ipynb"
}

// Export writes all of the work as a notebook.
func (n Notebook) Export(name string) []byte {
	e := exporter{Notebook: n, sums: map[string]string{}}
	e.made("title", work.TextCell, "# Retry Lab: recover from failures\n\nBy "+plain(cmp.Or(name, "a student with no name yet"))+
		"\n\nYou can edit this notebook and import it again. Keep the comments that start with `retrylab:`.")
	e.made("tools", work.CodeCell, Tools)
	for _, cell := range n.Cells() {
		e.cell(cell)
	}
	e.otherLessons()
	e.handIn()

	saved := progress{Format: fileFormat, Name: name, Records: map[string]json.RawMessage{}, Sums: e.sums}
	for key, record := range n.Work.Records() {
		if !inCells(key) {
			saved.Records[key] = json.RawMessage(record)
		}
	}
	// Encode escapes ">", so nothing in the work can end the comment.
	e.marked(progressKey, work.TextCell, progressNote+work.Encode(saved)+"\n-->")
	return write(e.cells)
}

// inCells reports whether a record travels in the cells alone.
func inCells(key string) bool {
	return strings.HasPrefix(key, work.CellSource("").Key()) || strings.HasPrefix(key, work.CellOutput("").Key())
}

type exporter struct {
	Notebook
	cells []FileCell
	sums  map[string]string
}

// add writes a cell once. Any code but the tools depends on the student's
// programs, which may be unfinished, so an error in it must not stop the rest.
func (e *exporter) add(key, kind, source string) {
	if _, written := e.sums[key]; written {
		return
	}
	e.sums[key] = sum(source)
	e.cells = append(e.cells, FileCell{
		ID: fileID(key), Kind: kind, Source: source, Output: work.CellOutput(key).Get(e.Work),
		MayFail: kind == work.CodeCell && key != madePrefix+"tools",
	})
}

func (e *exporter) marked(key, kind, body string) { e.add(key, kind, mark(key, kind, body)) }

func (e *exporter) made(name, kind, body string) { e.marked(madePrefix+name, kind, body) }

func (e *exporter) cell(cell Cell) {
	switch {
	case !cell.Linked():
		e.add(cell.ID, cell.Kind, e.Source(cell))
	case cell.Kind == work.CodeCell:
		e.marked(cell.ID, cell.Kind, e.Source(cell))
	default:
		e.marked(cell.ID, cell.Kind, heading(cell.Title)+e.Source(cell))
	}
	if cases := work.Cases(cell.Lesson); cell.Lesson != "" {
		e.marked(cases.Key(), work.CodeCell, casesCell(e.Catalog.Lesson(cell.Lesson), cases.Get(e.Work)))
	}
}

// otherLessons writes the lessons' work that the notebook's own cells do not show.
func (e *exporter) otherLessons() {
	for _, summary := range e.Catalog.Outline {
		for _, cell := range lessonCells(e.Catalog.Lesson(summary.ID)) {
			wanted := cell.Field.Has(e.Work) || cell.Lesson != "" && (summary.Core || work.Cases(cell.Lesson).Has(e.Work))
			if _, written := e.sums[cell.ID]; wanted && !written {
				e.made("lesson-"+summary.ID, work.TextCell, "## "+plain(summary.Title))
				e.cell(cell)
			}
		}
	}
}
