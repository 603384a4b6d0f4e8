package simulator

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/chart"
	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

func (p *Page) sliders() app.UI {
	var views []app.UI
	var options []widget.Option
	for _, setting := range p.settings.Scenario.Settings {
		views = append(views, p.slider(setting))
		options = append(options, widget.Option{Value: setting.Name, Label: setting.Label.String()})
	}
	return app.Section().Class("settings").Body(
		app.H2().Text(words.Text("simulator.settings")),
		app.Div().Class("sliders").Body(
			&widget.Select{ID: "picked-setting", Label: words.Text("simulator.pick"), Options: options,
				Value: p.picked, OnChoose: func(_ app.Context, name string) { p.picked = name }},
			app.Div().Body(views...),
		),
		&widget.Button{Label: words.Text("simulator.reset"), Class: "quiet", OnPress: func(app.Context) {
			clear(p.typed)
			p.change(p.settings.Scenario.Defaults())
		}},
	)
}

func (p *Page) slider(setting sim.Setting) app.UI {
	id, value := "setting-"+setting.Name, p.settings.Get(setting)
	box := &widget.Field{ID: id, Label: setting.Label.String(), Value: strconv.Itoa(value), Literal: true,
		Numeric: true, OnInput: func(_ app.Context, text string) { p.set(setting, text) }}
	fault := ""
	if text, bad := p.typed[setting.Name]; bad {
		_, err := setting.Parse(text)
		box.Value, box.Fault, fault = text, id+"-fault", err.Error()
	}
	return app.Div().Class("setting").DataSet("picked", setting.Name == p.picked).Body(
		box,
		&chart.Slider{ID: "slider-" + setting.Name, Label: setting.Label.String(), Min: setting.Min, Max: setting.Max,
			Value: value, OnSlide: func(value int) { p.set(setting, strconv.Itoa(value)) }},
		app.P().ID(id+"-fault").Class("small").Role("alert").Text(fault),
	)
}
