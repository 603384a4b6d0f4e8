package practical

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/ui/document"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// tables shows what the student's own code does, and asks who owns each ending. The code runs
// when they move to this step or touch it: restored code never runs for a page that has only loaded.
type tables struct {
	app.Compo
	Lab     *lab.Lab
	MovedTo bool

	ctx    app.Context
	filler handover.Filler
}

func (t *tables) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	t.ctx = ctx
	t.Lab.Watch(ctx)
	if t.MovedTo {
		ctx.Dispatch(t.fill)
	}
}

func (t *tables) OnDismount() { t.filler.Stop() }

func (t *tables) fill(ctx app.Context) {
	if t.filler.Running() || handin.Fresh(t.Lab.Work()) {
		ctx.PreventUpdate()
		return
	}
	t.filler.Fill(t.ctx, t.Lab, keepTypingInView)
}

// keepTypingInView follows an owner's box that the table has pushed down.
func keepTypingInView(ctx app.Context) {
	if focused := app.Window().Get("document").Call("querySelector", ".answer :focus"); focused.Truthy() {
		widget.Reveal(ctx, focused.Get("id").String())
	}
}

func (t *tables) Render() app.UI {
	l, saved := t.Lab, handin.Saved(t.Lab.Work())
	var owners []app.UI
	for _, part := range handin.Owners {
		owners = append(owners, write(l, part, 3))
	}
	state := "current"
	if saved.Stale {
		state = "stale"
	}
	touch := func(ctx app.Context, _ app.Event) { t.fill(ctx) }
	view := app.Div().DataSet("testid", "tables").DataSet("state", state).OnClick(touch).On("focusin", touch).Body(
		widget.When(saved.Stale && !t.filler.Running(), func() app.UI {
			return app.P().Class("notice").Body(widget.T("practical.tables-wait"))
		}),
		widget.When(!saved.Limit.Empty(), func() app.UI {
			return scrolling(words.New("document.states"), document.StateTable(saved))
		}),
		app.Div().Body(owners...),
		app.Details().Body(
			app.Summary().DataSet("testid", "open-tests").Body(widget.T("document.tests")),
			scrolling(words.New("document.tests"), document.TestTable(l.Catalog, l.Work(), saved)),
		),
	)
	return app.Div().Body(app.H2().Body(widget.T("document.states")), t.filler.Status(l), view)
}

// scrolling keeps a step short, however much work there is to show.
func scrolling(label words.Message, view app.UI) app.UI {
	return app.Div().Class("scrolling").TabIndex(0).Role("group").Aria("label", label.String()).Body(view)
}
