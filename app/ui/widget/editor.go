package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/exercises/words"
)

// Editor is a Python editor, with a row of keys for phones.
type Editor struct {
	app.Compo
	Label     string
	TestID    string
	Code      string
	ErrorLine int
	// Room, if set, says how many bytes the code may have. It is asked each time the editor gets the focus.
	Room func() int
	// OnChange hears every edit. Nothing is redrawn unless it calls ctx.Update.
	OnChange func(ctx app.Context, code string)
	// OnSubmit answers Shift+Enter, Ctrl+Enter, and the key named by Submit.
	OnSubmit func(app.Context)
	Submit   string

	view    *bridge.Editor
	shown   string
	marked  int
	limit   int
	focused bool // it has had the focus, so its keys are drawn
	refused bool
}

// Render implements app.Composer.
func (e *Editor) Render() app.UI {
	if app.IsServer {
		return app.Div().Body(app.Div().Class("editor").Body(Pre().Class("editor-waiting").Text(e.Code)))
	}
	return app.Div().Body(
		app.Div().Class("editor").Body(
			app.Div().DataSet("testid", e.TestID).Attr("translate", "no"),
			When(e.focused, func() app.UI { return &keyRow{Submit: e.Submit, editor: e} }),
		),
		refusal(e.refused, e.limit),
	)
}

// OnMount implements app.Mounter.
func (e *Editor) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.shown, e.limit = e.Code, work.MaxProgramBytes
	show := func(flag *bool, value bool) {
		if *flag != value {
			*flag = value
			ctx.Update()
		}
	}
	e.view = bridge.MountEditor(e.JSValue().Call("querySelector", "[translate]"), bridge.EditorOptions{
		Code: e.Code, Label: words.Text("editor.label", "name", e.Label), Limit: e.limit,
		OnChange: func(code string) {
			e.shown, e.marked = code, 0
			e.Code, e.ErrorLine = code, 0
			show(&e.refused, false)
			e.OnChange(ctx, code)
		},
		OnRefuse: func() { show(&e.refused, true) },
		OnSubmit: func() { ctx.Dispatch(e.OnSubmit) },
		OnFocus: func() {
			if e.Room != nil {
				e.limit = e.Room()
				e.view.SetLimit(e.limit)
			}
			show(&e.focused, true)
		},
	})
	e.OnUpdate(ctx)
}

// OnUpdate implements app.Updater.
func (e *Editor) OnUpdate(app.Context) {
	if e.view == nil {
		return
	}
	if e.Code != e.shown {
		e.shown, e.marked, e.refused = e.Code, 0, false
		e.view.SetCode(e.Code)
	}
	if e.ErrorLine != e.marked {
		e.marked = e.ErrorLine
		e.view.MarkLine(e.ErrorLine)
	}
}

// OnDismount implements app.Dismounter.
func (e *Editor) OnDismount() {
	if e.view != nil {
		e.view.Destroy()
	}
}
