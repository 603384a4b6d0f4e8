package notebook

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises/words"
)

func (c *cellView) code(cell notebookfile.Cell) app.UI {
	l, session := c.sheet.Lab, &c.sheet.session
	editor := &widget.Editor{
		Label: cmp.Or(cell.Title, words.Text("cell.code-name", "number", c.number())), TestID: "cell-editor",
		Code: c.Source, OnChange: c.typed, Submit: words.Text("run.start"),
		Room: func() int { return book(l).Room(cell) },
		OnSubmit: func(app.Context) {
			session.run(c.ID)
			c.sheet.focus(c.Index+1, inputs)
		},
	}
	if c.Run != nil {
		editor.ErrorLine = session.runner.ErrorLine(c.Source)
	}
	return app.Div().Body(
		editor,
		c.actions(cell),
		session.repairs[c.ID].Note(),
		c.output(),
		widget.When(cell.Lesson != "", func() app.UI {
			return &exercise.Check{Lab: l, Lesson: l.Catalog.Lesson(cell.Lesson), Code: c.Source}
		}),
	)
}

func (c *cellView) actions(cell notebookfile.Cell) app.UI {
	session := &c.sheet.session
	stop := func(ctx app.Context) {
		session.restart(ctx)
		session.stopped = c.ID
		c.sheet.focus(c.Index, "[data-testid=run-cell]")
	}
	return app.Div().Class("row").Body(
		&widget.Button{
			Label: words.Text("run.start"), Name: words.Text("cell.run", "number", c.number()), TestID: "run-cell",
			OnPress: func(app.Context) { session.run(c.ID) },
		},
		&widget.Button{Label: words.Text("run.stop"), Class: "late", TestID: "stop", Hidden: !c.Waiting, OnPress: stop},
		c.turnInto(cell, words.Text("cell.make-text"), work.TextCell),
		app.Span().Class("muted small").DataSet("testid", "turn").Text(c.status()),
	)
}

func (c *cellView) output() app.UI {
	session, runner := &c.sheet.session, &c.sheet.session.runner
	output := work.CellOutput(c.ID).Get(c.sheet.Lab.Work())
	live := c.Run != nil && (c.Waiting || runner.Run != nil || runner.Err != nil)
	if live {
		if output = (work.Output{}); runner.Run != nil {
			output.Value = runner.Run.Echo
		}
	}
	fix := func(ctx app.Context, code string) {
		c.typed(ctx, code)
		session.run(c.ID)
	}
	return app.Div().ID(outputID(c.ID)).DataSet("testid", "cell-output").Body(
		widget.When(live, func() app.UI { return c.Run(c.Source, fix) }),
		widget.When(c.Stopped, func() app.UI {
			return app.P().Class("muted").Body(widget.Say(checks.Sentences(words.New("cell.stopped"), restarted)))
		}),
		widget.CellOutput(output),
	)
}

func outputID(cellID string) string { return "output-" + cellID }

func (c *cellView) status() string {
	switch {
	case c.Waiting && c.Run != nil:
		return words.Text("cell.running")
	case c.Waiting:
		return words.Text("cell.waiting")
	case c.Turn > 0 && work.CellOutput(c.ID).Get(c.sheet.Lab.Work()).Error != "":
		return words.Text("cell.failed", "turn", c.Turn)
	case c.Turn > 0:
		return words.Text("cell.done", "turn", c.Turn)
	case c.Output != "":
		return words.Text("cell.earlier")
	default:
		return words.Text("cell.not-run")
	}
}
