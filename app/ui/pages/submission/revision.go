package submission

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// revisionPicker chooses a before and an after from the student's real checks.
func revisionPicker(l *lab.Lab) app.UI {
	w := l.Work()
	change := work.Revision.Get(w)
	choose := func(change work.Change) {
		work.Revision.Set(w, change)
		l.Changed()
	}
	var lessons []widget.Option
	if change.Lesson == "" {
		lessons = append(lessons, widget.Option{Value: "none", Label: "Choose a lesson"})
	}
	revised := false
	for _, summary := range l.Catalog.Outline {
		if len(handin.Attempts(w, summary.ID)) > 1 {
			revised = true
			lessons = append(lessons, widget.Option{Value: summary.ID, Label: fmt.Sprintf("%d. %s", summary.Number, summary.Title)})
		}
	}
	if !revised {
		return app.P().Text("Press Check in a lesson, change your code, and press Check again. Then you can pick a before and an after here.")
	}

	attempts := handin.Attempts(w, change.Lesson)
	return app.Div().Body(
		&widget.Select{ID: "revision-lesson", Label: "Lesson", Options: lessons, Value: change.Lesson, OnChoose: func(_ app.Context, id string) {
			if len(handin.Attempts(w, id)) > 1 {
				choose(handin.Suggest(w, id))
			}
		}},
		widget.When(change.Lesson != "", func() app.UI {
			return app.Div().Body(
				pick("revision-before", "Before", attempts, change.Before, func(attempt work.Attempt) {
					choose(work.Change{Lesson: change.Lesson, Before: attempt, After: change.After})
				}),
				pick("revision-after", "After", attempts, change.After, func(attempt work.Attempt) {
					choose(work.Change{Lesson: change.Lesson, Before: change.Before, After: attempt})
				}),
				diff(change),
				app.P().Hidden(change.Before.Code != change.After.Code).Text("These two have the same code. Pick two that differ."),
			)
		}),
	)
}

func pick(id, label string, attempts []work.Attempt, chosen work.Attempt, onPick func(work.Attempt)) app.UI {
	options := make([]widget.Option, len(attempts))
	for i, attempt := range attempts {
		options[i] = widget.Option{Value: strconv.Itoa(i + 1), Label: fmt.Sprintf("Check %d: %s", i+1, attempt.Summary)}
	}
	return &widget.Select{
		ID: id, Label: label, Options: options, Value: strconv.Itoa(1 + slices.IndexFunc(attempts, chosen.Same)),
		OnChoose: func(_ app.Context, value string) {
			if number, err := strconv.Atoi(value); err == nil {
				onPick(attempts[number-1])
			}
		},
	}
}
