package notebookfile

import (
	"slices"
	"strings"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
)

func (e *exporter) handIn() {
	tables, note := work.Tables.Get(e.Work), ""
	if !handin.Fresh(e.Work) {
		note = "\n\n*These tables were not filled in from the latest code.*"
	}
	e.made("tables", work.TextCell, "## Hand-in\n\n"+handin.WhoChecks+note+
		"\n\n### Retry state table\n\n"+table(handin.StateTable(e.Work, tables.States))+"\n"+plain(tables.Limit)+
		"\n\n### Test table\n\n"+table(handin.TestTable(tables.Tests)))
	for _, cell := range writtenCells() {
		if change := work.Revision.Get(e.Work); cell.Field == work.RevisionReason && work.Revision.Has(e.Work) {
			e.made("revision", work.TextCell, heading("Revision ("+plain(change.Lesson)+")")+
				"Before: "+plain(change.Before.Summary)+"\n\nAfter: "+plain(change.After.Summary)+
				"\n\n    "+strings.Join(handin.Diff(change), "\n    "))
		}
		e.cell(cell)
	}
	rubric, ticked := heading("Self-review"), work.Rubric.Get(e.Work)
	for _, criterion := range handin.Rubric {
		box := "- [ ] "
		if ticked[criterion.ID] {
			box = "- [x] "
		}
		rubric += box + criterion.Text + "\n"
	}
	e.made("rubric", work.TextCell, rubric)
}

func table(t handin.Table) string {
	var out strings.Builder
	for _, row := range slices.Concat([][]string{t.Head, slices.Repeat([]string{"---"}, len(t.Head))}, t.Rows) {
		for _, text := range row {
			out.WriteString("| " + plain(text) + " ")
		}
		out.WriteString("|\n")
	}
	return out.String()
}
