package exercise

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Findings shows a verdict, wherever one is shown.
type Findings struct {
	Lab     *lab.Lab
	Lesson  *exercises.Lesson
	Verdict *checks.Verdict
	Brief   bool // the table of named cases is folded
	// Each of these may be nil, and then it is not offered.
	OnFix  func(ctx app.Context, code string)
	OnStep func(inputs []python.Value)
}

// View is the whole verdict.
func (f Findings) View() app.UI {
	return app.Div().Class("verdict").DataSet("state", f.state()).Body(f.headline(), f.failure(), f.details())
}

func (f Findings) state() string {
	if f.Verdict.Passed {
		return "pass"
	}
	return "fail"
}

func (f Findings) headline() app.UI {
	verdict, said := f.Verdict, words.New("findings.not-yet")
	switch {
	case verdict.Passed:
		said = words.New("findings.passed", "count", verdict.Total)
	case verdict.Lead != nil && !verdict.Halted:
		said = words.New("findings.some-right", "right", verdict.Right, "count", verdict.Total)
	}
	return app.P().Class("headline").Body(mark(verdict.Passed), widget.Say(said))
}

// failure says what went wrong. It is empty for a pass.
func (f Findings) failure() app.UI {
	verdict := f.Verdict
	return app.Div().Body(
		widget.When(verdict.Lead != nil, func() app.UI { return paragraph("", f.leadSentence()) }),
		paragraph("", verdict.Difference),
		widget.When(verdict.Problem != nil, func() app.UI { return widget.Problem(f.Lab, verdict.Problem, f.OnFix) }),
		widget.When(verdict.Mistake != nil, func() app.UI {
			return app.P().Class("mistake").DataSet("mistake", verdict.Mistake.ID).Body(widget.Say(verdict.Diagnosis()))
		}),
	)
}

func (f Findings) leadSentence() words.Message {
	lead := f.Verdict.Lead
	call, expected := f.Lab.Judge(f.Lesson.ID).Label(lead.Inputs), python.Repr(lead.Expected)
	switch {
	case !lead.Broken.Empty():
		return words.New("findings.broken", "call", call, "rule", lead.Broken)
	case lead.Returned():
		return words.New("findings.returned", "call", call, "expected", expected, "actual", lead.Actual())
	default:
		return words.New("findings.unreached", "call", call, "expected", expected)
	}
}

func (f Findings) details() app.UI {
	return app.Div().Body(
		paragraph("muted", checks.Sentences(f.Verdict.Notes...)),
		widget.When(f.Verdict.Lead != nil, f.leadDetails),
		widget.When(len(f.Verdict.Named) > 0, f.namedCases),
	)
}

func (f Findings) leadDetails() app.UI {
	lead := f.Verdict.Lead
	steps := make([]app.UI, len(lead.Steps))
	for i, step := range lead.Steps {
		steps[i] = app.Li().Body(widget.Say(step))
	}
	return app.Div().Body(
		labelled(words.New("findings.printed"), lead.Printed != "",
			widget.Output(&python.Result{Output: lead.Printed})),
		widget.When(len(steps) > 0, func() app.UI {
			return app.Ol().Class("small").Aria("label", words.Text("findings.trace")).Body(steps...)
		}),
		widget.When(f.OnStep != nil, func() app.UI {
			step := func(app.Context) { f.OnStep(lead.Inputs) }
			return app.Div().Class("row").Body(
				&widget.Button{Label: words.Text("findings.step"), TestID: "step", OnPress: step})
		}),
	)
}

func (f Findings) namedCases() app.UI {
	verdict, allRight := f.Verdict, true
	var rows []app.UI
	for _, row := range verdict.Named {
		allRight = allRight && row.Right
		rows = append(rows, f.namedCase(row))
	}
	caption := words.New("findings.some-inputs", "shown", len(rows), "count", verdict.Total)
	if allRight && !verdict.Passed {
		caption = words.New("findings.only-these")
	} else if f.OnStep != nil {
		caption = checks.Sentences(caption, words.New("findings.choose"))
	}
	table := app.Table().Class("named").Body(
		app.Caption().Text(caption.String()),
		columns(words.New("findings.input"), words.New("findings.expected"), words.New("findings.actual")),
		app.TBody().Body(rows...),
	)
	if f.Brief {
		return app.Details().Body(app.Summary().Text(words.Text("findings.table")), table)
	}
	return table
}

func (f Findings) namedCase(row checks.Row) app.UI {
	name := app.UI(app.Div().Text(row.Name))
	if f.OnStep != nil {
		name = &widget.Button{
			Label: row.Name, Name: words.Text("findings.step-name", "name", row.Name), Class: "case-name",
			OnPress: func(app.Context) { f.OnStep(row.Inputs) },
		}
	}
	return app.Tr().Body(
		app.Th().Attr("scope", "row").Body(
			name,
			app.Span().DataSet("label", words.Text("findings.input")).Body(widget.Code(python.Reprs(row.Inputs))),
		),
		app.Td().DataSet("label", words.Text("findings.expected")).Body(widget.Code(python.Repr(row.Expected))),
		app.Td().DataSet("label", words.Text("findings.actual")).Body(
			widget.When(row.Reached || row.Halted, func() app.UI { return mark(row.Right) }),
			widget.Say(row.Actual()),
			widget.When(!row.Broken.Empty(), func() app.UI { return app.Div().Text(words.Text("findings.breaks")) }),
		),
	)
}
