package widget

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
)

// Field is a labelled text input, or with Rows a box that starts that tall and grows with its text.
type Field struct {
	app.Compo
	ID          string
	Label       string
	Value       string
	Placeholder string
	Rows        int
	Limit       int    // in bytes; work.MaxTextBytes unless set
	Literal     bool   // it holds code, so the keyboard must not correct it
	CodeLabel   bool   // its label is a name in Python
	Numeric     bool   // a phone shows its number keys
	Fault       string // the ID of a message that says what is wrong with it
	OnInput     func(ctx app.Context, value string)
	OnLeave     func(app.Context)
	OnEnter     func(app.Context) // Enter then adds no line

	refused bool
}

// Render implements app.Composer.
func (f *Field) Render() app.UI {
	field := app.Div().Class("field")
	attributes := map[string]string{
		"id": f.ID, "placeholder": f.Placeholder, "autocomplete": "off", "data-limit": strconv.Itoa(f.limit()),
	}
	if f.Value != "" { // An empty box follows the page.
		attributes["dir"] = "auto"
	}
	if f.Literal {
		field = field.Class("of-code")
		attributes["class"], attributes["dir"], attributes["spellcheck"] = "literal", "ltr", "false"
		attributes["autocapitalize"], attributes["autocorrect"], attributes["translate"] = "off", "off", "no"
	}
	if f.Numeric {
		attributes["inputmode"], attributes["dir"] = "decimal", "ltr"
	}
	if f.OnEnter != nil {
		attributes["enterkeyhint"] = "go"
	}
	if f.Fault != "" {
		attributes["aria-invalid"], attributes["aria-describedby"] = "true", f.Fault
	}
	var control app.UI
	if f.Rows > 0 {
		field = field.Class("grows").DataSet("text", f.Value)
		control = withField(app.Elem("textarea").Attr("rows", f.Rows), attributes, f)
	} else {
		control = withField(app.ElemSelfClosing("input").Attr("type", "text"), attributes, f)
	}
	label := app.Label().For(f.ID).Text(f.Label)
	if f.CodeLabel {
		label = label.Attr("translate", "no")
	}
	return field.Body(label, control, refusal(f.refused, f.limit()))
}

func (f *Field) limit() int { return cmp.Or(f.Limit, work.MaxTextBytes) }

func refusal(refused bool, limit int) app.UI {
	return When(refused, func() app.UI { return &tooLong{Limit: limit} })
}

// tooLong says that an edit was not taken.
type tooLong struct {
	app.Compo
	Limit int
}

func (t *tooLong) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	t.JSValue().Call("scrollIntoView", map[string]any{"block": "nearest"})
}

func (t *tooLong) Render() app.UI {
	return app.P().Class("refusal").Role("alert").DataSet("testid", "too-long").
		Body(T("field.too-long", "limit", t.Limit))
}

type element[T any] interface {
	Attr(name string, value any) T
	On(event string, handler app.EventHandler, options ...app.EventOption) T
}

func withField[T element[T]](control T, attributes map[string]string, f *Field) T {
	for name, value := range attributes {
		control = control.Attr(name, value)
	}
	return control.On("input", f.input).On("change", f.leave).On("keydown", f.key).On("refuse", f.refuse)
}

// OnMount implements app.Mounter.
func (f *Field) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.OnUpdate(ctx)
}

// OnUpdate writes Value only when it differs, which leaves the caret and any
// composition alone. go-app's own attribute cannot be emptied.
func (f *Field) OnUpdate(app.Context) {
	if control := f.JSValue().Call("querySelector", "[data-limit]"); control.Get("value").String() != f.Value {
		control.Set("value", f.Value)
	}
}

func (f *Field) input(ctx app.Context, event app.Event) {
	value := event.Get("target").Get("value").String()
	// A phone's keyboard makes edits that cannot be refused beforehand.
	if f.refused = len(value) > max(f.limit(), len(f.Value)); f.refused {
		f.OnUpdate(ctx)
		return
	}
	if f.Value = value; f.OnEnter != nil { // It is one line, however it wraps.
		f.Value = strings.ReplaceAll(value, "\n", "")
		f.OnUpdate(ctx)
	}
	f.OnInput(ctx, f.Value)
}

// refuse hears web/src/page/limit.ts.
func (f *Field) refuse(app.Context, app.Event) { f.refused = true }

func (f *Field) leave(ctx app.Context, _ app.Event) {
	if f.OnLeave != nil {
		f.OnLeave(ctx)
	}
}

func (f *Field) key(ctx app.Context, event app.Event) {
	if f.OnEnter != nil && event.Get("key").String() == "Enter" && !event.Get("isComposing").Truthy() {
		event.PreventDefault()
		f.OnEnter(ctx)
	} else {
		ctx.PreventUpdate()
	}
}
