package notebookfile

import (
	"strings"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

func (e *exporter) handIn() {
	tables := handin.Saved(e.Work)
	e.made("tables", work.TextCell, paragraphs(
		section(words.New("ipynb.hand-in"), handin.WhoChecks, tables.Note()),
		heading(said(words.New("document.states")))+table(tables.StateTable()), said(tables.Limit),
		heading(said(words.New("document.tests")))+table(tables.TestTable(e.Catalog, e.Work)),
	))
	for _, cell := range writtenCells() {
		if cell.Field == work.RevisionReason && work.Revision.Has(e.Work) {
			e.revision(work.Revision.Get(e.Work))
		}
		e.cell(cell)
	}
	rubric, ticked := heading(said(words.New("document.self-review"))), work.Rubric.Get(e.Work)
	for _, criterion := range handin.Rubric {
		rubric += box(ticked[criterion.ID]) + " " + said(criterion.Text) + "\n"
		e.Rubric = append(e.Rubric, criterion.ID)
	}
	e.marked(rubricKey, work.TextCell, rubric)
}

func (e *exporter) revision(change work.Change) {
	e.made("revision", work.TextCell, heading(said(words.New("ipynb.revision", "lesson", change.Lesson)))+paragraphs(
		said(words.New("document.before", "verdict", change.Before.Said())),
		said(words.New("document.after", "verdict", change.After.Said())),
		fenced(strings.Join(handin.Diff(change), "\n")),
	))
}

func table(t handin.Table) string {
	lines := []string{tableRow(t.Head), strings.Repeat("| --- ", len(t.Head)) + "|"}
	for _, row := range t.Rows {
		lines = append(lines, tableRow(row))
	}
	return strings.Join(lines, "\n")
}

func tableRow(cells []words.Message) string {
	row := "|"
	for _, cell := range cells {
		row += " " + said(cell) + " |"
	}
	return row
}
