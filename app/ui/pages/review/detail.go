package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	"retrylab/app/ui/document"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises/words"
)

const backID = "back-to-class"

// detail is one hand-in in full.
type detail struct {
	app.Compo
	Page    *Page
	Student *cohort.Student
	Drawing int // the page's, so that this is drawn whenever the page is

	ctx         app.Context
	checking    widget.Task
	lessonID    string // whose whole verdict is on show
	verdict     *checks.Verdict
	reassigning bool
}

func (d *detail) CompoID() string { return d.Student.ID }

func (d *detail) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	d.ctx = ctx
}

func (d *detail) OnDismount() { d.checking.Stop() }

func (d *detail) Render() app.UI {
	p, student, report := d.Page, d.Student, d.Student.Report()
	back := button(words.New("review.back"), "", "review-back", p.back)
	back.ID = backID
	return box("review-detail",
		box("row screen-only",
			back, &widget.Button{Label: words.Text("review.print"), Class: "quiet", OnPress: document.Print}),
		app.H2().Body(app.Bdi().Text(student.Title())),
		box("muted small identity", identity(student)...),
		bullets("plain notes", student.Notes()),
		d.whose(),
		d.marks(),
		widget.When(report != nil, func() app.UI {
			return app.Div().Body(
				d.lessons(report),
				app.H3().Body(widget.T("review.missing")),
				sayIf(student.Missing() == nil, "", words.New("review.nothing-missing")),
				bullets("", student.Missing()),
				document.HandIn(p.Lab.Catalog, student.Work, student.Name, report.Tables,
					words.New("document.remade", "file", student.Path)),
			)
		}),
		d.cells(),
	).DataSet("testid", "review-detail")
}

func (d *detail) cells() app.UI {
	if d.Student.NoCells {
		return say("muted screen-only", words.New("review.no-cells"))
	}
	book := notebookfile.Notebook{Catalog: d.Page.Lab.Catalog, Work: d.Student.Work}
	var cells []app.UI
	for _, cell := range book.Cells() {
		switch source := book.Source(cell); {
		case cell.Kind != work.TextCell:
			output := work.CellOutput(cell.ID).Get(book.Work)
			cells = append(cells, app.Div().Body(document.Program(source), widget.CellOutput(output)))
		case cell.Linked():
			cells = append(cells, document.Writing(source))
		default:
			cells = append(cells, app.Div().Body(&widget.Markdown{Source: source, HeadingLevel: 3}))
		}
	}
	return app.Details().Class("screen-only saved-cells").Body(
		app.Summary().Body(widget.T("review.cells")),
		say("muted", words.New("review.cells-help")),
		app.Div().Body(cells...),
	)
}
