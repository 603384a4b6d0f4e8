package bridge

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// EditorOptions say how to start an Editor.
type EditorOptions struct {
	Code  string
	Label string
	Limit int // in bytes

	OnChange func(code string)
	OnRefuse func() // an edit would have passed Limit
	OnSubmit func()
	OnFocus  func()
}

// Editor is one code editor in the page.
type Editor struct {
	handle    app.Value
	callbacks []app.Func
}

// MountEditor starts an editor inside parent. Destroy it after use.
func MountEditor(parent app.Value, options EditorOptions) *Editor {
	editor := &Editor{callbacks: []app.Func{
		Callback(func(args []app.Value) { options.OnChange(args[0].String()) }),
		Callback(func([]app.Value) { options.OnRefuse() }),
		Callback(func([]app.Value) { options.OnSubmit() }),
		Callback(func([]app.Value) { options.OnFocus() }),
	}}
	editor.handle = Bridge().Call("mountEditor", parent, map[string]any{
		"code": options.Code, "label": options.Label, "limit": options.Limit,
		"onChange": editor.callbacks[0], "onRefuse": editor.callbacks[1],
		"onSubmit": editor.callbacks[2], "onFocus": editor.callbacks[3],
	})
	return editor
}

// SetCode replaces the text. While a word is being composed, it waits for the word's end.
func (e *Editor) SetCode(code string) { e.handle.Call("setCode", code) }

// SetLimit changes how many bytes the text may have.
func (e *Editor) SetLimit(limit int) { e.handle.Call("setLimit", limit) }

// MarkLine marks a line, counted from 1, until the next edit. Line 0 clears the mark.
func (e *Editor) MarkLine(line int) { e.handle.Call("markLine", line) }

// Press types a character, or runs the command "indent", "outdent" or "undo".
func (e *Editor) Press(key string) { e.handle.Call("press", key) }

// Destroy ends the editor.
func (e *Editor) Destroy() {
	e.handle.Call("destroy")
	for _, callback := range e.callbacks {
		callback.Release()
	}
}
