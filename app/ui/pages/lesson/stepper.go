package lesson

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
)

// A long program shows this many lines, around the current one.
const visibleLines = 14

// stepper walks forward and back through a recorded execution.
type stepper struct {
	id      string
	task    widget.Task
	subject string
	walk    *checks.Walk
	at      int
	opener  app.Value // gets the focus back
}

func (s *stepper) open(ctx app.Context, subject string, record func(context.Context) (*checks.Walk, error)) {
	s.opener = app.Window().Get("document").Get("activeElement")
	widget.Start(ctx, &s.task, record, func(ctx app.Context, walk *checks.Walk) {
		s.subject, s.walk, s.at = subject, walk, 0
		ctx.Defer(func(app.Context) {
			bridge.Focus(s.id + "-next")
			bridge.Reveal(s.id)
		})
	})
}

func (s *stepper) openCall(ctx app.Context, l *lab.Lab, lessonID string, inputs []python.Value) {
	judge, code := l.Judge(lessonID), l.Code(lessonID)
	s.open(ctx, "`"+judge.Label(inputs)+"`", func(ctx context.Context) (*checks.Walk, error) {
		return judge.WalkCall(ctx, l.Python, code, inputs)
	})
}

func (s *stepper) close() {
	s.task.Stop()
	s.walk = nil
}

func (s *stepper) view(l *lab.Lab) app.UI {
	if s.walk == nil {
		return app.Div().Body(s.task.Status(l.Python, "Recording each step…"))
	}
	steps := s.walk.Steps
	return app.Div().ID(s.id).Class("card stepper").DataSet("testid", "stepper").Role("group").Aria("labelledby", s.id+"-title").Body(
		app.Div().Class("row title").Body(
			app.H3().ID(s.id+"-title").Body(widget.Marked("Stepping through "+s.subject)),
			&widget.Button{Label: "Close", Class: "quiet", OnPress: func(app.Context) {
				s.close()
				s.opener.Call("focus")
			}},
		),
		widget.When(s.walk.Capped, s.repeats),
		widget.When(len(steps) > 0, s.listing),
		widget.When(len(steps) > 0, s.controls),
		app.Div().ID(s.id+"-moment").Aria("live", "polite").Body(
			widget.When(len(steps) > 0, s.moment),
			widget.When(s.at >= len(steps)-1, func() app.UI { return s.ending(l) }),
		),
	)
}

func (s *stepper) repeats() app.UI {
	text := fmt.Sprintf("The lab recorded the first %d steps, and your code had not finished.", len(s.walk.Steps))
	if len(s.walk.Repeats) > 0 {
		var numbers []string
		for _, line := range s.walk.Repeats {
			numbers = append(numbers, strconv.Itoa(line))
		}
		text += " It keeps repeating the lines marked ↻: " + strings.Join(numbers, ", ") + ". What would make it stop?"
	}
	return app.P().Class("notice").Text(text)
}

func (s *stepper) listing() app.UI {
	lines, current := strings.Split(strings.TrimRight(s.walk.Code, "\n"), "\n"), s.walk.Steps[s.at].Line
	first := max(0, min(current-visibleLines/2, len(lines)-visibleLines))
	var rows []app.UI
	for i, line := range lines[first:min(len(lines), first+visibleLines)] {
		number, sign, row := first+i+1, "", app.Div()
		if slices.Contains(s.walk.Repeats, number) {
			sign = "↻"
		}
		if number == current {
			sign, row = "→", row.Aria("current", "step")
		}
		rows = append(rows, row.Body(app.Span().Text(sign), app.Span().Text(number), widget.CodeLine("", line)))
	}
	return app.Div().Class("listing").Body(rows...)
}

func (s *stepper) controls() app.UI {
	last := len(s.walk.Steps) - 1
	move := func(by int) func(app.Context) {
		return func(ctx app.Context) {
			if s.at = max(0, min(s.at+by, last)); s.at == last {
				widget.Reveal(ctx, s.id+"-moment")
			}
		}
	}
	next, class := "Next", "primary"
	if s.at == last {
		next, class = "End", "spent" // A disabled button would lose the focus.
	}
	return app.Div().Class("row controls").Body(
		&widget.Button{Label: "Back", TestID: "step-back", OnPress: move(-1)},
		app.Input().Type("range").Min(0).Max(last).Aria("label", "Step").Aria("valuetext", fmt.Sprintf("Step %d of %d", s.at+1, last+1)).
			Value(s.at).OnInput(s.slide),
		&widget.Button{Label: next, ID: s.id + "-next", TestID: "step-next", Class: class, OnPress: move(1)},
	)
}

func (s *stepper) slide(_ app.Context, event app.Event) {
	if s.walk != nil {
		s.at = max(0, min(event.Get("target").Get("valueAsNumber").Int(), len(s.walk.Steps)-1))
	}
}

func (s *stepper) moment() app.UI {
	step := s.walk.Steps[s.at]
	var conditions, variables []app.UI
	for _, condition := range step.Conditions {
		conditions = append(conditions, app.Li().Body(widget.Code(condition.Text), app.Text(" is "), app.Strong().Text(python.Repr(condition.Truth))))
	}
	for _, variable := range step.Variables {
		variables = append(variables, app.Li().Body(widget.Code(variable.Name+" = "+variable.Value)))
	}
	lines := strings.SplitAfter(s.walk.Output, "\n")
	printed := strings.Join(lines[:max(0, min(step.Printed, len(lines)))], "")
	if s.at == len(s.walk.Steps)-1 && !s.walk.Capped {
		printed = s.walk.Output
	}
	return app.Div().Body(
		app.P().Body(app.Strong().Textf("Step %d of %d. ", s.at+1, len(s.walk.Steps)), widget.Marked(narrate(step))),
		labelled("Variables", len(variables) > 0, app.Ul().Class("variables").Body(variables...)),
		labelled("On this line", len(conditions) > 0, app.Ul().Class("conditions").Body(conditions...)),
		labelled("Output so far", printed != "", widget.Output(&python.Result{Output: printed})),
	)
}

func labelled(label string, shown bool, body app.UI) app.UI {
	return widget.When(shown, func() app.UI { return app.Div().Body(app.P().Class("label").Text(label), body) })
}

func narrate(step python.Step) string {
	switch {
	case step.Event == "exception":
		return fmt.Sprintf("Line %d raises an error.", step.Line)
	case step.Event == "return" && step.Function == "<module>":
		return "The program ends."
	case step.Event == "return":
		return "`" + step.Function + "` returns `" + step.Returned + "`."
	default:
		return fmt.Sprintf("Line %d runs next.", step.Line)
	}
}

func (s *stepper) ending(l *lab.Lab) app.UI {
	row := s.walk.Row
	switch {
	case s.walk.Ending != nil:
		return app.Div().Class("notice bad").Body(widget.Problem(l, s.walk.Ending, nil))
	case row == nil || !row.Returned():
		return app.Text("")
	}
	class, words := "notice bad", "Wrong"
	if row.Right {
		class, words = "notice good", "Right"
	}
	return app.P().Class(class).Body(
		widget.Mark(row.Right, words), app.Text("Yours returned "), widget.Say(row.Actual()),
		app.Text(". The reference returns "), widget.Code(python.Repr(row.Expected)), app.Text(". "), widget.Say(row.Broken),
	)
}
