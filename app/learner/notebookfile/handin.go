package notebookfile

import (
	"slices"
	"strings"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

func (e *exporter) handIn() {
	tables, note := handin.Saved(e.Work), ""
	if tables.Stale {
		note = "\n\n*" + tables.Note().String() + "*"
	}
	e.made("tables", work.TextCell, "## Hand-in\n\n"+handin.WhoChecks.String()+note+
		"\n\n### Retry state table\n\n"+table(tables.StateTable())+"\n"+plain(tables.Limit.String())+
		"\n\n### Test table\n\n"+table(tables.TestTable(e.Catalog, e.Work)))
	for _, cell := range writtenCells() {
		if change := work.Revision.Get(e.Work); cell.Field == work.RevisionReason && work.Revision.Has(e.Work) {
			e.made("revision", work.TextCell, heading("Revision ("+plain(change.Lesson)+")")+
				"Before: "+plain(change.Before.Said().String())+"\n\nAfter: "+plain(change.After.Said().String())+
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
		rubric += box + criterion.Text.String() + "\n"
	}
	e.made("rubric", work.TextCell, rubric)
}

func table(t handin.Table) string {
	var out strings.Builder
	rule := slices.Repeat([]words.Message{words.Marked("---")}, len(t.Head))
	for _, row := range slices.Concat([][]words.Message{t.Head, rule}, t.Rows) {
		for _, text := range row {
			out.WriteString("| " + plain(text.String()) + " ")
		}
		out.WriteString("|\n")
	}
	return out.String()
}
