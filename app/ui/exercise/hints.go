package exercise

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// hints opens the written hints one at a time, then the puzzle, then the solution.
type hints struct {
	app.Compo
	Lab      *lab.Lab
	Lesson   *exercises.Lesson
	Brief    bool // only one is unfolded:
	Unfolded int  // its number, or 0

	practice *Practice
}

func (h *hints) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	h.Lab.Watch(ctx)
}

func (h *hints) Render() app.UI {
	shown, last := h.shown(), h.solutionIndex()
	open := make([]app.UI, shown)
	for i := range open {
		title, body := h.hint(i)
		summary := app.Summary().Text(title)
		if h.Brief {
			summary = summary.OnClick(func(ctx app.Context, click app.Event) {
				click.PreventDefault()
				h.toggle(ctx, i)
			})
		}
		open[i] = app.Details().ID(hintID(i)).Class("notice").TabIndex(-1).Open(!h.Brief || i+1 == h.Unfolded).
			Body(summary, body)
	}
	label := words.Text("hints.next")
	switch shown {
	case 0:
		label = words.Text("hints.first")
	case last:
		label = words.Text("hints.show-solution")
	}
	return app.Div().Class("hints").DataSet("testid", "hints").Body(
		app.Div().Body(open...),
		app.Div().Class("row").Body(
			&widget.Button{Label: label, ID: "next-hint", TestID: "hint", Hidden: shown > last, OnPress: h.next},
			&widget.Button{Label: words.Text("hints.hide"), Class: "quiet", Hidden: shown == 0, OnPress: h.hide},
		),
	)
}

func (h *hints) hint(index int) (title string, body app.UI) {
	exercise := &h.Lesson.Exercise
	title = words.Text("hints.title", "number", index+1, "total", h.solutionIndex())
	switch {
	case index < len(exercise.Hints):
		return title, widget.Prose(h.Lab, exercise.Hints[index])
	case index < h.solutionIndex():
		return title, &puzzle{Lab: h.Lab, Lesson: h.Lesson, use: h.practice.use}
	default:
		advice := paragraph("small", words.New("hints.type-it"))
		return words.Text("hints.solution"), app.Div().Body(app.Raw(string(exercise.Solution.HTML)), advice)
	}
}

func (h *hints) toggle(ctx app.Context, index int) {
	if h.Unfolded == index+1 {
		h.practice.unfold(0)
	} else {
		h.practice.unfold(index + 1)
	}
	widget.Reveal(ctx, hintID(index))
}

func (h *hints) next(ctx app.Context) {
	next := h.shown()
	h.practice.unfold(next + 1)
	work.HintsShown(h.Lesson.ID).Set(h.Lab.Work(), next+1)
	if next == h.solutionIndex() {
		work.RecordSolutionOpened(h.Lab.Work(), h.Lesson.ID)
	}
	widget.Focus(ctx, hintID(next))
}

func (h *hints) hide(ctx app.Context) {
	work.HintsShown(h.Lesson.ID).Set(h.Lab.Work(), 0)
	h.practice.unfold(0)
	widget.Focus(ctx, "next-hint")
}

func (h *hints) solutionIndex() int { return len(h.Lesson.Exercise.Hints) + 1 }

func (h *hints) shown() int {
	return max(0, min(work.HintsShown(h.Lesson.ID).Get(h.Lab.Work()), h.solutionIndex()+1))
}

func hintID(index int) string {
	return fmt.Sprint("hint-", index+1)
}
