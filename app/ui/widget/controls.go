package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// These are components so that their callbacks are always the latest ones:
// go-app keeps an element's old handler when the new one is the same closure.

// Button is a button. Class may hold "primary", "quiet" or "late".
type Button struct {
	app.Compo
	Label    string
	Name     string // the accessible name, when Label alone is not enough
	ID       string
	Class    string
	TestID   string
	Disabled bool
	Hidden   bool
	OnPress  func(app.Context)
}

// Render implements app.Composer.
func (b *Button) Render() app.UI {
	return app.Button().Type("button").ID(b.ID).Class("button", b.Class).
		Aria("label", b.Name).DataSet("testid", b.TestID).
		Disabled(b.Disabled).Hidden(b.Hidden).
		OnClick(func(ctx app.Context, _ app.Event) { b.OnPress(ctx) }).
		Text(b.Label)
}

// Field is a labelled text input, or with Rows a text area.
type Field struct {
	app.Compo
	ID          string
	Label       string
	Value       string
	Placeholder string
	Rows        int
	Literal     bool   // it holds code, so the keyboard must not correct it
	Fault       string // the ID of a message that says what is wrong with it
	OnInput     func(ctx app.Context, value string)
	OnLeave     func(app.Context)
	OnEnter     func(app.Context)
}

// Render implements app.Composer.
func (f *Field) Render() app.UI {
	input := app.Elem("textarea").Attr("rows", f.Rows)
	attributes := map[string]string{"id": f.ID, "placeholder": f.Placeholder, "autocomplete": "off", "dir": "auto"}
	if f.Literal {
		attributes["class"], attributes["dir"], attributes["spellcheck"] = "literal", "ltr", "false"
		attributes["autocapitalize"], attributes["autocorrect"] = "off", "off"
	}
	if f.Fault != "" {
		attributes["aria-invalid"], attributes["aria-describedby"] = "true", f.Fault
	}
	var control app.UI
	if f.Rows > 0 {
		control = withField(input, attributes, f)
	} else {
		control = withField(app.ElemSelfClosing("input").Attr("type", "text"), attributes, f)
	}
	return app.Div().Class("field").Body(app.Label().For(f.ID).Text(f.Label), control)
}

type element[T any] interface {
	Attr(name string, value any) T
	On(event string, handler app.EventHandler, options ...app.EventOption) T
}

func withField[T element[T]](control T, attributes map[string]string, f *Field) T {
	for name, value := range attributes {
		control = control.Attr(name, value)
	}
	return control.On("input", f.input).On("change", f.leave).On("keydown", f.key)
}

// OnMount implements app.Mounter.
func (f *Field) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.OnUpdate(ctx)
}

// OnUpdate writes Value only when it differs, which leaves the caret and any
// composition alone. go-app's own attribute cannot be emptied.
func (f *Field) OnUpdate(app.Context) {
	if control := f.JSValue().Get("lastElementChild"); control.Get("value").String() != f.Value {
		control.Set("value", f.Value)
	}
}

func (f *Field) input(ctx app.Context, event app.Event) {
	f.OnInput(ctx, event.Get("target").Get("value").String())
}

func (f *Field) leave(ctx app.Context, _ app.Event) {
	if f.OnLeave != nil {
		f.OnLeave(ctx)
	}
}

func (f *Field) key(ctx app.Context, event app.Event) {
	if f.OnEnter != nil && event.Get("key").String() == "Enter" && !event.Get("isComposing").Truthy() {
		f.OnEnter(ctx)
	} else {
		ctx.PreventUpdate()
	}
}

// Select is a labelled choice of one option.
type Select struct {
	app.Compo
	ID       string
	Label    string
	Options  []Option
	Value    string
	OnChoose func(ctx app.Context, value string)
}

// Option is one choice of a Select.
type Option struct{ Value, Label string }

// Render implements app.Composer.
func (s *Select) Render() app.UI {
	options := make([]app.UI, len(s.Options))
	for i, option := range s.Options {
		options[i] = app.Option().Value(option.Value).Selected(option.Value == s.Value).Text(option.Label)
	}
	choose := func(ctx app.Context, event app.Event) { s.OnChoose(ctx, event.Get("target").Get("value").String()) }
	return app.Div().Class("field").Body(
		app.Label().For(s.ID).Text(s.Label),
		app.Select().ID(s.ID).OnChange(choose).Body(options...),
	)
}
