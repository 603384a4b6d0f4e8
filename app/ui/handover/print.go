package handover

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/document"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises/words"
)

// printAction has the Sheet redraw itself, and then print.
const printAction = "print"

// Print is the button that prints the hand-in. Its page has a Sheet, and is otherwise "screen-only".
type Print struct {
	app.Compo
	Lab *lab.Lab

	ctx    app.Context
	filler Filler
	keys   app.Func
}

// OnMount implements app.Mounter.
func (p *Print) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx, p.keys = ctx, bridge.Callback(p.shortcut)
	app.Window().Call("addEventListener", "keydown", p.keys)
}

// OnDismount implements app.Dismounter.
func (p *Print) OnDismount() {
	p.filler.Stop()
	if p.keys != nil {
		app.Window().Call("removeEventListener", "keydown", p.keys)
		p.keys.Release()
	}
}

// shortcut takes Ctrl+P, as the browser would not wait for the tables.
func (p *Print) shortcut(args []app.Value) {
	key := args[0]
	if (key.Get("ctrlKey").Truthy() || key.Get("metaKey").Truthy()) && key.Get("key").String() == "p" {
		key.Call("preventDefault")
		p.ctx.Dispatch(p.press)
	}
}

// Render implements app.Composer.
func (p *Print) Render() app.UI {
	return app.Div().Body(
		&widget.Button{Label: words.Text("handover.print"), TestID: "print-hand-in", OnPress: p.press},
		p.filler.Status(p.Lab),
	)
}

func (p *Print) press(app.Context) {
	p.filler.Fill(p.ctx, p.Lab, func(ctx app.Context) { ctx.NewAction(printAction) })
}

// Sheet is the hand-in as it is printed. It does not show on the screen.
type Sheet struct {
	app.Compo
	Lab *lab.Lab
}

// OnMount implements app.Mounter.
func (s *Sheet) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.Lab.Watch(ctx)
	ctx.Handle(printAction, func(ctx app.Context, _ app.Action) { ctx.Defer(document.Print) })
}

// Render implements app.Composer.
func (s *Sheet) Render() app.UI {
	l, tables := s.Lab, handin.Saved(s.Lab.Work())
	note := checks.Sentences(handin.WhoChecks, tables.Note())
	return app.Div().Class("print-only").Body(document.HandIn(l.Catalog, l.Work(), l.Store.Active().Name, tables, note))
}
