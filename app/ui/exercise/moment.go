package exercise

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// A long program shows this many lines, around the current one.
const visibleLines = 14

// moment shows one step of a walk.
type moment struct {
	walk   *checks.Walk
	at     int
	driven bool
}

func (m moment) repeats() app.UI {
	said := words.New("stepper.capped", "count", len(m.walk.Steps))
	if len(m.walk.Repeats) > 0 {
		var numbers []string
		for _, line := range m.walk.Repeats {
			numbers = append(numbers, strconv.Itoa(line))
		}
		said = checks.Sentences(said, words.New("stepper.repeats", "lines", strings.Join(numbers, ", ")))
	}
	return paragraph("notice", said)
}

func (m moment) listing() app.UI {
	lines, current := strings.Split(strings.TrimRight(m.walk.Code, "\n"), "\n"), m.walk.Steps[m.at].Line
	first := max(0, min(current-visibleLines/2, len(lines)-visibleLines))
	var rows []app.UI
	for i, line := range lines[first:min(len(lines), first+visibleLines)] {
		number, sign, row := first+i+1, "", app.Div()
		if slices.Contains(m.walk.Repeats, number) {
			sign = "↻"
		}
		if number == current {
			sign, row = "→", row.Aria("current", "step")
		}
		rows = append(rows, row.Body(app.Span().Text(sign), app.Span().Text(number), widget.CodeLine("", line)))
	}
	return app.Div().Class("listing").Dir("ltr").Attr("translate", "no").Body(rows...)
}

func (m moment) view() app.UI {
	steps, step := m.walk.Steps, m.walk.Steps[m.at]
	var conditions, variables []app.UI
	for _, condition := range step.Conditions {
		said := widget.T("stepper.condition", "test", condition.Text, "truth", python.Repr(condition.Truth))
		conditions = append(conditions, app.Li().Body(said))
	}
	for _, variable := range step.Variables {
		variables = append(variables, app.Li().Body(widget.Code(variable.Name+" = "+variable.Value)))
	}
	lines := strings.SplitAfter(m.walk.Output, "\n")
	printed := strings.Join(lines[:max(0, min(step.Printed, len(lines)))], "")
	if m.at == len(steps)-1 && !m.walk.Capped {
		printed = m.walk.Output
	}
	return app.Div().Body(
		paragraph("", words.New("stepper.step", "step", m.at+1, "total", len(steps), "event", narrate(step))),
		widget.When(m.driven && calledAgain(steps[:m.at+1]), func() app.UI {
			return paragraph("notice", words.New("stepper.second-job"))
		}),
		labelled(words.New("stepper.variables"), len(variables) > 0, app.Ul().Class("variables").Body(variables...)),
		labelled(words.New("stepper.on-line"), len(conditions) > 0, app.Ul().Class("conditions").Body(conditions...)),
		labelled(words.New("stepper.output"), printed != "", widget.Output(&python.Result{Output: printed})),
	)
}

// calledAgain reports whether solve has returned, and has then begun again from its first line.
func calledAgain(steps []python.Step) bool {
	first := steps[0]
	for i, step := range steps[1:] {
		returned := steps[i].Event == "return" && steps[i].Function == first.Function
		if returned && step.Event == first.Event && step.Line == first.Line {
			return true
		}
	}
	return false
}

func narrate(step python.Step) words.Message {
	switch {
	case step.Event == "exception":
		return words.New("stepper.raises", "line", step.Line)
	case step.Event == "return" && step.Function == "<module>":
		return words.New("stepper.ends")
	case step.Event == "return":
		return words.New("stepper.returns", "function", step.Function, "value", step.Returned)
	default:
		return words.New("stepper.runs", "line", step.Line)
	}
}

func (m moment) ending(l *lab.Lab) app.UI {
	row := m.walk.Row
	switch {
	case m.walk.Ending != nil:
		return app.Div().Class("notice bad").Body(widget.Problem(l, m.walk.Ending, nil))
	case row == nil || !row.Returned():
		return app.Text("")
	}
	class := "notice bad"
	if row.Right {
		class = "notice good"
	}
	said := words.New("stepper.result", "actual", row.Actual(), "expected", python.Repr(row.Expected))
	return app.P().Class(class).Body(mark(row.Right), widget.Say(checks.Sentences(said, row.Broken)))
}
