package figure

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/chart"
	"retrylab/app/ui/widget"
	"retrylab/checks/python"
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

// A wait this long fills its bar.
const fullBar = 45

// answers is a table of what the reference and the student return. Numbers are
// waits, and are drawn as bars.
type answers struct {
	parameter int // the input that names each row
	total     bool
}

func (a answers) draw(f *figure, chosen []python.Value) app.UI {
	contract, _ := policy.For(f.Lesson.ID)
	var rows []app.UI
	var totals [2]float64
	cell := func(column int, value python.Value, mark app.UI) app.UI {
		seconds, isWait := python.Number(value)
		totals[column] += seconds
		if !isWait {
			return app.Td().Body(mark, widget.Code(python.Repr(value)))
		}
		return app.Td().Class("wait").Body(
			mark, widget.T("chart.seconds", "time", seconds), chart.Bar(seconds, fullBar))
	}
	for _, inputs := range f.kind.calls(chosen) {
		want, _ := contract.Answer(inputs) // A test keeps every figure inside its contract.
		cells := []app.UI{
			app.Th().Scope("row").Body(widget.Code(python.Repr(inputs[a.parameter]))), cell(0, want, nil),
		}
		if call, ran := f.ownCall(inputs); ran {
			cells = append(cells, cell(1, call.Value, sameMark(python.Equal(call.Value, want, contract.Tolerance))))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	head := []app.UI{app.Th().Scope("col").Body(widget.Code(f.Lesson.Exercise.Parameters[a.parameter].Name))}
	foot := []app.UI{app.Th().Scope("row").Text(words.Text("figure.total"))}
	for column, title := range []string{words.Text("figure.reference"), words.Text("figure.yours")} {
		if column == 0 || f.own.Calls != nil {
			head = append(head, app.Th().Scope("col").Text(title))
			foot = append(foot, app.Td().Body(widget.T("chart.seconds", "time", totals[column])))
		}
	}
	if a.total {
		rows = append(rows, app.Tr().Body(foot...))
	}
	return app.Table().Class("answers").Body(
		app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...),
	)
}

func sameMark(same bool) app.UI {
	if same {
		return widget.Mark(true, words.Text("figure.same"))
	}
	return widget.Mark(false, words.Text("figure.different"))
}
