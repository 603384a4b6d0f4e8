// Package simulator is the page that compares ways of retrying side by side.
package simulator

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/figure"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// Safari refuses more than about ten changes of address a second.
const addressDelay = 120 * time.Millisecond

// Page is the simulator. Its state is the settings in its address.
type Page struct {
	app.Compo
	Lab *lab.Lab

	ctx      app.Context
	query    string // as last read from the address, or written to it
	settings sim.Settings
	problems []words.Message   // with the address
	typed    map[string]string // text in a setting's box that is not a valid value
	picked   string            // the one setting that a narrow screen shows
	guess    int
	own      figure.OwnCode
	run      run
	writing  bool // a change of address is due
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.Lab.Watch(ctx)
	p.simulate()
}

// OnDismount implements app.Dismounter.
func (p *Page) OnDismount() {
	p.own.Stop()
	p.run.task.Stop()
}

// followAddress reads the settings at first, and again after a link or Back.
func (p *Page) followAddress() {
	first := p.settings.Scenario == nil
	if !first && (p.query == p.Lab.Route.Query || p.Lab.Route.Page != "simulator") {
		return
	}
	p.query = p.Lab.Route.Query
	settings, problems := sim.ParseQuery(p.query)
	if settings.Scenario != p.settings.Scenario {
		p.own.Stop()
		p.own = figure.OwnCode{Lab: p.Lab, Lessons: settings.Scenario.Lessons}
		p.guess, p.picked, p.run.shown = noGuess, settings.Scenario.Settings[0].Name, nil
	}
	p.settings, p.problems, p.typed = settings, problems, map[string]string{}
	if !first {
		p.run.task.Stop()
		p.simulate()
	}
}

// set changes one setting, or keeps the text so that its fault can be shown.
func (p *Page) set(setting sim.Setting, text string) {
	settings, err := p.settings.With(setting, text)
	if err != nil {
		p.typed[setting.Name] = text
		return
	}
	delete(p.typed, setting.Name)
	p.change(settings)
}

func (p *Page) change(settings sim.Settings) {
	p.settings, p.problems = settings, nil
	p.simulate()
	if p.writing {
		return
	}
	p.writing = true
	p.ctx.After(addressDelay, func(ctx app.Context) {
		ctx.PreventUpdate()
		if p.writing = false; p.Lab.Route.Page == "simulator" && p.Lab.Route.Query == p.query {
			p.query = p.settings.Query()
			p.Lab.ReplaceQuery(p.query)
		}
	})
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	p.followAddress()
	guide := guides[p.settings.Scenario]
	return app.Article().Class("simulator").Body(
		app.Header().Body(
			app.H1().Text(words.Text("simulator.heading")),
			app.P().Class("lead").Text(words.Text("simulator.lead")),
			p.scenarios(),
			app.Div().Role("alert").DataSet("testid", "settings-problems").
				Body(paragraphs("notice bad", p.problems)...),
		),
		app.Div().Class("scenario").Body(
			app.Section().Body(
				app.H2().Text(p.settings.Scenario.Title.String()),
				app.Div().Body(paragraphs("", guide.story)...),
			),
			p.question(guide.prediction),
		),
		app.Div().ID("bench").Class("bench").Body(
			p.sliders(),
			app.Section().Class("results").Aria("busy", p.run.task.Running()).Body(
				app.H2().Text(words.Text("simulator.what-happens")),
				p.progress(),
				widget.When(p.run.shown != nil, func() app.UI { return &player{Outcome: p.run.shown} }),
			),
			p.ownFunctions(guide),
			widget.When(p.run.shown != nil, p.table),
		),
		app.Section().Body(
			app.H2().Text(words.Text("simulator.leaves-out")), app.P().Body(widget.Say(guide.leavesOut)),
		),
		widget.When(p.run.shown != nil && p.settings.Scenario == sim.LostReply, func() app.UI {
			return &letters{Outcome: p.run.shown, OnRedrive: p.set}
		}),
	)
}

func paragraphs(class string, texts []words.Message) []app.UI {
	var views []app.UI
	for _, text := range texts {
		views = append(views, app.P().Class(class).Body(widget.Say(text)))
	}
	return views
}

func (p *Page) scenarios() app.UI {
	var links []app.UI
	for _, scenario := range sim.Scenarios {
		link := widget.Link(p.Lab, "simulator.html?scenario="+scenario.ID, scenario.Title.String()).Class("button")
		if scenario == p.settings.Scenario {
			link = link.Class("primary").Aria("current", "true")
		}
		links = append(links, link)
	}
	return app.Nav().Class("row scenarios").Aria("label", words.Text("simulator.scenarios")).Body(links...)
}

func (p *Page) ownFunctions(guide guide) app.UI {
	var links []app.UI
	for _, id := range p.settings.Scenario.Lessons {
		links = append(links, widget.Link(p.Lab, id+".html#practice", p.Lab.Catalog.Lesson(id).Title))
	}
	return app.Section().Class("yours").Body(
		app.H2().Text(words.Text("simulator.own")),
		app.P().Class("small").Text(words.Text("simulator.own-how")),
		app.Nav().Aria("label", words.Text("simulator.own-lessons")).Class("small").Body(links...),
		app.P().Class("muted small").Body(widget.Say(guide.ownNote)),
		&widget.Button{
			Label: words.Text("simulator.run-own"), Class: "primary", TestID: "run-own", Disabled: !p.own.Written(),
			OnPress: func(app.Context) { p.own.Load(p.ctx, p.simulate) },
		},
		p.own.Status(),
	)
}
