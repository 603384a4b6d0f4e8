package notebook

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/markdown"
	"retrylab/app/ui/pages/submission"
	"retrylab/app/ui/profiles"
	"retrylab/app/ui/widget"
)

// cellView is one cell. Its fields are all that it shows, so that in a long
// notebook only the cells that changed are redrawn.
type cellView struct {
	app.Compo
	Sheet            *sheet
	ID, Kind         string
	Index, Turn      int
	Source, Output   string
	Last, Full       bool
	Editing, Waiting bool
	Stopped          bool
	Run              func(onFix func(app.Context, string)) app.UI // set for the cell that ran last
}

// eagerCells is how many cells start their editors at once.
const eagerCells = 15

// anchors are where the experiment's links lead, as on the lesson's page.
var anchors = map[string]string{
	work.ExampleCode(handin.PracticalLesson).Key(): "example",
	work.Code(handin.PracticalLesson).Key():        "practice",
}

func (c *cellView) CompoID() string { return c.ID + "/" + c.Kind }

func (c *cellView) cell() notebookfile.Cell {
	return book(c.Sheet.Lab).Cell(work.Cell{ID: c.ID, Kind: c.Kind})
}

func (c *cellView) name() string { return fmt.Sprint("cell ", c.Index+1) }

func (c *cellView) Render() app.UI {
	cell := c.cell()
	body, kind := c.text, "Text"
	if c.Kind == work.CodeCell {
		body, kind = c.code, "Code"
	}
	return app.Div().ID(fmt.Sprint("cell-", c.Index+1)).Class("cell", "cell-"+c.Kind).DataSet("testid", "cell").DataSet("cell", c.ID).Body(
		app.Div().Class("cell-head").Body(
			app.Span().Class("cell-title").Text(cmp.Or(cell.Title, kind)),
			c.tools(),
		),
		body(cell),
	)
}

func (c *cellView) tools() app.UI {
	s, n := c.Sheet, book(c.Sheet.Lab)
	move := func(by int, testID string) func(app.Context) {
		return func(app.Context) {
			n.Move(c.ID, by)
			s.focus(c.Index+by, "[data-testid="+testID+"]")
		}
	}
	return app.Div().Class("cell-tools").Body(
		&widget.Button{Label: "↑", Name: "Move " + c.name() + " up", Class: "quiet", TestID: "move-up", Disabled: c.Index == 0, OnPress: move(-1, "move-up")},
		&widget.Button{Label: "↓", Name: "Move " + c.name() + " down", Class: "quiet", TestID: "move-down", Disabled: c.Last, OnPress: move(1, "move-down")},
		&widget.Button{Label: "+", Name: "Add a cell after " + c.name(), Class: "quiet", TestID: "add-cell", Disabled: c.Full, OnPress: func(app.Context) {
			s.add(c.Index+1, work.CodeCell)
		}},
		&widget.Button{Label: "✕", Name: "Delete " + c.name(), Class: "quiet", TestID: "delete-cell", OnPress: func(app.Context) {
			n.Pin()
			s.Lab.Store.Undoable("Cell deleted", func() { n.Delete(c.ID) })
			s.afterDrawing(func() { bridge.Focus(profiles.UndoID) })
		}},
	)
}

func (c *cellView) typed(_ app.Context, source string) {
	c.Source = source
	book(c.Sheet.Lab).SetSource(c.cell(), source)
	c.Sheet.pause.Typed(c.Sheet.Lab)
}

func (c *cellView) turnInto(cell notebookfile.Cell, label, kind string) app.UI {
	return &widget.Button{Label: label, Class: "quiet", TestID: "change-kind", Hidden: cell.Linked(), OnPress: func(app.Context) {
		book(c.Sheet.Lab).SetKind(c.ID, kind)
		c.Sheet.editing = c.ID
		c.Sheet.focus(c.Index, inputs)
	}}
}

