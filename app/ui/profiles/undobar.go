package profiles

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// UndoID is the ID of the undo bar's button: a place for the focus after a deletion.
const UndoID = "undo"

// undoBar offers to take back a change, until the next edit.
type undoBar struct {
	app.Compo
	Lab *lab.Lab

	cameFrom app.Value // what had the focus before the bar did
}

func (b *undoBar) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.Lab.Watch(ctx)
}

func (b *undoBar) Render() app.UI {
	saved := b.Lab.Store
	return app.Div().Role("status").Body(widget.When(saved.OffersUndo() && !saved.LastChange().Empty(), func() app.UI {
		return app.Div().Class("undo-bar").DataSet("testid", "undo-bar").
			OnMouseDown(keepFocus).On("focusin", b.entered).Body(
			widget.Say(saved.LastChange()),
			&widget.PageClass{Name: "undoing"},
			&widget.Button{
				Label: words.Text("undo.button"), ID: UndoID, TestID: "undo", OnPress: b.leaving(saved.Undo),
			},
			&widget.Button{
				Label: "✕", Name: words.Text("undo.close"), Class: "quiet", OnPress: b.leaving(saved.DismissUndo),
			},
		)
	}))
}

// keepFocus leaves the focus in the editor. Otherwise a phone's keyboard
// would close, and the bar would move from under the finger before the tap ended.
func keepFocus(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	event.PreventDefault()
}

func (b *undoBar) entered(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	if from := event.Get("relatedTarget"); !b.JSValue().Call("contains", from).Bool() {
		b.cameFrom = from
	}
}

// leaving wraps an action that closes the bar, so that the focus does not go with it.
func (b *undoBar) leaving(action func()) func(app.Context) {
	return func(app.Context) {
		if b.JSValue().Call("matches", ":focus-within").Bool() {
			bridge.FocusInPlace("main")
			if from := b.cameFrom; from != nil && from.Truthy() {
				from.Call("focus", map[string]any{"preventScroll": true}) // Nothing happens if it has gone.
			}
		}
		action()
	}
}
