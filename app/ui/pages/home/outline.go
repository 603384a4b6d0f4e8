package home

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/ownscript"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// entry is one line of an outline.
type entry struct {
	id, number, title string
	goal, state       words.Message
	done              bool
}

func (p *Page) show(e entry) app.UI {
	state := "todo"
	if e.done {
		state = "done"
	}
	link := app.A().Href(p.Lab.Href(e.id+".html")).DataSet("testid", "outline-"+e.id).DataSet("state", state)
	return app.Li().Body(link.Body(
		app.Span().Class("number").Text(e.number),
		app.Strong().Text(e.title),
		app.Span().Class("goal").Body(widget.Say(e.goal)),
		app.Span().Class("state").Body(widget.Say(e.state)),
	))
}

func started(w *work.Work, id string) bool {
	return work.Code(id).Has(w) || work.Prediction(id).Has(w) || work.Quiz(id).Has(w) || work.History(id).Has(w)
}

func (p *Page) entries(lessons []exercises.Summary, progress handin.Progress) []app.UI {
	w := p.Lab.Work()
	var entries []app.UI
	for _, lesson := range lessons {
		e := entry{
			id: lesson.ID, number: strconv.Itoa(lesson.Number), title: lesson.Title, goal: words.Marked(lesson.Goal),
		}
		unfinished := slices.ContainsFunc(progress.ToDo(), func(task handin.Task) bool { return task.ID == lesson.ID })
		switch passed := handin.Passed(w, lesson.ID); {
		case passed && unfinished:
			e.state = words.New("home.quiz-left", "minutes", lesson.Minutes)
		case passed:
			e.state, e.done = words.New("home.passed", "minutes", lesson.Minutes), true
		case work.PassedCode(lesson.ID).Has(w):
			e.state = words.New("home.changed", "minutes", lesson.Minutes)
		case started(w, lesson.ID):
			e.state = words.New("home.started", "minutes", lesson.Minutes)
		default:
			e.state = words.New("home.minutes", "minutes", lesson.Minutes)
		}
		entries = append(entries, p.show(e))
	}
	return entries
}

func (p *Page) recipes() (entries []app.UI) {
	for _, page := range p.Lab.Catalog.Pages {
		if page.ID == ownscript.Page {
			goal := words.Marked(page.Description)
			entries = append(entries, p.show(entry{id: page.ID, number: "⚑", title: page.Title, goal: goal}))
		}
	}
	return entries
}

func (p *Page) practical(progress handin.Progress) app.UI {
	e := entry{
		id: "practical", number: "⚑", title: words.Text("practical.title"), goal: words.New("practical.description"),
	}
	switch done, total := countDone(progress.Steps), len(progress.Steps); {
	case done == total:
		e.state, e.done = words.New("home.practical-done"), true
	case p.inPractical():
		e.state = words.New("home.steps-done", "done", done, "count", total)
	default:
		e.state = words.New("home.steps", "minutes", practicalMinutes, "count", total)
	}
	return p.show(e)
}