func (c *cellView) code(cell notebookfile.Cell) app.UI {
	session := &c.Sheet.session
	editor := &widget.Editor{
		Label: cmp.Or(cell.Title, "Code in "+c.name()), TestID: "cell-editor", Code: c.Source, OnChange: c.typed, Submit: "Run",
		Lazy: c.Index >= eagerCells,
		OnSubmit: func(app.Context) {
			session.run(c.ID)
			c.Sheet.focus(c.Index+1, inputs)
		},
	}
	output := work.CellOutput(c.ID).Get(c.Sheet.Lab.Work())
	live := c.Run != nil && (c.Waiting || session.runner.Run != nil || session.runner.Err != nil)
	if live {
		output = work.Output{}
		if run := session.runner.Run; run != nil {
			output.Value = run.Echo
			if problem := session.runner.Problem(); problem != nil && run.Code == c.Source {
				editor.ErrorLine = problem.Line
			}
		}
	}
	return app.Div().ID(anchors[c.ID]).Body(
		editor,
		app.Div().Class("row").Body(
			&widget.Button{Label: "Run", Name: "Run " + c.name(), TestID: "run-cell", OnPress: func(app.Context) { session.run(c.ID) }},
			&widget.Button{Label: "Stop", Class: "late", TestID: "stop", Hidden: !c.Waiting, OnPress: func(ctx app.Context) {
				session.restart(ctx)
				session.stopped = c.ID
				c.Sheet.focus(c.Index, "[data-testid=run-cell]")
			}},
			c.turnInto(cell, "Make it text", work.TextCell),
			app.Span().Class("muted small").DataSet("testid", "turn").Text(c.status()),
		),
		app.Div().ID(outputID(c.ID)).DataSet("testid", "cell-output").Body(
			widget.When(live, func() app.UI {
				return c.Run(func(ctx app.Context, code string) {
					c.typed(ctx, code)
					session.run(c.ID)
				})
			}),
			app.P().Class("muted").Hidden(!c.Stopped).Text("Stopped. "+restarted),
			submission.Output(output),
		),
		widget.When(cell.Lesson != "", func() app.UI { return &checker{Lab: c.Sheet.Lab, LessonID: cell.Lesson, Code: c.Source} }),
	)
}

func outputID(cellID string) string { return "output-" + cellID }

func (c *cellView) status() string {
	switch {
	case c.Waiting && c.Run != nil:
		return "running"
	case c.Waiting:
		return "waiting"
	case c.Turn > 0 && work.CellOutput(c.ID).Get(c.Sheet.Lab.Work()).Error != "":
		return fmt.Sprintf("[%d] failed", c.Turn)
	case c.Turn > 0:
		return fmt.Sprintf("[%d] done", c.Turn)
	case c.Output != "":
		return "output of an earlier run"
	default:
		return "not run yet"
	}
}

func (c *cellView) text(cell notebookfile.Cell) app.UI {
	s := c.Sheet
	if !c.Editing && !cell.Linked() {
		shown := app.UI(&markdown.Text{Source: c.Source, HeadingLevel: 3})
		if c.Kind == work.RawCell {
			shown = app.Pre().Text(c.Source)
		}
		edit := func(app.Context) {
			s.editing = c.ID
			s.focus(c.Index, inputs)
		}
		return app.Div().Class("shown").Body(
			shown,
			&widget.Button{Label: "Edit", Name: "Edit " + c.name(), Class: "quiet", TestID: "edit-cell", OnPress: edit},
		)
	}
	finish := func(next int) {
		s.editing = ""
		s.focus(c.Index+next, inputs)
	}
	shiftEnter := func(ctx app.Context, event app.Event) {
		ctx.PreventUpdate()
		if event.Get("key").String() == "Enter" && event.Get("shiftKey").Truthy() {
			event.PreventDefault()
			finish(1)
		}
	}
	return app.Section().OnKeyDown(shiftEnter).Body(
		&widget.Field{
			ID: fmt.Sprint("cell-text-", c.Index+1), Label: cmp.Or(cell.Title, "Markdown in "+c.name()), Value: c.Source,
			Rows: min(3+strings.Count(c.Source, "\n"), 20), OnInput: c.typed,
		},
		app.Div().Class("row").Hidden(cell.Linked()).Body(
			&widget.Button{Label: "Done", TestID: "finish-cell", OnPress: func(app.Context) { finish(0) }},
			c.turnInto(cell, "Make it code", work.CodeCell),
		),
	)
}
