package review

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/export"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/match"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/bridge"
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
		box("row screen-only", back, &widget.Button{Label: words.Text("review.print"), Class: "quiet", OnPress: document.Print}),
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
				document.HandIn(p.Lab.Catalog, student.Work, student.Name, report.Tables, words.New("document.remade", "file", student.Path)),
			)
		}),
		d.cells(),
	).DataSet("testid", "review-detail")
}

// whose lets the mentor change who this is, and which of their files counts.
func (d *detail) whose() app.UI {
	student := d.Student
	var versions []app.UI
	for _, version := range student.Versions {
		hint := ""
		if at := version.LastCheck(); !at.IsZero() {
			hint = words.Text("review.last-check", "moment", words.Moment(at.Local()))
		}
		versions = append(versions, &choice{
			Label: version.Path, Hint: hint, Chosen: version == student.HandIn, TestID: "review-version",
			OnPress: func() {
				student.Count(version)
				d.Page.work()
			},
		})
	}
	listed := len(d.Page.class.Entries) > 0
	return box("screen-only",
		box("versions", say("label", words.New("review.which-version")), box("saved", versions...)).Hidden(len(versions) < 2),
		widget.When(student.Unsure || d.reassigning && !student.Decided(), func() app.UI { return &question{Page: d.Page, Student: student} }),
		box("row",
			buttonIf(student.Decided(), words.New("review.ask-again"), "quiet", "", func() {
				student.Decide(match.Decision{})
				d.Page.work()
			}),
			buttonIf(listed && !student.Unsure && !student.Decided() && !d.reassigning, words.New("review.someone-else"),
				"quiet", "", func() { d.reassigning = true }),
		),
	)
}

func (d *detail) marks() app.UI {
	p, student, total := d.Page, d.Student, d.Student.Total()
	var rows [][]app.UI
	for _, line := range total {
		var score, points words.Message
		if line.Known {
			score = outOf(recheck.Score{Got: line.Got, Of: line.Of})
			points = words.New("review.out-of", "got", line.Points(), "of", line.Worth)
		}
		remarks := []app.UI{sayIf(line.Changed, "notes", words.New("review.note-changed"))}
		for _, remark := range student.Remarks(line.ID) {
			remarks = append(remarks, app.P().Class("muted").Dir("auto").Text(remark))
		}
		rows = append(rows, []app.UI{
			box("", widget.Say(line.Title), box("remarks", remarks...)), widget.Say(score), widget.Say(points),
		})
	}
	rows = append(rows, []app.UI{
		app.Strong().Body(widget.T("feedback.total")), app.Text(""), app.Strong().Body(widget.Say(totalOf(total))),
	})
	return box("marks",
		table([]words.Message{words.New("review.part"), words.New("review.result"), words.New("review.points")}, rows),
		box("screen-only",
			&widget.Field{
				ID: "overall-note", Label: words.Text("review.overall"), Value: student.Mark(marking.Overall).Note, Rows: 2,
				OnInput: func(_ app.Context, note string) { student.SetNote(marking.Overall, note) },
			},
			box("row",
				button(words.New("review.mark-student"), "primary", "review-mark-student", func() {
					first := slices.IndexFunc(marking.Written, student.Due)
					p.desk = desk{file: student.ID, part: marking.Written[max(first, 0)].ID, byStudent: true}
					p.show(markView)
				}),
				buttonIf(student.Report() != nil, words.New("review.download-page"), "", "review-page", func() {
					page := export.Page(p.class, student)
					bridge.Download(page.Path, export.PageType, page.Data)
				}),
				buttonIf(student.Report() != nil, words.New("review.check-again"), "quiet", "review-again", func() {
					student.CheckAgain()
					p.work()
				}),
			),
		),
	).DataSet("testid", "review-marks")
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
			cells = append(cells, app.Div().Body(document.Program(source), widget.CellOutput(work.CellOutput(cell.ID).Get(book.Work))))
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
