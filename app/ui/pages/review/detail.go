package review

import (
	"context"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	"retrylab/app/ui/document"
	"retrylab/app/ui/markdown"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const backID = "back-to-class"

// detail is one hand-in in full. Its file is read again, as a class keeps only the reports.
type detail struct {
	app.Compo
	Page *Page
	Row  *cohort.Row

	reading widget.Task
	book    notebookfile.Notebook
}

func (d *detail) CompoID() string { return openID(d.Row) }

func (d *detail) OnMount(ctx app.Context) {
	widget.Start(ctx, &d.reading, func(context.Context) (*notebookfile.Imported, error) {
		return d.Page.class.Open(d.Row.File)
	}, func(_ app.Context, imported *notebookfile.Imported) {
		d.book = notebookfile.Notebook{Catalog: d.Page.Lab.Catalog, Work: imported.Work}
	})
}

func (d *detail) OnDismount() { d.reading.Stop() }

func (d *detail) Render() app.UI {
	report := d.Row.Report
	missing := "Nothing is missing."
	if len(report.Missing) > 0 {
		missing = "Still to do: " + strings.Join(report.Missing, ". ") + "."
	}
	return app.Div().Class("review-detail").DataSet("testid", "review-detail").Body(
		app.Div().Class("row screen-only").Body(
			&widget.Button{Label: "Back to the class", ID: backID, OnPress: func(app.Context) { app.Window().Get("history").Call("back") }},
			&widget.Button{Label: "Print", Class: "quiet", OnPress: document.Print},
		),
		app.H2().Text(d.Row.Title()+": results"),
		d.lessons(),
		app.P().Text(missing),
		widget.When(d.reading.Err != nil, func() app.UI { return app.P().Class("notice bad").Text(d.reading.Err.Error()) }),
		widget.When(d.book.Work != nil, func() app.UI {
			return app.Div().Body(
				document.HandIn(d.book.Catalog, d.book.Work, d.Row.Name, report.Tables, words.New("document.remade", "file", d.Row.File.Name)),
				d.cells(),
			)
		}),
	)
}

func (d *detail) lessons() app.UI {
	var rows []app.UI
	for _, lesson := range d.Row.Report.Lessons {
		if !lesson.Core && !lesson.Started && lesson.Quiz.Got+lesson.Bugs.Got == 0 {
			continue
		}
		words := "Not passed:"
		if lesson.Passed {
			words = "Passed:"
		}
		rows = append(rows, app.Tr().Body(
			app.Th().Scope("row").Text(fmt.Sprintf("%d. %s", lesson.Number, lesson.Title)),
			app.Td().Class("reason").Body(widget.Mark(lesson.Passed, words), widget.Marked(lesson.Verdict)),
			app.Td().DataSet("label", "Quiz").Text(outOf(lesson.Quiz)),
			app.Td().DataSet("label", "Bugs caught").Text(outOf(lesson.Bugs)),
		))
	}
	var head []app.UI
	for _, title := range []string{"Lesson", "Checked again", "Quiz", "Bugs caught"} {
		head = append(head, app.Th().Scope("col").Text(title))
	}
	return app.Table().Class("stacking").Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...))
}

func (d *detail) cells() app.UI {
	var cells []app.UI
	for _, cell := range d.book.Cells() {
		source := d.book.Source(cell)
		if cell.Kind == work.TextCell {
			cells = append(cells, app.Div().Body(&markdown.Text{Source: source, HeadingLevel: 3}))
		} else {
			cells = append(cells, app.Div().Body(app.Pre().Text(source), widget.CellOutput(work.CellOutput(cell.ID).Get(d.book.Work))))
		}
	}
	return app.Section().Class("screen-only saved-cells").Body(
		app.H2().Text("Notebook cells"),
		app.P().Class("muted").Text("These are as the student saved them. They were not run here."),
		app.Div().Body(cells...),
	)
}
