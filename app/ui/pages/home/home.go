// Package home shows the course's outline and the student's progress, and leads to what comes next.
package home

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/document"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// practicalMinutes is about how long the practical takes, after lesson 3.
const practicalMinutes = 30

// Page is the home page.
type Page struct {
	app.Compo
	Lab *lab.Lab
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) { p.Lab.Watch(ctx) }

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	l := p.Lab
	progress := handin.OwnProgress(l.Catalog, l.Work(), l.Store.Active().Name)
	core, further := p.lessons(true), p.lessons(false)
	minutes := practicalMinutes
	for _, lesson := range core {
		minutes += lesson.Minutes
	}
	class, complete := "narrow home", progress.Complete()
	if complete {
		class += " screen-only"
	}
	return app.Div().Body(
		app.Div().Class(class).Body(
			app.P().Class("kicker").Body(
				widget.T("home.kicker", "count", len(core), "hours", minutes/60, "minutes", minutes%60),
			),
			app.H1().Body(widget.T("home.title")),
			app.P().Class("lead").Body(widget.T("home.lead")),
			widget.When(complete, func() app.UI { return p.completion(further) }),
			app.Div().Class("row start").Body(
				widget.When(!complete, func() app.UI { return p.nextTask(progress) }),
				p.tally(progress),
			),
			app.H2().Body(widget.T("home.module")),
			app.Ol().Class("outline").Body(append(p.entries(core, progress), p.practical(progress))...),
			app.H2().ID("further").Body(widget.T("home.further")),
			app.P().Body(widget.SayLinked(l, words.New("home.optional"))),
			app.Ol().Class("outline").Body(append(p.entries(further, progress), p.recipes()...)...),
		),
		widget.When(complete, func() app.UI { return record(l, progress) }),
	)
}

func (p *Page) lessons(core bool) []exercises.Summary {
	other := func(lesson exercises.Summary) bool { return lesson.Core != core }
	return slices.DeleteFunc(slices.Clone(p.Lab.Catalog.Outline), other)
}

func countDone(tasks []handin.Task) int {
	return len(slices.DeleteFunc(slices.Clone(tasks), func(task handin.Task) bool { return !task.Done() }))
}

func (p *Page) tally(progress handin.Progress) app.UI {
	passed := 0
	for _, lesson := range progress.Lessons {
		if handin.Passed(p.Lab.Work(), lesson.ID) {
			passed++
		}
	}
	done := countDone(progress.Lessons) + countDone(progress.Steps)
	return app.Label().Class("tally").DataSet("testid", "progress").Body(
		widget.T("home.tally", "passed", passed, "count", len(progress.Lessons)),
		app.Progress().Max(len(progress.Lessons)+len(progress.Steps)).Value(done),
	)
}

// nextTask leads to the first thing to do or, within the practical, to an unfinished step that was left open.
func (p *Page) nextTask(progress handin.Progress) app.UI {
	w, toDo := p.Lab.Work(), progress.ToDo()
	next, label := toDo[0], words.New("home.continue-practical")
	leftOpen := slices.IndexFunc(toDo, func(task handin.Task) bool { return task.ID == work.PracticalStep.Get(w) })
	switch lesson := p.Lab.Catalog.Lesson(next.ID); {
	case lesson == nil && !p.inPractical():
		label = words.New("home.start-practical")
	case lesson == nil:
		next = toDo[max(0, leftOpen)]
	case handin.Passed(w, lesson.ID):
		label = words.New("home.answer-quiz", "number", lesson.Number)
	case started(w, lesson.ID):
		label = words.New("home.continue-lesson", "number", lesson.Number)
	default:
		label = words.New("home.start-lesson", "number", lesson.Number)
	}
	return widget.Link(p.Lab, next.Link, label.String()).Class("button primary").DataSet("testid", "next-task")
}

func (p *Page) inPractical() bool {
	return work.Experiment.Has(p.Lab.Work()) || work.PracticalStep.Has(p.Lab.Work())
}

func (p *Page) completion(further []exercises.Summary) app.UI {
	l := p.Lab
	link, label := "real.html", words.New("home.use-it")
	for _, lesson := range slices.Backward(further) {
		if !handin.Passed(l.Work(), lesson.ID) {
			link, label = lesson.ID+".html", words.New("home.go-further", "title", lesson.Title)
		}
	}
	onward := widget.Link(l, link, label.String()).Class("button").DataSet("testid", "go-further")
	if work.Downloaded(l.Work(), l.Store.Active().Name) {
		onward = onward.Class("primary")
	}
	return app.Section().Class("completion").DataSet("testid", "complete").Body(
		app.H2().Body(widget.T("home.complete")),
		app.P().Body(widget.T("home.well-done", "name", l.Store.Active().Name)),
		&handover.Download{Lab: l, TestID: "download-complete", Send: true},
		app.Div().Class("row").Body(
			&widget.Button{Label: words.Text("home.print-record"), TestID: "print-record", OnPress: document.Print},
			onward,
		),
	)
}
