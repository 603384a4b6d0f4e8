// Package submission shows the hand-in: as a form to fill in, and as a document to read or print.
package submission

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// Pause tells the rest of the page about typing once it pauses, as a redraw for each key would be slow.
type Pause struct{ timer *time.Timer }

// Typed notes a keystroke.
func (p *Pause) Typed(l *lab.Lab) {
	if p.timer != nil {
		p.timer.Stop()
	}
	p.timer = time.AfterFunc(500*time.Millisecond, l.Changed)
}

func tick(done bool) app.UI {
	if done {
		return widget.Mark(true, "Done:")
	}
	return app.Span().Class("mark muted").Role("img").Aria("label", "To do:").Text("○")
}

func table(t handin.Table, testID string) app.UI {
	head := make([]app.UI, len(t.Head))
	for i, text := range t.Head {
		head[i] = app.Th().Scope("col").Text(text)
	}
	rows := make([]app.UI, len(t.Rows))
	for i, row := range t.Rows {
		cells := []app.UI{app.Th().Scope("row").Text(row[0])}
		for j, text := range row[1:] {
			cells = append(cells, app.Td().DataSet("label", t.Head[j+1]).Text(text))
		}
		rows[i] = app.Tr().Body(cells...)
	}
	return app.Table().Class("stacking").DataSet("testid", testID).Hidden(len(rows) == 0).Body(
		app.THead().Body(app.Tr().Body(head...)),
		app.TBody().Body(rows...),
	)
}

func stateTable(w *work.Work, tables work.Evidence) app.UI {
	return app.Div().Body(
		table(handin.StateTable(w, tables.States), "state-table"),
		widget.When(tables.Limit != "", func() app.UI { return app.P().Text(tables.Limit) }),
	)
}

func program(code string) app.HTMLPre {
	const mostLines = 200 // past this, an element for each line is slow to draw
	if strings.Count(code, "\n") > mostLines {
		return app.Pre().Text(code)
	}
	var lines []app.UI
	for line := range strings.Lines(code) {
		lines = append(lines, widget.CodeLine("", line))
	}
	return app.Pre().Body(lines...)
}

func diff(change work.Change) app.UI {
	var lines []app.UI
	for _, line := range handin.Diff(change) {
		view := widget.CodeLine(line[:1], line[1:])
		switch line[0] {
		case '-':
			view = app.Del().Body(view)
		case '+':
			view = app.Ins().Body(view)
		}
		lines = append(lines, view)
	}
	return widget.When(len(lines) > 0, func() app.UI { return app.Pre().Class("diff").DataSet("testid", "diff").Body(lines...) })
}

// Output shows what a cell produced when it last ran.
func Output(output work.Output) app.UI {
	part := func(class, text string) app.UI {
		return widget.When(text != "", func() app.UI {
			return app.Pre().Class("output", class).TabIndex(0).Role("group").Aria("label", "Output").Text(text)
		})
	}
	return app.Div().Body(part("", output.Printed), part("", output.Value), part("failed", output.Error))
}
