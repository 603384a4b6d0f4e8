// Package document shows a hand-in, whole or in parts, to read or print.
package document

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// HandIn is the whole hand-in. The note says where its tables came from.
func HandIn(catalog *exercises.Catalog, w *work.Work, name string, tables handin.Tables, note words.Message) app.UI {
	title := words.New("document.title", "name", name)
	if name == "" {
		title = words.New("document.untitled")
	}
	answer := func(part handin.Part) app.UI {
		return app.Div().Body(app.H3().Body(widget.Say(part.Title)), Writing(part.Field.Get(w)))
	}
	var owners []app.UI
	for _, part := range handin.Owners {
		owners = append(owners, app.H4().Body(widget.Say(part.Title)), Writing(part.Field.Get(w)))
	}
	return app.Div().Class("hand-in").DataSet("testid", "hand-in-document").Body(
		app.H2().Body(widget.Say(title)),
		StudentNumber(w),
		app.P().Class("muted").Body(widget.Say(note)),
		app.H3().Body(widget.T("document.states")),
		StateTable(tables),
		app.Div().Body(owners...),
		app.H3().Body(widget.T("document.tests")),
		TestTable(catalog, w, tables),
		app.H3().Body(widget.T("document.revision")),
		Revision(catalog, w),
		Writing(handin.RevisionReason.Field.Get(w)),
		answer(handin.Observations),
		answer(handin.Limitation),
		answer(handin.Reflection),
		app.H3().Body(widget.T("document.self-review")),
		selfReview(w),
		programs(catalog, w),
	)
}

// StudentNumber is a line that gives it, if the student did.
func StudentNumber(w *work.Work) app.UI {
	number := work.StudentNumber.Get(w)
	return widget.When(handin.Written(number), func() app.UI {
		return app.P().Body(widget.T("document.number", "number", number))
	})
}

// Writing shows text from a plain box exactly as it was typed.
func Writing(text string) app.UI {
	if !handin.Written(text) {
		return app.P().Class("muted").Body(widget.T("document.not-written"))
	}
	return app.P().Class("writing").Dir("auto").Attr("translate", "no").Text(text)
}

// Tick marks a line of a checklist.
func Tick(done bool) app.UI {
	if done {
		return widget.Mark(true, words.Text("document.done"))
	}
	return app.Span().Class("mark muted").Role("img").Aria("label", words.Text("document.to-do")).Text("○")
}

func selfReview(w *work.Work) app.UI {
	var lines []app.UI
	ticked := work.Rubric.Get(w)
	for _, criterion := range handin.Rubric {
		lines = append(lines, app.Li().Body(Tick(ticked[criterion.ID]), widget.Say(criterion.Text)))
	}
	return app.Ul().Class("checklist").Body(lines...)
}

func programs(catalog *exercises.Catalog, w *work.Work) app.UI {
	var lessons []app.UI
	for _, lesson := range catalog.Outline {
		code, prediction := work.Code(lesson.ID), work.Prediction(lesson.ID).Get(w)
		if code.Has(w) || handin.Written(prediction) {
			lessons = append(lessons, app.Div().Body(
				app.H4().Body(widget.Say(handin.LessonTitle(lesson))),
				widget.When(handin.Written(prediction), func() app.UI {
					label := app.Div().Class("muted small").Body(widget.Say(handin.Prediction.Title))
					return app.Div().Body(label, Writing(prediction))
				}),
				widget.When(code.Has(w), func() app.UI { return Program(code.Get(w)) }),
			))
		}
	}
	return widget.When(lessons != nil, func() app.UI {
		return app.Div().Body(app.H3().Body(widget.T("document.programs")), app.Div().Body(lessons...))
	})
}

// Print opens the browser's print dialog.
func Print(app.Context) {
	// print blocks, so it must not be called from inside Go.
	app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window().Get("window")))
}
