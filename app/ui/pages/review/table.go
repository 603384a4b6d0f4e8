package review

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/ui/widget"
)

func (p *Page) table() app.UI {
	var head, rows []app.UI
	for _, column := range cohort.Columns {
		order := "none"
		if column == p.column {
			order = map[bool]string{false: "ascending", true: "descending"}[p.descending]
		}
		head = append(head, app.Th().Scope("col").Aria("sort", order).Body(
			&widget.Button{Label: string(column), Class: "quiet", TestID: "review-sort", OnPress: func(app.Context) {
				p.column, p.descending = column, p.column == column && !p.descending
			}},
		))
	}
	for _, row := range p.class.Sorted(p.column, p.descending) {
		rows = append(rows, &rowView{Page: p, Row: row, Waiting: row.Waiting()})
	}
	return app.Table().Class("stacking class-table").Body(
		app.Caption().Text("Press a heading to sort, or a name to read the hand-in. Quiz and bugs count the core lessons."),
		app.THead().Body(app.Tr().Body(head...)),
		app.TBody().Body(rows...),
	)
}

// rowView is a component so that a row is drawn once, however long the class.
type rowView struct {
	app.Compo
	Page    *Page
	Row     *cohort.Row
	Waiting bool
}

func openID(row *cohort.Row) string { return fmt.Sprint("hand-in-", row.Number) }

func (v *rowView) Render() app.UI {
	row, report := v.Row, v.Row.Report
	line := app.Tr().DataSet("testid", "review-row")
	file := app.Div().Class("muted small").Hidden(row.Name == "").Text(row.File.Name)
	if report == nil {
		return line.Body(
			app.Th().Scope("row").Body(app.Span().Text(row.Title()), file),
			app.Td().Class("reason").ColSpan(len(cohort.Columns)-1).Body(
				widget.When(row.Problem != "", func() app.UI { return widget.Mark(false, "Not counted:") }),
				app.Text(cmp.Or(row.Problem, "Not checked yet.")),
			),
		)
	}
	cells := []app.UI{app.Th().Scope("row").Body(
		&widget.Button{Label: row.Title(), ID: openID(row), Class: "quiet", TestID: "review-open", OnPress: func(app.Context) { v.Page.show(v.Row) }},
		file,
		app.Div().Class("small note").Hidden(len(row.Notes) == 0).Body(widget.Marked(strings.Join(row.Notes, " "))),
	)}
	for _, column := range cohort.Columns[1:] {
		text := outOf(report.Score(column))
		if column == cohort.ByMissing {
			text = missing(report.Missing)
		}
		cells = append(cells, app.Td().DataSet("label", string(column)).Text(text))
	}
	return line.DataSet("passed", fmt.Sprint(report.Core.Got)).Body(cells...)
}

func missing(parts []string) string {
	const named = 2
	switch {
	case len(parts) == 0:
		return "none"
	case len(parts) > named:
		return fmt.Sprintf("%d: %s; …", len(parts), strings.Join(parts[:named], "; "))
	}
	return fmt.Sprintf("%d: %s", len(parts), strings.Join(parts, "; "))
}

func outOf(score cohort.Score) string { return fmt.Sprintf("%d of %d", score.Got, score.Of) }

func (p *Page) mistakes() app.UI {
	const mostMistakes, mostNames = 10, 12
	common := p.class.Mistakes()
	var items []app.UI
	for _, found := range common[:min(len(common), mostMistakes)] {
		names := strings.Join(found.Students[:min(len(found.Students), mostNames)], ", ")
		if more := len(found.Students) - mostNames; more > 0 {
			names += fmt.Sprintf(" and %d more", more)
		}
		items = append(items, app.Li().Body(
			app.Strong().Body(widget.Marked(found.Mistake.Title)),
			app.Span().Textf(" (lesson %d): %d of the class", found.Lesson.Number, len(found.Students)),
			app.Div().Body(widget.Marked(found.Mistake.Message)),
			app.Div().Class("muted small").Text(names),
		))
	}
	return app.Section().Class("common-mistakes").DataSet("testid", "review-mistakes").Body(
		app.H2().Text("Commonest mistakes"),
		app.P().Hidden(len(items) > 0).Text("None of the code checked so far behaves like a known mistake."),
		app.Ol().Body(items...),
	)
}
