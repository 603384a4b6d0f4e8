package review

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/roster"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const (
	headingChoices = 20
	previewed      = 3
)

// columnsForm is a list's layout while the mentor changes it.
type columnsForm struct {
	of     *roster.List
	layout roster.Layout
}

func entryLabel(entry roster.Entry) string {
	return strings.Trim(entry.Name+" · "+entry.Number, " ·")
}

func (p *Page) classList() app.UI {
	list := p.class.List
	if p.columns != nil && p.columns.of != list {
		p.columns = nil
	}
	if list == nil {
		return say("muted small screen-only", words.New("review.no-list"))
	}
	if !list.Sure && p.columns == nil {
		p.columns = &columnsForm{list, list.Layout}
	}
	if p.columns != nil {
		return p.askColumns()
	}
	return box("row class-list screen-only",
		widget.T("review.list", "file", list.File, "count", len(p.class.Entries)),
		button(words.New("review.columns"), "quiet", "review-columns", func() {
			p.columns = &columnsForm{list, list.Layout}
		}),
		say("notice bad", list.Loss()),
	)
}

func (p *Page) askColumns() app.UI {
	list, layout := *p.columns.of, &p.columns.layout
	list.Layout, list.Sure = *layout, true
	rows, columns := optionsOf(&list)
	var fields []app.UI
	ask := func(id string, label words.Message, options []widget.Option, place *int) {
		fields = append(fields, &widget.Select{
			ID: "column-" + id, Label: label.String(), Options: options, Value: strconv.Itoa(*place),
			OnChoose: func(_ app.Context, value string) { *place, _ = strconv.Atoi(value) }, // Each is a number.
		})
	}
	ask("heading", words.New("review.heading-row"), rows, &layout.Heading)
	ask("name", words.New("review.name"), columns, &layout.Name)
	ask("surname", words.New("review.surname"), columns, &layout.Surname)
	ask("number", words.New("review.number"), columns, &layout.Number)
	ask("identifier", words.New("review.moodle-id"), columns, &layout.Identifier)
	if layout.Identifier != roster.None {
		ask("grade", words.New("review.grade"), columns, &layout.Grade)
		ask("maximum", words.New("review.maximum"), columns, &layout.Maximum)
		ask("comments", words.New("review.comments"), columns, &layout.Comments)
	}
	entries := list.Entries()
	var first []words.Message
	for _, entry := range entries[:min(len(entries), previewed)] {
		first = append(first, verbatim(entryLabel(entry)))
	}
	use := button(words.New("review.use-columns"), "primary", "review-use-columns", func() {
		p.class.SetList(&list)
		p.columns = nil
	})
	use.Disabled = !layout.Usable() || len(entries) == 0
	return box("card screen-only",
		say("label", words.New("review.which-columns", "file", list.File)),
		box("fields", fields...),
		sayIf(!use.Disabled, "", words.New("review.list-preview", "count", len(entries), "names", first)),
		say("notice bad", list.Loss()),
		sayIf(use.Disabled, "muted", words.New("review.columns-fault")),
		box("row", use, button(words.New("review.remove-list"), "quiet", "", func() { p.class.SetList(nil) })),
	)
}

// optionsOf offers the rows that may have the headings, and each column with its first value.
func optionsOf(list *roster.List) (rows, columns []widget.Option) {
	option := func(place int, label string) widget.Option {
		return widget.Option{Value: strconv.Itoa(place), Label: clip(label)}
	}
	none, heading := option(roster.None, words.Text("review.none")), list.Layout.Heading
	rows, columns = []widget.Option{none}, []widget.Option{none}
	for row := range min(len(list.Rows), headingChoices) {
		rows = append(rows, option(row, strings.Join(list.Rows[row], " · ")))
	}
	for column := range list.Width() {
		sample := strings.Trim(list.Cell(heading, column)+" · "+list.Cell(heading+1, column), " ·")
		columns = append(columns, option(column, strconv.Itoa(column+1)+". "+sample))
	}
	return rows, columns
}

func clip(text string) string {
	const longest = 60
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}
