// Package simulator is the page that compares ways of retrying side by side.
package simulator

import (
	"net/url"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/owncode"
	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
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
	problems []string          // with the address
	typed    map[string]string // text in a setting's box that is not a valid value
	picked   string            // the one setting that a narrow screen shows
	guess    string
	own      owncode.Loader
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
	values, _ := url.ParseQuery(p.query) // It returns every pair that it could read.
	settings, problems := sim.ParseQuery(values)
	if settings.Scenario != p.settings.Scenario {
		p.own.Stop()
		p.own = owncode.Loader{Lab: p.Lab, Lessons: guides[settings.Scenario].lessons}
		p.guess, p.picked, p.run.shown = "", settings.Scenario.Settings[0].Name, nil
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
			app.H1().Text("Simulator"),
			app.P().Class("lead").Text("See what a retry policy does to many fictional clients at once."),
			p.scenarios(),
			app.Div().Role("alert").DataSet("testid", "settings-problems").Body(paragraphs("notice bad", p.problems)...),
		),
		app.Div().Class("scenario").Body(
			app.Section().Body(app.H2().Text(p.settings.Scenario.Title), app.Div().Body(paragraphs("", guide.story)...)),
			p.question(guide),
		),
		app.Div().Class("bench").Body(
			p.sliders(),
			app.Section().Class("results").Aria("busy", p.run.task.Running()).Body(
				app.H2().Text("What happens"),
				p.progress(),
				widget.When(p.run.shown != nil, func() app.UI { return &player{Outcome: p.run.shown} }),
			),
			p.ownFunctions(guide),
			widget.When(p.run.shown != nil, p.table),
		),
		app.Section().Body(app.H2().Text("What this model leaves out"), app.P().Text(guide.leavesOut)),
		widget.When(p.run.shown != nil && p.settings.Scenario == sim.LostReply, func() app.UI {
			return &letters{Outcome: p.run.shown, OnRedrive: p.set}
		}),
	)
}

func paragraphs(class string, texts []string) []app.UI {
	var views []app.UI
	for _, text := range texts {
		views = append(views, app.P().Class(class).Text(text))
	}
	return views
}

func (p *Page) scenarios() app.UI {
	var links []app.UI
	for _, scenario := range sim.Scenarios {
		link := widget.Link(p.Lab, "simulator.html?scenario="+scenario.ID, scenario.Title).Class("button")
		if scenario == p.settings.Scenario {
			link = link.Class("primary").Aria("current", "true")
		}
		links = append(links, link)
	}
	return app.Nav().Class("row scenarios").Aria("label", "Scenarios").Body(links...)
}

func (p *Page) question(guide guide) app.UI {
	var options []app.UI
	for _, option := range guide.options {
		options = append(options, app.Label().Class("option").Body(
			app.Input().Type("radio").Name("guess").Checked(option == p.guess).
				OnChange(func(ctx app.Context, _ app.Event) {
					p.guess = option
					widget.Reveal(ctx, "guess-reason")
				}, app.EventScope(option)),
			app.Span().Text(option),
		))
	}
	verdict, class := "✗ The answer is “"+guide.options[guide.answer]+"”. ", "notice bad"
	if p.guess == guide.options[guide.answer] {
		verdict, class = "✓ Right. ", "notice good"
	}
	return app.Section().Body(
		app.H2().Text("Predict first"),
		app.FieldSet().Class("question").Body(
			app.Legend().Text(guide.question),
			app.Div().Body(options...),
			app.Div().ID("guess-reason").Role("status").Body(widget.When(p.guess != "", func() app.UI {
				return app.P().Class(class).Body(app.Strong().Text(verdict), app.Text(guide.reason))
			})),
		),
	)
}

func (p *Page) ownFunctions(guide guide) app.UI {
	var links []app.UI
	for _, id := range guide.lessons {
		links = append(links, widget.Link(p.Lab, id+".html#practice", p.Lab.Catalog.Lesson(id).Title))
	}
	return app.Section().Class("yours").Body(
		app.H2().Text("Your own policy"),
		app.P().Class("small").Text("Write the function in any of these lessons, and it can run here beside the others."),
		app.Nav().Aria("label", "Lessons that can run here").Class("small").Body(links...),
		app.P().Class("muted small").Text(guide.ownNote),
		&widget.Button{Label: "Run my functions", Class: "primary", TestID: "run-own", Disabled: !p.own.Written(), OnPress: func(app.Context) {
			p.own.Load(p.ctx, p.simulate)
		}},
		p.own.Status(),
	)
}
