package widget

import (
	"fmt"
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
			app.Span().Class("aside").Textf("waited %.6g s on the lab's clock", wait.Seconds))
		shown = upTo
	}
	parts = append(parts, app.Text(strings.Join(lines[shown:], "")))
	if result.Truncated {
		parts = append(parts, app.Span().Class("aside").Text("Output is cut off here: the lab shows the first 20,000 characters."))
	}
	return app.Pre().Class("output").TabIndex(0).Role("group").Aria("label", "Output").Body(parts...)
}

// Problem explains what stopped a program. onFix, if not nil, applies an offered fix.
func Problem(l *lab.Lab, problem *checks.Problem, onFix func(ctx app.Context, code string)) app.UI {
	return app.Div().Class("problem").Body(
		app.P().Body(app.Strong().Body(Say(problem.Title))),
		When(problem.Python != "", func() app.UI { return app.Pre().Class("raised").Text(traceback(problem)) }),
		When(!problem.Advice.Empty(), func() app.UI {
			return app.P().Body(Say(problem.Advice), app.Text(" "), When(problem.Topic != "", func() app.UI {
				return Link(l, "python.html#"+problem.Topic, "Read about it in the Python refresher.")
			}))
		}),
		When(problem.Fix != nil && onFix != nil, func() app.UI {
			return &Button{Label: problem.Fix.Label.String(), OnPress: func(ctx app.Context) { onFix(ctx, problem.Fix.Code) }}
		}),
	)
}

func traceback(problem *checks.Problem) string {
	var text strings.Builder
	if len(problem.Frames) > 1 {
		for _, frame := range problem.Frames {
			fmt.Fprintf(&text, "line %d, in %s\n", frame.Line, strings.Replace(frame.Function, "<module>", "the main program", 1))
		}
	}
	return text.String() + problem.Python
}

// RepairNote says what was repaired in the editor, and offers to take it back.
func RepairNote(repaired *python.Repaired, undo func(app.Context)) app.UI {
	return app.Div().Class("notice row").Role("status").DataSet("testid", "repair").Body(
		Say(repaired.Explanation()),
		&Button{Label: "Undo", Name: "Undo the repair", OnPress: undo},
	)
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
