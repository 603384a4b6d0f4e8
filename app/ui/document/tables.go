package document

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
)

// StateTable shows what the student's policy does, and its limit.
func StateTable(tables handin.Tables) app.UI {
	return app.Div().Body(
		table(tables.StateTable(), "states", "state-table"),
		widget.When(!tables.Limit.Empty(), func() app.UI { return app.P().Body(widget.Say(tables.Limit)) }),
	)
}

// TestTable shows the student's cases, and how they came out.
func TestTable(catalog *exercises.Catalog, w *work.Work, tables handin.Tables) app.UI {
	tests := tables.TestTable(catalog, w)
	if len(tests.Rows) == 0 {
		return app.P().Class("muted").Body(widget.T("document.no-cases"))
	}
	return table(tests, "stacking", "test-table")
}

func table(t handin.Table, class, testID string) app.UI {
	head := make([]app.UI, len(t.Head))
	for i, title := range t.Head {
		head[i] = app.Th().Scope("col").Body(widget.Say(title))
	}
	rows := make([]app.UI, len(t.Rows))
	for i, row := range t.Rows {
		cells := []app.UI{app.Th().Scope("row").Body(widget.Say(row[0]))}
		for j, cell := range row[1:] {
			cells = append(cells, app.Td().DataSet("label", t.Head[j+1].String()).Body(widget.Say(cell)))
		}
		rows[i] = app.Tr().Body(cells...)
	}
	return app.Table().Class("evidence", class).DataSet("testid", testID).Hidden(len(rows) == 0).Body(
		app.THead().Body(app.Tr().Body(head...)),
		app.TBody().Body(rows...),
	)
}
