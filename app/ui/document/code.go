package document

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
)

// Program shows a student's code.
func Program(code string) app.UI {
	const mostLines = 200 // past this, an element for each line is slow to draw
	if strings.Count(code, "\n") > mostLines {
		return widget.Pre().Text(code)
	}
	var lines []app.UI
	for line := range strings.Lines(code) {
		lines = append(lines, widget.CodeLine("", line))
	}
	return widget.Pre().Body(lines...)
}

// Revision shows the two checks that the student chose, and what changed between them.
func Revision(catalog *exercises.Catalog, w *work.Work) app.UI {
	change := work.Revision.Get(w)
	lesson := catalog.Lesson(change.Lesson)
	return widget.When(lesson != nil, func() app.UI {
		return app.Div().Body(
			app.P().Class("revision").Body(
				app.Strong().Body(widget.Say(handin.LessonTitle(lesson.Summary))), app.Br(),
				widget.T("document.before", "verdict", change.Before.Said()), app.Br(),
				widget.T("document.after", "verdict", change.After.Said()),
			),
			Diff(change),
		)
	})
}

// Diff shows the lines that a revision changed.
func Diff(change work.Change) app.UI {
	var lines []app.UI
	for _, line := range handin.Diff(change) {
		view := widget.CodeLine(line[:1], line[1:])
		switch line[0] {
		case '-':
			view = app.Del().Body(view)
		case '+':
			view = app.Ins().Body(view)
		}
		lines = append(lines, view)
	}
	return widget.When(len(lines) > 0, func() app.UI {
		return widget.Pre().Class("diff").DataSet("testid", "diff").Body(lines...)
	})
}
