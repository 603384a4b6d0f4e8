package exercise

import (
	"reflect"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// trial is the last run of the student's own cases, and what it was about.
type trial struct {
	report *checks.CaseReport
	cases  []work.Case
	code   string
}

func trialOf(l *lab.Lab, lesson *exercises.Lesson) *trial {
	return lab.Kept[trial](l, "cases/"+lesson.ID+"/"+l.Language()) // A report quotes the lesson.
}

func sameCase(a, b work.Case) bool {
	return a.ID == b.ID && reflect.DeepEqual(a.Literals(), b.Literals())
}

// row is how a case came out, if it was tried as it is now.
func (t *trial) row(own work.Case) (row checks.OwnRow, tried bool) {
	i := slices.IndexFunc(t.cases, func(other work.Case) bool { return sameCase(own, other) })
	if i < 0 || i >= len(t.report.Rows) {
		return row, false
	}
	return t.report.Rows[i], true
}

// agreement says only what the trial has shown of these cases and this code.
func (t *trial) agreement(cases []work.Case, code string) words.Message {
	switch {
	case !slices.EqualFunc(cases, t.cases, sameCase):
		return words.New("cases.changed")
	case code != t.code:
		return words.New("cases.code-changed")
	}
	agreed, ran, notRun := t.report.Tally()
	var said words.Message
	if ran > 0 {
		said = words.New("cases.agree", "agreed", agreed, "count", ran)
	}
	if notRun > 0 {
		said = checks.Sentences(said, words.New("cases.not-run", "count", notRun))
	}
	return said
}

func (t *trial) bugHunt(cases []work.Case, code string) app.UI {
	report := t.report
	class, next := "notice good", words.New("cases.all-caught")
	if len(report.Missed) > 0 {
		class, next = "notice", words.New("cases.tip", "tip", words.Marked(report.Missed[0].Nudge))
	}
	var titles []app.UI
	for _, mistake := range report.Caught {
		titles = append(titles, app.Li().Body(widget.Marked(mistake.Title)))
	}
	if !slices.EqualFunc(cases, t.cases, sameCase) {
		return paragraph("notice", t.agreement(cases, code))
	}
	total := len(report.Caught) + len(report.Missed)
	return app.Div().Class(class).Body(
		paragraph("headline", words.New("cases.caught", "caught", len(titles), "count", total)),
		paragraph("", next),
		paragraph("small", checks.Sentences(t.agreement(cases, code), words.New("cases.only-right"))),
		widget.When(len(titles) > 0, func() app.UI {
			return app.Details().Body(app.Summary().Text(words.Text("cases.caught-list")), app.Ul().Body(titles...))
		}),
	)
}
