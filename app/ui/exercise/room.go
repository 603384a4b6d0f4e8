package exercise

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// An embedded Practice has three phone screens. So it shows one tall thing at a time:
// the verdict, the stepper, the puzzle or the solution.

// fold says which hint is unfolded there.
type fold struct {
	number int // from 1; 0 is none
}

func (p *Practice) stepping() bool { return p.checker.stepper.walk != nil }

func (p *Practice) unfolded() int {
	if p.stepping() {
		return 0
	}
	return p.fold.number
}

func (p *Practice) unfold(number int) {
	if p.Embedded {
		p.checker.stepper.close()
		p.fold.number = number
	}
}

func (p *Practice) tallHint() bool { return p.fold.number > len(p.Lesson.Exercise.Hints) }

// crowded reports whether the task and the verdict must give way.
func (p *Practice) crowded() bool { return p.Embedded && (p.stepping() || p.tallHint()) }

// makeRoom comes before a new result.
func (p *Practice) makeRoom() {
	if p.tallHint() {
		p.fold.number = 0
	}
}

func (p *Practice) task() app.UI {
	task := widget.Prose(p.Lab, p.Lesson.Exercise.Task)
	if p.crowded() {
		return app.Details().Body(app.Summary().Text(words.Text("practice.task")), task)
	}
	return task
}
