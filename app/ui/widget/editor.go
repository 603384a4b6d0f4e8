package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// Editor is a Python editor, with a row of keys for phones.
type Editor struct {
	app.Compo
	Label     string
	TestID    string
	Code      string
	ErrorLine int
	Lazy      bool // it may stay plain text until it is needed
	// OnChange hears every edit. Nothing is redrawn unless it calls ctx.Update.
	OnChange func(ctx app.Context, code string)
	// OnSubmit answers Shift+Enter, Ctrl+Enter, and the key named by Submit.
	OnSubmit func(app.Context)
	Submit   string

	view      app.Value
	shown     string
	marked    int
	focused   bool // it has had the focus, so its keys are drawn
	callbacks []app.Func
}

// Keys that are not a plain character name a command in web/src/editor.
var phoneKeys = []struct{ label, name, press string }{
	{"⇥", "Indent", "indent"}, {"⇤", "Outdent", "outdent"}, {":", "Colon", ":"},
	{"(", "Open bracket", "("}, {")", "Close bracket", ")"}, {`"`, "Double quote", `"`}, {"↶", "Undo", "undo"},
	{"_", "Underscore", "_"}, {"*", "Star", "*"}, {"=", "Equals", "="},
	{"[", "Open square bracket", "["}, {"]", "Close square bracket", "]"}, {"<", "Less than", "<"},
}

// Render implements app.Composer.
func (e *Editor) Render() app.UI {
	if app.IsServer {
		return app.Div().Class("editor").Body(app.Pre().Class("editor-waiting").Text(e.Code))
	}
	return app.Div().Class("editor").Body(
		app.Div().DataSet("testid", e.TestID),
		When(e.focused, e.keys),
	)
}

func (e *Editor) keys() app.UI {
	var keys []app.UI
	for _, key := range phoneKeys {
		keys = append(keys, app.Button().Type("button").TabIndex(-1).Aria("label", key.name).Text(key.label).
			OnClick(func(ctx app.Context, _ app.Event) {
				ctx.PreventUpdate()
				e.view.Call("press", key.press)
			}))
	}
	if e.Submit != "" {
		keys = append(keys, app.Button().Type("button").TabIndex(-1).Class("submit").Text(e.Submit).
			OnClick(func(ctx app.Context, _ app.Event) { e.OnSubmit(ctx) }))
	}
	// The editor keeps the focus, so that the phone's keyboard stays open.
	keepFocus := func(ctx app.Context, event app.Event) {
		ctx.PreventUpdate()
		event.PreventDefault()
	}
	return app.Div().Class("keys").Role("group").Aria("label", "Python keys").OnMouseDown(keepFocus).Body(keys...)
}

// OnMount implements app.Mounter.
func (e *Editor) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.shown = e.Code
	mount := "mountEditor"
	if e.Lazy {
		mount = "mountLazyEditor"
	}
	e.view = bridge.Bridge().Call(mount, e.JSValue().Get("firstElementChild"), map[string]any{
		"code":  e.Code,
		"label": e.Label,
		"onChange": e.callback(func(args []app.Value) {
			e.shown, e.marked = args[0].String(), 0
			e.Code, e.ErrorLine = e.shown, 0
			e.OnChange(ctx, e.shown)
		}),
		"onSubmit": e.callback(func([]app.Value) {
			if e.OnSubmit != nil {
				ctx.Dispatch(e.OnSubmit)
			}
		}),
		"onFocus": e.callback(func([]app.Value) {
			if !e.focused {
				e.focused = true
				ctx.Update()
			}
		}),
	})
	e.OnUpdate(ctx)
}

func (e *Editor) callback(call func(args []app.Value)) app.Func {
	callback := bridge.Callback(call)
	e.callbacks = append(e.callbacks, callback)
	return callback
}

// OnUpdate implements app.Updater.
func (e *Editor) OnUpdate(app.Context) {
	if e.view == nil {
		return
	}
	if e.Code != e.shown {
		e.shown, e.marked = e.Code, 0
		e.view.Call("setCode", e.Code)
	}
	if e.ErrorLine != e.marked {
		e.marked = e.ErrorLine
		e.view.Call("markLine", e.ErrorLine)
	}
}

// OnDismount implements app.Dismounter.
func (e *Editor) OnDismount() {
	if e.view != nil {
		e.view.Call("destroy")
	}
	for _, callback := range e.callbacks {
		callback.Release()
	}
}
