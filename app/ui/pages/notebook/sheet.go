package notebook

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// sheet is the list of cells.
type sheet struct {
	app.Compo
	Lab *lab.Lab

	session session
	pause   widget.Pause
	editing string          // the text cell that shows its Markdown
	awake   map[string]bool // cells that are drawn in full, wherever they stand
}

func (s *sheet) OnInit() { s.awake = map[string]bool{} }

func (s *sheet) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.session.lab, s.session.ctx, s.session.repairs = s.Lab, ctx, map[string]*exercise.Repair{}
	s.Lab.Watch(ctx)
}

func (s *sheet) OnDismount() { s.session.close() }

func (s *sheet) Render() app.UI {
	cells := book(s.Lab).Cells()
	full := len(cells) >= notebookfile.MaxCells
	views := make([]app.UI, len(cells))
	for i, cell := range cells {
		views[i] = s.view(cell, i, len(cells))
	}
	add := func(label, testID, kind string) app.UI {
		press := func(app.Context) { s.add(len(cells), kind) }
		return &widget.Button{Label: label, TestID: testID, Disabled: full, OnPress: press}
	}
	return app.Section().ID("cells").Body(
		app.H2().Text(words.Text("notebook.cells")),
		app.P().Text(words.Text("notebook.how")),
		app.Div().Class("row").Body(
			&widget.Button{Label: words.Text("notebook.run-all"), TestID: "run-all", OnPress: s.runAll},
			&widget.Button{Label: words.Text("notebook.restart"), TestID: "restart", OnPress: s.session.restart},
			app.Span().Class("muted small").Role("status").DataSet("testid", "session").
				Text(s.session.status().String()),
		),
		app.Details().DataSet("testid", "helper-code").Body(
			app.Summary().Text(words.Text("notebook.helpers")),
			app.P().Class("small").Body(widget.T("notebook.helpers-about")),
			widget.Pre().Text(notebookfile.Tools),
		),
		app.Div().Body(views...),
		app.Div().Class("row").Body(
			add(words.Text("notebook.add-code"), "add-code", work.CodeCell),
			add(words.Text("notebook.add-text"), "add-text", work.TextCell),
			app.Span().Class("muted small").Hidden(!full).
				Text(words.Text("notebook.full", "count", notebookfile.MaxCells)),
		),
	)
}

func (s *sheet) view(cell notebookfile.Cell, index, total int) app.UI {
	n, session := book(s.Lab), &s.session
	// The cell that ran last is awake so that its error can be shown.
	if index >= eagerCells && !s.awake[cell.ID] && session.current != cell.ID {
		return &sleeper{sheet: s, ID: cell.ID, Index: index, Source: n.Source(cell)}
	}
	view := &cellView{
		sheet: s, ID: cell.ID, Kind: cell.Kind, Index: index, Last: index == total-1,
		Full: total >= notebookfile.MaxCells, Editing: s.editing == cell.ID,
		Source: n.Source(cell), Output: n.Work.Record(work.CellOutput(cell.ID).Key()),
		Turn: session.turns[cell.ID], Waiting: session.waiting(cell.ID), Stopped: session.stopped == cell.ID,
	}
	if session.current == cell.ID {
		view.Run = s.runView
	}
	return view
}

// runView is the latest run, with its advice and any question.
func (s *sheet) runView(code string, onFix func(app.Context, string)) app.UI {
	return s.session.runner.View(s.Lab, code, words.Message{}, onFix)
}

func (s *sheet) runAll(app.Context) {
	var ids []string
	for _, cell := range book(s.Lab).Cells() {
		if cell.Kind == work.CodeCell {
			ids = append(ids, cell.ID)
		}
	}
	s.session.run(ids...)
}

func (s *sheet) add(index int, kind string) {
	s.editing = book(s.Lab).Add(index, kind)
	s.focus(index, inputs)
}

// inputs selects what takes the keyboard in a cell.
const inputs = ".cm-content, textarea, [data-testid=edit-cell]"

// focus redraws, and then puts the keyboard on part of a cell.
func (s *sheet) focus(index int, selector string) {
	if cells := book(s.Lab).Cells(); index < len(cells) {
		s.awake[cells[index].ID] = true
	}
	s.afterDrawing(func() {
		query := "#" + cellID(index) + " :is(" + selector + ")"
		if target := app.Window().Get("document").Call("querySelector", query); target.Truthy() {
			target.Call("focus")
		}
	})
}

// afterDrawing waits two frames, as an editor mounts one frame after its cell.
func (s *sheet) afterDrawing(then func()) {
	s.session.ctx.Update()
	s.session.ctx.Defer(func(ctx app.Context) {
		ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { then() }) })
	})
}
