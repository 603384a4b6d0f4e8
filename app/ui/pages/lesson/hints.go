package lesson

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
)

// hints opens the written hints one at a time, then the puzzle, then the solution.
type hints struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson
	OnUse  func(ctx app.Context, code string)
}

func (h *hints) Render() app.UI {
	exercise := &h.Lesson.Exercise
	written := len(exercise.Hints)
	shown := h.shown()
	var open []app.UI
	for i := range shown {
		title := fmt.Sprintf("Hint %d of %d", i+1, written+1)
		var body app.UI
		switch {
		case i < written:
			body = widget.Prose(h.Lab, exercise.Hints[i])
		case i == written:
			body = &puzzle{Solution: exercise.Solution.Source, OnUse: h.OnUse}
		default:
			title, body = "A solution", app.Div().Body(
				app.Raw(string(exercise.Solution.HTML)),
				app.P().Class("small").Text("Read it, then type it yourself. Can you say what each line does?"),
			)
		}
		open = append(open, app.Div().ID(hintID(i)).Class("notice").TabIndex(-1).Body(app.P().Class("label").Text(title), body))
	}

	label := "Show the next hint"
	switch shown {
	case 0:
		label = "Stuck? Show a hint"
	case written + 1:
		label = "Show the solution"
	}
	return app.Div().Class("hints").DataSet("testid", "hints").Body(
		app.Div().Body(open...),
		app.Div().Class("row").Body(
			&widget.Button{Label: label, ID: "next-hint", TestID: "hint", Hidden: shown > written+1, OnPress: func(ctx app.Context) {
				next := h.shown()
				work.HintsShown(h.Lesson.ID).Set(h.Lab.Work(), next+1)
				widget.Focus(ctx, hintID(next))
			}},
			&widget.Button{Label: "Hide the hints", Class: "quiet", Hidden: shown == 0, OnPress: func(ctx app.Context) {
				work.HintsShown(h.Lesson.ID).Set(h.Lab.Work(), 0)
				widget.Focus(ctx, "next-hint")
			}},
		),
	)
}

func (h *hints) shown() int {
	return max(0, min(work.HintsShown(h.Lesson.ID).Get(h.Lab.Work()), len(h.Lesson.Exercise.Hints)+2))
}

func hintID(index int) string {
	return fmt.Sprint("hint-", index+1)
}
