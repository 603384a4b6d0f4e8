package practical

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/document"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// revision picks a before and an after from the student's real checks. One who has made none gets the editor.
type revision struct {
	app.Compo
	Lab *lab.Lab

	editing bool
}

func (r *revision) OnInit() { r.editing = len(r.revised()) == 0 }

func (r *revision) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	r.Lab.Watch(ctx)
}

// revised lists the lessons that have two checks to choose from.
func (r *revision) revised() []exercises.Summary {
	return slices.DeleteFunc(slices.Clone(r.Lab.Catalog.Outline), func(lesson exercises.Summary) bool {
		return len(handin.Attempts(r.Lab.Work(), lesson.ID)) < 2
	})
}

func (r *revision) choose(change work.Change) {
	work.Revision.Set(r.Lab.Work(), change)
	r.Lab.Changed()
}

func (r *revision) Render() app.UI {
	if r.editing {
		return r.editor()
	}
	w, change := r.Lab.Work(), work.Revision.Get(r.Lab.Work())
	var lessons []app.UI
	for _, revised := range r.revised() {
		chosen := revised.ID == change.Lesson
		choose := func(app.Context, app.Event) { r.choose(handin.Suggest(w, revised.ID)) }
		lessons = append(lessons, app.Label().Body(
			app.Input().Type("radio").Name("revision-lesson").DataSet("testid", "revise-"+revised.ID).
				Checked(chosen).OnChange(choose, app.EventScope(revised.ID)),
			widget.T("revision.lesson", "number", revised.Number),
		))
	}
	return app.Section().Body(
		intro(words.New("revision.intro")),
		app.FieldSet().Class("choices").Body(app.Legend().Body(widget.T("revision.which")), app.Div().Body(lessons...)),
		widget.When(change.Lesson != "", func() app.UI { return r.checks(change) }),
		write(r.Lab, handin.RevisionReason, 4),
	)
}

func (r *revision) editor() app.UI {
	revised := r.revised()
	explain := func(ctx app.Context) {
		r.editing = false
		r.choose(handin.Suggest(r.Lab.Work(), revised[0].ID))
		widget.Focus(ctx, "revision-before")
	}
	return app.Div().Body(
		intro(words.New("revision.none")),
		&exercise.Practice{Lab: r.Lab, Lesson: r.Lab.Catalog.Lesson(handin.PracticalLesson), Embedded: true},
		&widget.Button{
			Label: words.Text("revision.explain"), Class: "primary", TestID: "explain-revision",
			Hidden: len(revised) == 0, OnPress: explain,
		},
	)
}

func (r *revision) checks(change work.Change) app.UI {
	attempts := handin.Attempts(r.Lab.Work(), change.Lesson)
	options := make([]widget.Option, len(attempts))
	for i, attempt := range attempts {
		label := words.Text("revision.check", "number", i+1, "verdict", attempt.Said())
		options[i] = widget.Option{Value: strconv.Itoa(i + 1), Label: label}
	}
	pick := func(id, label string, side *work.Attempt) app.UI {
		return &widget.Select{
			ID: id, Label: label, Options: options, Value: strconv.Itoa(1 + slices.IndexFunc(attempts, side.Same)),
			OnChoose: func(_ app.Context, value string) {
				if number, err := strconv.Atoi(value); err == nil {
					*side = attempts[number-1]
					r.choose(change)
				}
			},
		}
	}
	fault := handin.RevisionFault(r.Lab.Work())
	return app.Div().Body(
		pick("revision-before", words.Text("revision.before"), &change.Before),
		pick("revision-after", words.Text("revision.after"), &change.After),
		widget.When(!fault.Empty(), func() app.UI { return app.P().Class("notice bad").Body(widget.Say(fault)) }),
		widget.When(fault.Empty(), func() app.UI {
			return scrolling(words.New("revision.diff"), document.Diff(change))
		}),
	)
}
