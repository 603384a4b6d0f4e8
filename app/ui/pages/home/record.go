package home

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/document"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// record is the one page that a student prints of a complete module.
func record(l *lab.Lab, progress handin.Progress) app.UI {
	w := l.Work()
	var rows, steps []app.UI
	for _, summary := range l.Catalog.Outline {
		if handin.Passed(w, summary.ID) {
			lesson := l.Catalog.Lesson(summary.ID)
			right := lesson.QuizScore(work.Quiz(lesson.ID).Get(w))
			rows = append(rows, app.Tr().Body(
				app.Th().Scope("row").Body(widget.Say(handin.LessonTitle(summary))),
				app.Td().Body(widget.T("record.passed")),
				app.Td().Body(widget.T("record.score", "right", right, "total", len(lesson.Quiz))),
			))
		}
	}
	for _, step := range progress.Steps {
		if step.ID != handin.HandInStep { // The lab cannot see that a mentor has the file.
			steps = append(steps, app.Li().Body(document.Tick(step.Done()), widget.Say(step.Title)))
		}
	}
	column := func(title words.Message) app.UI { return app.Th().Scope("col").Body(widget.Say(title)) }
	return app.Section().Class("record print-only").DataSet("testid", "record").Body(
		app.P().Class("kicker").Body(widget.T("record.kicker")),
		app.H2().Body(widget.T("home.title")),
		app.P().Class("student").Body(app.Bdi().Text(l.Store.Active().Name)),
		document.StudentNumber(w),
		app.P().Body(widget.T("record.completed", "date", words.Date(time.Now()))),
		app.Table().Body(
			app.THead().Body(app.Tr().Body(
				column(words.New("record.lesson")), column(words.New("record.code")), column(words.New("record.quiz")),
			)),
			app.TBody().Body(rows...),
		),
		app.H3().Body(widget.T("practical.title")),
		app.Ul().Class("checklist").Body(steps...),
		app.P().Class("self-checked").Body(widget.T("record.self-checked")),
	)
}
