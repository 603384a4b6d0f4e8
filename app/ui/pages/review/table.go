package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// headings are in the order of cohort's columns.
var headings = [...]words.Message{
	cohort.ByName:    words.New("review.student"),
	cohort.ByPassed:  words.New("review.core"),
	cohort.ByFurther: words.New("review.further"),
	cohort.ByQuiz:    words.New("review.quiz"),
	cohort.ByBugs:    words.New("review.bugs"),
	cohort.ByMissing: words.New("review.missing"),
	cohort.ByTotal:   words.New("feedback.total"),
}

func (p *Page) classTable() app.UI {
	var head, rows []app.UI
	for i, heading := range headings {
		column, order := cohort.Column(i), "none"
		if column == p.column {
			order = map[bool]string{false: "ascending", true: "descending"}[p.descending]
		}
		sort := button(heading, "quiet", "review-sort", func() {
			p.column, p.descending = column, p.column == column && !p.descending
		})
		head = append(head, app.Th().Scope("col").Aria("sort", order).Body(sort))
	}
	for _, student := range p.class.Sorted(p.column, p.descending) {
		total := student.Total()
		points, known := total.Points()
		state := rowState{student, student.Report(), points, total.Worth(), known, total.Changed()}
		rows = append(rows, &rowView{page: p, Shows: state})
	}
	return app.Table().Class("stacking class-table").Body(
		app.Caption().Body(widget.T("review.table-caption")),
		app.THead().Body(app.Tr().Body(head...)),
		app.TBody().Body(rows...),
	)
}

// rowState is all that a row shows.
type rowState struct {
	student        *cohort.Student
	report         *recheck.Report
	points, worth  float64
	known, changed bool
}

// rowView is a component so that a row is drawn only when it changes, however long the class.
type rowView struct {
	app.Compo
	Shows rowState

	page *Page
}

func (v *rowView) Render() app.UI {
	student, report := v.Shows.student, v.Shows.report
	row := app.Tr().DataSet("testid", "review-row")
	if student.Alike > 0 {
		row = row.DataSet("alike", strconv.Itoa(student.Alike))
	}
	open := v.page.open(student)
	open.ID, open.TestID = handInView+student.ID, "review-open"
	cells := []app.UI{app.Th().Scope("row").Body(
		open,
		box("muted small identity", identity(student)...),
		bullets("plain small notes", student.Notes()),
	)}
	if report == nil {
		waiting := app.Td().Class("reason muted").ColSpan(len(headings) - 1).Body(widget.T("review.not-checked"))
		return row.Body(append(cells, waiting)...)
	}
	for i, text := range []words.Message{
		outOf(report.Core), outOf(report.Further), outOf(report.Quiz), outOf(report.Bugs),
		verbatim(len(student.Missing())), totalOf(student.Total()),
	} {
		cells = append(cells, app.Td().DataSet("label", headings[i+1].String()).Text(text.String()))
	}
	return row.DataSet("passed", strconv.Itoa(report.Core.Got)).Body(cells...)
}

// identity is the other ways in which a student is known, and their file.
func identity(student *cohort.Student) []app.UI {
	var parts []app.UI
	add := func(shown bool, message words.Message) {
		if shown {
			parts = append(parts, widget.Say(message))
		}
	}
	add(student.Number() != "", verbatim(student.Number()))
	add(student.Name != "" && student.Name != student.Title(), words.New("review.signed-as", "name", student.Name))
	inMoodle := student.Moodle.ID
	if student.Moodle.Name != student.Title() {
		inMoodle = student.Moodle.Name + " " + inMoodle
	}
	add(student.Moodle.ID != "", words.New("review.moodle-as", "id", inMoodle))
	path := app.Span().Class("path").Title(student.Path).Body(app.Bdi().Dir("ltr").Text(student.Path))
	return append(parts, path)
}
