package review

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/match"
	"retrylab/app/mentor/roster"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const (
	questionsAtOnce = 3
	headingChoices  = 20
	previewed       = 3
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
		button(words.New("review.columns"), "quiet", "review-columns", func() { p.columns = &columnsForm{list, list.Layout} }),
	)
}

func (p *Page) askColumns() app.UI {
	list, layout := *p.columns.of, &p.columns.layout
	list.Layout, list.Sure = *layout, true
	none := widget.Option{Value: strconv.Itoa(roster.None), Label: words.Text("review.none")}
	rows, columns := []widget.Option{none}, []widget.Option{none}
	for row := range min(len(list.Rows), headingChoices) {
		rows = append(rows, widget.Option{Value: strconv.Itoa(row), Label: clip(strings.Join(list.Rows[row], " · "))})
	}
	for column := range list.Width() {
		sample := strings.Trim(list.Cell(layout.Heading, column)+" · "+list.Cell(layout.Heading+1, column), " ·")
		columns = append(columns, widget.Option{Value: strconv.Itoa(column), Label: strconv.Itoa(column+1) + ". " + clip(sample)})
	}
	var fields []app.UI
	ask := func(id string, label words.Message, options []widget.Option, place *int) {
		fields = append(fields, &widget.Select{
			ID: "column-" + id, Label: label.String(), Options: options, Value: strconv.Itoa(*place),
			OnChoose: func(_ app.Context, value string) { *place, _ = strconv.Atoi(value) }, // The options are numbers.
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
		first = append(first, words.New("review.figure", "figure", entryLabel(entry)))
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
		sayIf(use.Disabled, "muted", words.New("review.columns-fault")),
		box("row", use, button(words.New("review.remove-list"), "quiet", "", func() { p.class.SetList(nil) })),
	)
}

func clip(text string) string {
	const longest = 60
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}

// questions asks about a few files at a time.
func (p *Page) questions() app.UI {
	var cards []app.UI
	unsure := 0
	for _, student := range p.class.Students {
		if student.Unsure {
			if unsure++; unsure <= questionsAtOnce {
				cards = append(cards, &question{Page: p, Student: student})
			}
		}
	}
	return app.Div().Class("screen-only").Hidden(unsure == 0).Body(
		say("label", words.New("review.unsure-count", "count", unsure)),
		app.Div().Body(cards...),
	)
}

// question asks whose a file is.
type question struct {
	app.Compo
	Page    *Page
	Student *cohort.Student

	picked string
}

func (q *question) CompoID() string { return q.Student.ID }

func (q *question) Render() app.UI {
	student, class := q.Student, q.Page.class
	decide := func(label words.Message, class string, decision match.Decision) *widget.Button {
		return button(label, class, "review-decide", func() {
			student.Decide(decision)
			q.Page.work() // Another version may count now.
		})
	}
	asked, apart := words.New("review.whose", "name", student.Title()), words.New("review.not-listed")
	var answers []app.UI
	for _, entry := range student.Suggested {
		answers = append(answers, decide(words.New("review.figure", "figure", entryLabel(entry)), "", match.Decision{Entry: entry.Key}))
	}
	if other := student.Namesake; other != nil {
		asked, apart = words.New("review.same-student", "name", student.Title(), "file", other.Path), words.New("review.two-students")
		answers = append(answers, decide(words.New("review.one-student"), "", match.Decision{With: other.ID}))
	}
	options := []widget.Option{{Label: "…"}}
	for _, entry := range class.Entries {
		options = append(options, widget.Option{Value: entry.Key, Label: entryLabel(entry)})
	}
	confirm := decide(words.New("review.confirm"), "", match.Decision{Entry: q.picked})
	confirm.Disabled = q.picked == ""
	return box("notice",
		say("label", asked),
		app.Div().Class("muted small identity").Body(identity(student)...),
		box("row", append(answers, decide(apart, "", match.Decision{Apart: true}))...),
		box("row ask",
			&widget.Select{
				ID: "whose-" + student.ID, Label: words.Text("review.someone-else"), Options: options, Value: q.picked,
				OnChoose: func(_ app.Context, key string) { q.picked = key },
			},
			confirm,
		).Hidden(len(class.Entries) == 0),
	).DataSet("testid", "review-question")
}
