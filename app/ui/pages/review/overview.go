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

// overview is who handed in, and what needs settling.
func (p *Page) overview() app.UI {
	class, strays := p.class, p.class.Strays()
	return app.Div().Body(
		p.classList(),
		p.questions(),
		box("row tallies",
			app.Strong().Body(widget.T("review.handed-in", "count", len(class.Students))),
			p.tally(len(class.Absent) > 0, "#review-absent", words.New("review.absent-count", "count", len(class.Absent))),
			p.tally(len(strays) > 0, "#review-strays", words.New("review.strays", "count", len(strays))),
			p.tally(len(class.Alike) > 0, "review.html?"+insightView+"#review-alike",
				words.New("review.alike-count", "count", len(class.Alike))),
		),
		box("row screen-only",
			buttonIf(p.due() > 0, words.New("review.mark-writing"), "primary", "review-mark", func() { p.show(markView) }),
			button(words.New("review.download-csv"), "", "review-csv", p.downloadCSV),
		).Hidden(len(class.Students) == 0),
		widget.When(len(class.Students) > 0, p.classTable),
		widget.When(len(class.Absent) > 0, func() app.UI { return p.absent(strays) }),
		widget.When(len(strays) > 0, func() app.UI { return strayList(strays) }),
	)
}

func (p *Page) tally(shown bool, link string, count words.Message) app.UI {
	return app.A().Href(p.Lab.Href(link)).Hidden(!shown).Body(widget.Say(count))
}

func (p *Page) classTable() app.UI {
	var head, rows []app.UI
	for i, heading := range headings {
		column, order := cohort.Column(i), "none"
		if column == p.column {
			order = map[bool]string{false: "ascending", true: "descending"}[p.descending]
		}
		head = append(head, app.Th().Scope("col").Aria("sort", order).Body(button(heading, "quiet", "review-sort", func() {
			p.column, p.descending = column, p.column == column && !p.descending
		})))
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
		number(len(student.Missing())), totalOf(student.Total()),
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
	add(student.Number() != "", words.New("review.figure", "figure", student.Number()))
	add(student.Name != "" && student.Name != student.Title(), words.New("review.signed-as", "name", student.Name))
	add(student.Moodle.ID != "", words.New("review.moodle-as", "id", student.Moodle.ID))
	return append(parts, app.Bdi().Class("path").Title(student.Path).Text(student.Path))
}

func (p *Page) absent(strays []*cohort.Stray) app.UI {
	sent := map[string]bool{}
	for _, stray := range strays {
		sent[stray.Moodle.ID] = stray.Moodle.ID != ""
	}
	var items []app.UI
	for _, entry := range p.class.Absent {
		items = append(items, app.Li().Body(
			app.Bdi().Text(entryLabel(entry)),
			sayIf(sent[entry.Participant], "muted small", words.New("review.sent-stray")),
		))
	}
	return section("review-absent", words.New("review.absent"), app.Ul().Class("names").Body(items...))
}

func strayList(strays []*cohort.Stray) app.UI {
	var items []app.UI
	for _, stray := range strays {
		items = append(items, app.Li().DataSet("testid", "review-stray").Body(
			app.Div().Body(widget.Say(stray.Why)),
			app.Bdi().Class("muted small").Text(stray.Path),
		))
	}
	return section("review-strays", words.New("review.not-counted"), app.Ul().Class("plain").Body(items...))
}
