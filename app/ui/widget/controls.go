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
	Key      string // a button with another Key is another element, even in the same place
	Class    string
	TestID   string
	Disabled bool
	Hidden   bool
	OnPress  func(app.Context)
}

// CompoID implements app.DismountEnforcer.
func (b *Button) CompoID() string { return b.Key }

// Render implements app.Composer.
func (b *Button) Render() app.UI {
	return app.Button().Type("button").ID(b.ID).Class("button", b.Class).
		Aria("label", b.Name).DataSet("testid", b.TestID).
		Disabled(b.Disabled).Hidden(b.Hidden).
		OnClick(b.press).
		Text(b.Label)
}

func (b *Button) press(ctx app.Context, _ app.Event) { b.OnPress(ctx) }

// Select is a labelled choice of one option.
type Select struct {
	app.Compo
	ID       string
	Label    string
	Options  []Option
	Value    string
	Literal  bool // its options are Python values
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
	control := app.Select().ID(s.ID).OnChange(choose).Body(options...)
	if s.Literal {
		control = control.Dir("ltr").Attr("translate", "no")
	}
	return app.Div().Class("field").Body(app.Label().For(s.ID).Text(s.Label), control)
}
