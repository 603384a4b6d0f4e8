// Package lesson is a lesson's page: the reading, and beside it the work.
package lesson

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/exercise"
	"retrylab/app/ui/figure"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises"
	"retrylab/exercises/words"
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
		widget.Steady("reading", p.reading),
		app.Div().Class("working-area").Body(
			&exercise.Practice{Lab: l, Lesson: lesson, Next: p.afterPassing()},
			widget.Later(l, "cases", &exercise.OwnCases{Lab: l, Lesson: lesson}),
		),
		widget.Steady("closing", p.closing),
	)
}

func (p *Page) reading() app.UI {
	l, lesson := p.Lab, p.Lesson
	return app.Div().Class("reading").Body(
		p.heading(),
		app.Section().ID("idea").Body(
			app.H2().Text(words.Text("lesson.idea")),
			widget.Prose(l, lesson.Explanation),
			widget.Later(l, "figure", figure.For(l, lesson)),
		),
		widget.Later(l, "example", &exercise.Example{Lab: l, Lesson: lesson}),
		p.takeaway(),
	)
}

func (p *Page) closing() app.UI {
	l, lesson := p.Lab, p.Lesson
	return app.Div().Class("closing").Body(
		widget.Later(l, "quiz", &quiz{Lab: l, Lesson: lesson}),
		app.Nav().Class("row onward").Aria("label", words.Text("lesson.nav")).Body(
			onward(l, lesson).Class("button"),
			widget.Link(l, "index.html", words.Text("lesson.all")).Class("button quiet"),
		),
	)
}

func (p *Page) heading() app.UI {
	l, lesson := p.Lab, p.Lesson
	kicker := words.Text("lesson.kicker", "number", lesson.Number, "minutes", lesson.Minutes)
	if !lesson.Core {
		kicker = words.Text("lesson.kicker-further", "number", lesson.Number, "minutes", lesson.Minutes)
	}
	return app.Header().Body(
		app.P().Class("kicker").Text(kicker),
		app.H1().Text(lesson.Title),
		app.P().Class("lead").Body(widget.T("lesson.goal", "goal", words.Marked(lesson.Goal))),
		app.Nav().Class("parts").Aria("label", words.Text("lesson.parts")).Body(
			widget.Link(l, "#example", words.Text("lesson.example")),
			widget.Link(l, "#practice", words.Text("practice.title")),
			widget.Link(l, "#quiz", words.Text("quiz.title")),
		),
	)
}

func (p *Page) afterPassing() words.Message {
	if p.Lesson.Figure == "" {
		return words.New("lesson.after-passing")
	}
	return checks.Sentences(words.New("lesson.after-passing"), words.New("lesson.see-figure"))
}

func (p *Page) takeaway() app.UI {
	var links []app.UI
	for _, link := range p.Lesson.Links {
		outward := widget.Link(p.Lab, link.URL, link.Title).Target("_blank").Rel("noreferrer")
		links = append(links, app.Li().Body(outward))
	}
	return app.Section().ID("takeaway").Body(
		app.H2().Text(words.Text("lesson.takeaway")),
		app.Div().Class("notice").Body(widget.Prose(p.Lab, p.Lesson.Takeaway)),
		app.P().Class("muted small further").Text(words.Text("lesson.further")),
		app.Ul().Class("small").Body(links...),
	)
}

// onward links to what follows a lesson.
func onward(l *lab.Lab, lesson *exercises.Lesson) app.HTMLA {
	outline := l.Catalog.Outline
	next := slices.IndexFunc(outline, func(s exercises.Summary) bool { return s.ID == lesson.ID }) + 1
	switch {
	case lesson.Practical:
		return widget.Link(l, "practical.html", words.Text("lesson.next-practical"))
	case next == len(outline):
		return widget.Link(l, "real.html", words.Text("lesson.next", "title", l.Catalog.Page("real").Title))
	default:
		return widget.Link(l, outline[next].ID+".html", words.Text("lesson.next", "title", outline[next].Title))
	}
}
