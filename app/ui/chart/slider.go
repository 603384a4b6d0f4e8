package chart

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Slider is a range input that steers a chart. The caller shows its label.
type Slider struct {
	app.Compo
	ID              string
	Label           string
	Min, Max, Value int
	Spoken          string // the value in words, if the number alone would mislead
	OnSlide         func(value int)
}

// CompoID remounts the input when its range changes.
func (s *Slider) CompoID() string { return s.ID + strconv.Itoa(s.Max) }

// OnMount sets the value again: go-app sets attributes in no fixed order, and
// a value that came before its maximum was cut down to 100.
func (s *Slider) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.JSValue().Set("value", s.Value)
}

// Render implements app.Composer.
func (s *Slider) Render() app.UI {
	return app.Input().Type("range").ID(s.ID).Aria("label", s.Label).Aria("valuetext", s.Spoken).
		Attr("min", s.Min).Attr("max", s.Max).Attr("value", s.Value).
		On("input", func(ctx app.Context, _ app.Event) { s.OnSlide(ctx.JSSrc().Get("valueAsNumber").Int()) })
}
