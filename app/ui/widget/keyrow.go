package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/exercises/words"
)

var phoneKeys = []struct {
	label, press string
	name         words.Message
}{
	{"⇥", "indent", words.New("key.indent")},
	{"⇤", "outdent", words.New("key.outdent")},
	{":", ":", words.New("key.colon")},
	{"(", "(", words.New("key.open-bracket")},
	{")", ")", words.New("key.close-bracket")},
	{`"`, `"`, words.New("key.quote")},
	{"↶", "undo", words.New("key.undo")},
	{"_", "_", words.New("key.underscore")},
	{"*", "*", words.New("key.star")},
	{"=", "=", words.New("key.equals")},
	{"[", "[", words.New("key.open-square")},
	{"]", "]", words.New("key.close-square")},
	{"<", "<", words.New("key.less-than")},
}

// keyRow has the keys that Python needs and a phone's keyboard hides.
type keyRow struct {
	app.Compo
	Submit string

	editor *Editor
}

func (k *keyRow) Render() app.UI {
	var keys []app.UI
	for _, key := range phoneKeys {
		keys = append(keys, app.Button().Type("button").TabIndex(-1).Aria("label", key.name.String()).Text(key.label).
			OnClick(func(ctx app.Context, _ app.Event) {
				ctx.PreventUpdate()
				k.editor.view.Press(key.press)
			}))
	}
	if k.Submit != "" {
		keys = append(keys, app.Button().Type("button").TabIndex(-1).Class("submit").Text(k.Submit).
			OnClick(func(ctx app.Context, _ app.Event) { k.editor.OnSubmit(ctx) }))
	}
	// The editor keeps the focus, so that the phone's keyboard stays open.
	keepFocus := func(ctx app.Context, event app.Event) {
		ctx.PreventUpdate()
		event.PreventDefault()
	}
	return app.Div().Class("keys").Role("group").Aria("label", words.Text("key.row")).Attr("translate", "no").
		OnMouseDown(keepFocus).Body(keys...)
}
