package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/match"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const questionsAtOnce = 3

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
	decide := func(label words.Message, decision match.Decision) *widget.Button {
		return button(label, "", "review-decide", func() {
			student.Decide(decision)
			q.Page.work() // Another version may count now.
		})
	}
	asked, apart := words.New("review.whose", "name", student.Title()), words.New("review.not-listed")
	var answers []app.UI
	for _, entry := range student.Suggested {
		answers = append(answers, decide(verbatim(entryLabel(entry)), match.Decision{Entry: entry.Key}))
	}
	if other := student.Namesake; other != nil {
		asked = words.New("review.same-student", "name", student.Title(), "file", other.Path)
		apart = words.New("review.two-students")
		answers = append(answers, decide(words.New("review.one-student"), match.Decision{With: other.ID}))
	}
	options := []widget.Option{{Label: "…"}}
	for _, entry := range class.Entries {
		options = append(options, widget.Option{Value: entry.Key, Label: entryLabel(entry)})
	}
	confirm := decide(words.New("review.confirm"), match.Decision{Entry: q.picked})
	confirm.Disabled = q.picked == ""
	return box("notice",
		say("label", asked),
		app.Div().Class("muted small identity").Body(identity(student)...),
		box("row", append(answers, decide(apart, match.Decision{Apart: true}))...),
		box("row ask",
			&widget.Select{
				ID: "whose-" + student.ID, Label: words.Text("review.someone-else"), Options: options, Value: q.picked,
				OnChoose: func(_ app.Context, key string) { q.picked = key },
			},
			confirm,
		).Hidden(len(class.Entries) == 0),
	).DataSet("testid", "review-question")
}

// whose lets the mentor change who this is, and which of their files counts, or take them out of the class.
func (d *detail) whose() app.UI {
	p, student, decided := d.Page, d.Student, d.Student.Decided()
	asking := student.Unsure || d.reassigning && !decided
	return box("screen-only",
		widget.When(len(student.Versions) > 1, d.versions),
		widget.When(asking, func() app.UI { return &question{Page: p, Student: student} }),
		box("row",
			buttonIf(decided, words.New("review.ask-again"), "quiet", "", func() {
				student.Decide(match.Decision{})
				p.work()
			}),
			buttonIf(p.class.Entries != nil && !asking && !decided, words.New("review.someone-else"), "quiet", "",
				func() { d.reassigning = true }),
			button(words.New("review.remove-student"), "quiet", "review-remove-student", func() {
				p.added = nil
				p.do(classView, words.New("review.removed-student", "name", student.Title()), student.Remove)
				p.Lab.ReplaceQuery(classView)
				p.focus("main")
			}),
		),
	)
}

func (d *detail) versions() app.UI {
	var versions []app.UI
	for _, version := range d.Student.Versions {
		hint := ""
		if at := version.LastCheck(); !at.IsZero() {
			hint = words.Text("review.last-check", "moment", words.Moment(at.Local()))
		}
		versions = append(versions, &choice{
			Label: version.Path, Hint: hint, Chosen: version == d.Student.HandIn, TestID: "review-version",
			OnPress: func() {
				d.Student.Count(version)
				d.Page.work()
			},
		})
	}
	return box("versions", say("label", words.New("review.which-version")), box("saved", versions...))
}
