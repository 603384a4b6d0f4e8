// Package notebook is the notebook's page: the cells, and the file that holds all of a student's work.
package notebook

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/profiles"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// Page is the notebook.
type Page struct {
	app.Compo
	Lab *lab.Lab
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.Lab.Watch(ctx)
}

func book(l *lab.Lab) notebookfile.Notebook {
	return notebookfile.Notebook{Catalog: l.Catalog, Work: l.Work()}
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	l := p.Lab
	return app.Article().Class("narrow notebook").Body(
		app.Div().Class("screen-only").Body(
			app.H1().Text(words.Text("notebook.title")),
			app.P().Class("lead").Text(words.Text("notebook.lead")),
			app.Div().ID("download").Body(
				&handover.Download{Lab: l, ID: "hand-in", TestID: "export-notebook", Send: true}),
			app.Div().Class("row").Body(
				&profiles.Import{Lab: l},
				&handover.Print{Lab: l},
			),
			&sheet{Lab: l},
			&exercise.OwnCases{Lab: l, Lesson: l.Catalog.Lesson(handin.PracticalLesson)},
			app.P().Class("notice onward").Body(widget.SayLinked(l, words.New("notebook.practical"))),
		),
		&handover.Sheet{Lab: l},
	)
}
