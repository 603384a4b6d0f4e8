// Package exercise is the parts of a lesson that run code: the example, the practice
// editor with its verdict, and the student's own cases. Any page may show them.
package exercise

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Draft is a saved program that starts as the course's own.
type Draft struct {
	Lab      *lab.Lab
	Field    work.Field[string]
	Original string
}

func practiceDraft(l *lab.Lab, lesson *exercises.Lesson) Draft {
	return Draft{l, work.Code(lesson.ID), lesson.Exercise.Starter.Source}
}

func (d Draft) code() string { return d.Field.Or(d.Lab.Work(), d.Original) }

func (d Draft) set(code string) { d.Field.Set(d.Lab.Work(), code) }

// edited never compares with Original, whose comments change with the language.
func (d Draft) edited() bool { return d.Field.Has(d.Lab.Work()) }

// replace changes the whole program in a way that the undo bar can take back.
func (d Draft) replace(label words.Message, code string) {
	d.Lab.Store.Undoable(label, func() { d.set(code) })
}

func (d Draft) reset(label words.Message) {
	d.Lab.Store.Undoable(label, func() { d.Field.Clear(d.Lab.Work()) })
}

// Repair is the last change that the lab made to a Draft so that Python could read it.
type Repair struct {
	draft    Draft
	typed    string
	repaired *python.Repaired
}

// Accept takes on a repair of typed, unless the student has typed more since. It returns the code that ran.
func (r *Repair) Accept(draft Draft, typed string, repaired *python.Repaired) string {
	if repaired == nil {
		return typed
	}
	if draft.code() == typed && len(repaired.Code) <= max(len(typed), work.MaxProgramBytes) {
		*r = Repair{draft, typed, repaired}
		draft.set(repaired.Code)
		draft.Lab.Changed()
	}
	return repaired.Code
}

// Stands reports whether the code is still as the repair left it.
func (r *Repair) Stands() bool {
	return r != nil && r.repaired != nil && r.repaired.Code == r.draft.code()
}

// Note says what was repaired, and offers to take it back.
func (r *Repair) Note() app.UI {
	return widget.When(r.Stands(), func() app.UI {
		undo := func(app.Context) {
			r.draft.set(r.typed)
			r.draft.Lab.Changed()
		}
		return app.Div().Class("notice row").Role("status").DataSet("testid", "repair").Body(
			widget.Say(r.repaired.Explanation()),
			&widget.Button{Label: words.Text("repair.undo"), Name: words.Text("repair.undo-name"), OnPress: undo},
		)
	})
}
