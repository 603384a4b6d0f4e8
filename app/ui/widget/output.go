package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// Output shows what a program printed, with its waits where they happened.
func Output(result *python.Result) app.UI {
	lines := strings.SplitAfter(result.Output, "\n")
	var parts []app.UI
	shown := 0
	for _, wait := range result.Waits {
		upTo := min(max(wait.Line, shown), len(lines))
		parts = append(parts,
			app.Text(strings.Join(lines[shown:upTo], "")),
			aside(words.New("output.waited", "seconds", wait.Seconds)))
		shown = upTo
	}
	parts = append(parts, app.Text(strings.Join(lines[shown:], "")))
	if result.Truncated {
		parts = append(parts, aside(words.New("output.cut")))
	}
	return outputBox().Body(parts...)
}

// Problem explains what stopped a program. onFix, if not nil, applies an offered fix.
func Problem(l *lab.Lab, problem *checks.Problem, onFix func(ctx app.Context, code string)) app.UI {
	return app.Div().Class("problem").Body(
		app.P().Body(app.Strong().Body(Say(problem.Title))),
		When(problem.Python != "", func() app.UI { return Pre().Class("raised").Text(traceback(problem)) }),
		When(!problem.Advice.Empty(), func() app.UI {
			return app.P().Body(Say(problem.Advice), app.Text(" "), When(problem.Topic != "", func() app.UI {
				return Link(l, "python.html#"+problem.Topic, words.Text("output.refresher"))
			}))
		}),
		When(problem.Fix != nil && onFix != nil, func() app.UI {
			fix := func(ctx app.Context) { onFix(ctx, problem.Fix.Code) }
			return &Button{Label: problem.Fix.Label.String(), OnPress: fix}
		}),
	)
}

func traceback(problem *checks.Problem) string {
	var lines []string
	if len(problem.Frames) > 1 {
		for _, frame := range problem.Frames {
			if frame.Function == "<module>" {
				lines = append(lines, words.Text("output.frame-main", "line", frame.Line))
			} else {
				lines = append(lines, words.Text("output.frame", "line", frame.Line, "function", frame.Function))
			}
		}
	}
	return strings.Join(append(lines, problem.Python), "\n")
}

func aside(message words.Message) app.UI {
	return app.Span().Class("aside").Dir("auto").Text(message.String())
}

// CellOutput shows what a notebook's cell produced when it last ran.
func CellOutput(output work.Output) app.UI {
	part := func(class, text string) app.UI {
		return When(text != "", func() app.UI { return outputBox().Class(class).Text(text) })
	}
	return app.Div().Body(part("", output.Printed), part("", output.Value), part("failed", output.Error))
}

func outputBox() app.HTMLPre {
	return Pre().Class("output").TabIndex(0).Role("group").Aria("label", words.Text("output.label"))
}
