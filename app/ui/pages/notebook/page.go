// Package notebook is the notebook's page: the cells, and the file that holds all of a student's work.
package notebook

import (
	"context"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/store"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// Page is the notebook.
type Page struct {
	app.Compo
	Lab *lab.Lab

	ctx        app.Context
	reading    widget.Task
	news       string // how the last import went
	lastChange string // the news is over once this is undone
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx = ctx
	p.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (p *Page) OnDismount() { p.reading.Stop() }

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
			app.Div().ID("download").Body(&handover.Download{Lab: l, ID: "hand-in", TestID: "export-notebook", Send: true}),
			app.Div().Class("row").Body(
				&widget.FileInput{Label: "Import", TestID: "import-notebook", OnChoose: p.read},
				&handover.Print{Lab: l},
			),
			app.Div().Role("status").DataSet("testid", "import-result").Body(p.importResult()),
			&sheet{Lab: l},
			&exercise.OwnCases{Lab: l, Lesson: l.Catalog.Lesson(handin.PracticalLesson)},
			app.P().Class("notice onward").Body(widget.SayLinked(l, words.New("notebook.practical"))),
		),
		&handover.Sheet{Lab: l},
	)
}

func (p *Page) importResult() app.UI {
	switch {
	case p.reading.Running():
		return app.P().Class("working").Text("Reading the file…")
	case p.reading.Err != nil:
		return app.P().Class("notice bad").Text("Nothing was imported, and your work is as it was. " + p.reading.Err.Error())
	}
	return widget.When(p.news != "" && p.lastChange == p.Lab.Store.LastChange(), func() app.UI { return app.P().Class("notice good").Text(p.news) })
}

func (p *Page) read(_ app.Context, files []bridge.File) {
	widget.Start(p.ctx, &p.reading, func(context.Context) ([]byte, error) {
		if files[0].Size > notebookfile.MaxBytes {
			return nil, notebookfile.ErrTooBig
		}
		return files[0].Read()
	}, func(_ app.Context, data []byte) {
		imported, err := notebookfile.Import(p.Lab.Catalog, p.Lab.Work(), data)
		if p.reading.Err = err; err == nil {
			p.adopt(imported)
		}
	})
	p.ctx.Update()
}

// adopt never puts one named student's work over another's.
func (p *Page) adopt(imported *notebookfile.Imported) {
	saved, name, label := p.Lab.Store, store.CleanName(imported.Name), "Notebook imported"
	switch imported.Origin {
	case notebookfile.Whole:
		p.news = "The notebook's work is now in this profile. Importing runs no code."
	case notebookfile.Partial:
		p.news = "The notebook had no progress cell, so only its code and writing were imported. Importing runs no code."
	case notebookfile.Foreign:
		added := len(notebookfile.Notebook{Catalog: p.Lab.Catalog, Work: imported.Work}.Cells()) - len(book(p.Lab).Cells())
		p.news = fmt.Sprintf("Cells added after yours: %d. Importing runs no code.", added)
	}
	if active := saved.Active().Name; name != "" && active != "" && name != active {
		saved.Create(name)
		label = "Notebook imported into a new profile"
	}
	saved.Undoable(label, func() {
		saved.Work().Replace(imported.Work)
		if name != "" {
			saved.Rename(name)
		}
	})
	p.lastChange = saved.LastChange()
}
