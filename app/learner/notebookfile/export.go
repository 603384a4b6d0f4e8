package notebookfile

import (
	"cmp"
	"encoding/json"
	"strings"
	"unicode"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// FileName is the name for a student's download.
func FileName(name string) string {
	parts := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return strings.Join(append([]string{"retry-lab"}, parts...), "-") + ".ipynb"
}

// Export writes all of the work as a notebook. If that would be too large to import,
// it leaves out the cells' outputs, and then the lists of earlier checks.
func (n Notebook) Export(name string) []byte {
	file := n.export(name)
	for _, spared := range []string{work.CellOutput("").Key(), work.History("").Key()} {
		if len(file) <= MaxBytes {
			break
		}
		records := n.Work.Records()
		n.Work = work.New()
		for key, record := range records {
			if !strings.HasPrefix(key, spared) {
				n.Work.Load(key, record)
			}
		}
		file = n.export(name)
	}
	return file
}

func (n Notebook) export(name string) []byte {
	e := exporter{Notebook: n, progress: progress{
		Format: fileFormat, Name: name, Language: n.Catalog.Language.Tag,
		Records: map[string]json.RawMessage{}, Sums: map[string]string{}, Given: map[string]string{},
	}}
	e.title()
	e.marked(toolsKey, work.CodeCell, Tools)
	for _, cell := range n.Cells() {
		e.cell(cell)
	}
	e.otherLessons()
	e.handIn()
	for key, record := range n.Work.Records() {
		if !inCells(key) {
			e.Records[key] = json.RawMessage(record)
		}
	}
	e.marked(progressKey, work.TextCell, e.body())
	return write(e.cells)
}

// inCells reports whether a record travels in the cells alone.
func inCells(key string) bool {
	return strings.HasPrefix(key, work.CellSource("").Key()) || strings.HasPrefix(key, work.CellOutput("").Key())
}

type exporter struct {
	Notebook
	progress
	cells []FileCell
}

// add writes a cell once. Any code but the tools depends on the student's
// programs, which may be unfinished, so an error in it must not stop the rest.
func (e *exporter) add(key, kind, source string) {
	if _, written := e.Sums[key]; written {
		return
	}
	e.Sums[key] = sum(source)
	e.cells = append(e.cells, FileCell{
		ID: fileID(key), Kind: kind, Source: source, Output: work.CellOutput(key).Get(e.Work),
		mayFail: kind == work.CodeCell && key != toolsKey, folded: key == toolsKey,
	})
}

func (e *exporter) marked(key, kind, body string) { e.add(key, kind, mark(key, kind, body)) }

func (e *exporter) made(name, kind, body string) { e.marked(madePrefix+name, kind, body) }

func (e *exporter) title() {
	e.By = blankIn(words.New("ipynb.by", "name", hole), cmp.Or(plain(e.Name), said(words.New("ipynb.nameless"))))
	e.Number = blankIn(words.New("document.number", "number", hole), cmp.Or(plain(work.StudentNumber.Get(e.Work)), "—"))
	e.marked(titleKey, work.TextCell, paragraphs(
		"# "+said(words.New("ipynb.title")), e.By.String(), e.Number.String(), said(words.New("ipynb.editing")),
	))
}

func (e *exporter) cell(cell Cell) {
	switch {
	case !cell.Linked():
		e.add(cell.ID, cell.Kind, e.Source(cell))
		if cell.initial != "" && !cell.Field.Has(e.Work) {
			e.Given[cell.ID] = sum(cell.initial)
		}
	case cell.Kind == work.CodeCell:
		e.marked(cell.ID, cell.Kind, e.Source(cell))
	default:
		e.marked(cell.ID, cell.Kind, heading(plain(cell.Title))+fenced(e.Source(cell)))
	}
	if cases := work.Cases(cell.Lesson); cell.Lesson != "" {
		note := "# " + words.Text("ipynb.cases")
		e.marked(cases.Key(), work.CodeCell, casesCell(note, e.Catalog.Lesson(cell.Lesson), cases.Get(e.Work)))
	}
}

// otherLessons writes the lessons' work that the notebook's own cells do not show.
func (e *exporter) otherLessons() {
	for _, summary := range e.Catalog.Outline {
		for _, cell := range lessonCells(e.Catalog.Lesson(summary.ID)) {
			practised := cell.Lesson != "" && (summary.Core || work.Cases(cell.Lesson).Has(e.Work))
			if _, written := e.Sums[cell.ID]; !written && (practised || cell.Field.Has(e.Work)) {
				e.made("lesson-"+summary.ID, work.TextCell, "## "+plain(summary.Title))
				e.cell(cell)
			}
		}
	}
}
