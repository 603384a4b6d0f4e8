// Package home shows the course's outline and the student's progress.
package home

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
)

// Page is the home page.
type Page struct {
	app.Compo
	Lab *lab.Lab
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) { p.Lab.Watch(ctx) }

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	var core, further []exercises.Summary
	minutes, passed := 0, 0
	for _, lesson := range p.Lab.Catalog.Outline {
		if !lesson.Core {
			further = append(further, lesson)
			continue
		}
		core, minutes = append(core, lesson), minutes+lesson.Minutes
		if p.Lab.Passed(lesson.ID) {
			passed++
		}
	}
	return app.Div().Class("narrow home").Body(
		app.P().Class("kicker").Textf("%d lessons · about %d h %d min · real Python", len(core), minutes/60, minutes%60),
		app.H1().Text("Recover from failures"),
		app.P().Class("lead").Text("Networks drop and services get busy. Learn to retry with limits, and to tell a failure that will pass from one that will not."),
		app.Div().Class("row start").Body(
			p.nextStep(core),
			app.Label().Class("tally").DataSet("testid", "progress").Body(
				app.Textf("%d of %d lessons passed", passed, len(core)),
				app.Progress().Max(len(core)).Value(passed),
			),
		),
		app.H2().Text("The module"),
		p.outline(core),
		app.H2().Text("Going further"),
		app.P().Body(
			app.Text("These lessons are optional. You can also watch retries meet an outage in "),
			widget.Link(p.Lab, "simulator.html", "the simulator"), app.Text("."),
		),
		p.outline(further),
	)
}

func (p *Page) nextStep(core []exercises.Summary) app.UI {
	link, label := "notebook.html", "Continue: hand in your work"
	for i, lesson := range core {
		if !p.Lab.Passed(lesson.ID) {
			link, label = lesson.ID+".html", fmt.Sprintf("Continue lesson %d", lesson.Number)
			if i == 0 && !p.started(lesson.ID) {
				label = "Start lesson 1"
			}
			break
		}
	}
	return widget.Link(p.Lab, link, label).Class("button primary")
}

func (p *Page) started(id string) bool {
	w := p.Lab.Work()
	return work.Code(id).Has(w) || work.Prediction(id).Has(w) || work.Quiz(id).Has(w) || work.History(id).Has(w)
}

func (p *Page) outline(lessons []exercises.Summary) app.UI {
	items := make([]app.UI, len(lessons))
	for i, lesson := range lessons {
		state, class := "", ""
		if p.Lab.Passed(lesson.ID) {
			state, class = " · ✓ Passed", "passed"
		} else if p.started(lesson.ID) {
			state = " · Started"
		}
		items[i] = app.Li().Class(class).Body(app.A().Href(p.Lab.Href(lesson.ID+".html")).Body(
			app.Span().Class("number").Text(lesson.Number),
			app.Strong().Text(lesson.Title),
			app.Span().Class("goal").Text(lesson.Goal),
			app.Span().Class("state").Textf("%d min%s", lesson.Minutes, state),
		))
	}
	return app.Ol().Class("outline").Body(items...)
}
