// Package lesson is a lesson's page: the reading, and beside it the work.
package lesson

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/figure"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/pages/practical"
	"retrylab/app/ui/pages/submission"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
)

// Page is one lesson.
type Page struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	l, lesson := p.Lab, p.Lesson
	return app.Article().Class("lesson").Body(
		app.Div().Class("reading").Body(
			p.heading(),
			app.Section().ID("idea").Body(
				app.H2().Text("The idea"),
				widget.Prose(l, lesson.Explanation),
				widget.Later(l, "figure", figure.For(l, lesson)),
			),
			widget.Later(l, "example", &Example{Lab: l, Lesson: lesson}),
			p.takeaway(),
		),
		app.Div().Class("working-area").Body(
			&Practice{Lab: l, Lesson: lesson},
			widget.Later(l, "cases", &OwnCases{Lab: l, Lesson: lesson}),
		),
		app.Div().Class("closing").Body(
			widget.Later(l, "quiz", &quiz{Lab: l, Lesson: lesson}),
			widget.When(lesson.Practical, func() app.UI { return widget.Later(l, "experiment", &practical.Experiment{Lab: l}) }),
			widget.When(lesson.Practical, func() app.UI { return widget.Later(l, "hand-in", &submission.Form{Lab: l}) }),
			app.Nav().Class("row onward").Aria("label", "Lessons").Body(
				onward(l, lesson).Class("button"),
				widget.Link(l, "index.html", "All lessons").Class("button quiet"),
			),
		),
	)
}

func (p *Page) heading() app.UI {
	kind := ""
	if !p.Lesson.Core {
		kind = " · Going further"
	}
	parts := [][2]string{{"#example", "Example"}, {"#practice", "Practice"}, {"#quiz", "Quiz"}}
	if p.Lesson.Practical {
		parts = append(parts, [2]string{"#experiment", "Experiment"})
	}
	var links []app.UI
	for _, part := range parts {
		links = append(links, widget.Link(p.Lab, part[0], part[1]))
	}
	return app.Header().Body(
		app.P().Class("kicker").Textf("Lesson %d · %d min%s", p.Lesson.Number, p.Lesson.Minutes, kind),
		app.H1().Text(p.Lesson.Title),
		app.P().Class("lead").Body(app.Strong().Text("What you will do: "), widget.Marked(p.Lesson.Goal)),
		app.Nav().Class("parts").Aria("label", "In this lesson").Body(links...),
	)
}

func (p *Page) takeaway() app.UI {
	var links []app.UI
	for _, link := range p.Lesson.Links {
		links = append(links, app.Li().Body(widget.Link(p.Lab, link.URL, link.Title).Target("_blank").Rel("noreferrer")))
	}
	return app.Section().ID("takeaway").Body(
		app.H2().Text("Takeaway"),
		app.Div().Class("notice").Body(widget.Prose(p.Lab, p.Lesson.Takeaway)),
		app.P().Class("muted small further").Text("Read more when you are online:"),
		app.Ul().Class("small").Body(links...),
	)
}

// onward links to what follows a lesson.
func onward(l *lab.Lab, lesson *exercises.Lesson) app.HTMLA {
	outline := l.Catalog.Outline
	next := slices.IndexFunc(outline, func(s exercises.Summary) bool { return s.ID == lesson.ID }) + 1
	switch {
	case lesson.Practical:
		return widget.Link(l, "notebook.html", "Next: open your notebook")
	case next == len(outline):
		return widget.Link(l, "simulator.html", "Next: the simulator")
	default:
		return widget.Link(l, outline[next].ID+".html", "Next: "+outline[next].Title)
	}
}
