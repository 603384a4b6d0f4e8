package lesson

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui"
	"retrylab/checks"
	"retrylab/checks/python"
)

func (p *Practice) verdictState() string {
	switch {
	case p.checking.Running():
		return "running"
	case !p.current():
		return "idle"
	case p.verdict.Passed:
		return "pass"
	default:
		return "fail"
	}
}

// verdictView keeps a failure on show while the student mends it.
func (p *Practice) verdictView() app.UI {
	state, verdict := p.verdictState(), p.verdict
	shown := verdict != nil && (state != "idle" || !verdict.Passed) && p.checking.Err == nil
	return app.Div().Class("verdict").DataSet("testid", "verdict").DataSet("state", state).Body(
		app.Div().ID("verdict-head").Role("status").Body(
			p.headline(state, shown),
			ui.When(shown && !verdict.Passed, p.failure),
		),
		ui.When(shown && verdict.Passed, p.success),
		ui.When(shown && len(verdict.Notes) > 0, func() app.UI { return app.P().Class("muted").Body(ui.Marked(strings.Join(verdict.Notes, " "))) }),
		ui.When(shown && verdict.Lead != nil, p.leadDetails),
		ui.When(shown && len(verdict.Named) > 0, p.namedCases),
	)
}

func (p *Practice) headline(state string, shown bool) app.UI {
	line := app.P().Class("headline")
	switch {
	case state == "running" || p.checking.Err != nil:
		return p.checking.Status(p.Lab.Python, "Checking…")
	case state == "pass":
		return line.Body(ui.Mark(true, "Right"), app.Textf("Passed. All %d inputs give the right result.", p.verdict.Total))
	case state == "fail" && p.verdict.Lead != nil && !p.verdict.Halted:
		return line.Body(ui.Mark(false, "Wrong"), app.Textf("Not yet. %d of %d inputs are right.", p.verdict.Right, p.verdict.Total))
	case state == "fail":
		return line.Body(ui.Mark(false, "Wrong"), app.Text("Not yet."))
	case p.stopped:
		return app.P().Class("muted").Text("Stopped. You can change your code and try again.")
	case shown:
		return app.P().Class("muted").Text("Your code has changed. Check it again. This was the last result:")
	case p.Lab.Passed(p.Lesson.ID):
		return app.P().Class("muted").Text("You have finished this exercise before. Check tests the code as it is now.")
	default:
		return app.P().Class("muted").Text("Run shows what your code prints. Check tests it on many inputs.")
	}
}

func (p *Practice) success() app.UI {
	return app.P().Body(
		app.Text("Next, "), ui.Link(p.Lab, "#cases", "hunt bugs with your own cases"),
		app.Text(", then "), ui.Link(p.Lab, "#quiz", "take the quiz"), app.Text("."),
		app.Span().Hidden(p.Lesson.Figure == "").Body(
			app.Text(" You can also "), ui.Link(p.Lab, "#figure", "see your function at work"), app.Text("."),
		),
	)
}

func (p *Practice) failure() app.UI {
	verdict := p.verdict
	var onFix func(app.Context, string)
	if p.current() {
		onFix = func(ctx app.Context, code string) {
			p.draft().set(code)
			p.check(ctx)
		}
	}
	return app.Div().Body(
		ui.When(verdict.Lead != nil, func() app.UI { return leadSentence(p.Lab.Judge(p.Lesson.ID), verdict.Lead) }),
		ui.When(verdict.Difference != "", func() app.UI { return app.P().Body(ui.Marked(verdict.Difference)) }),
		ui.When(verdict.Problem != nil, func() app.UI { return ui.Problem(p.Lab, verdict.Problem, onFix) }),
		ui.When(verdict.Mistake != nil, func() app.UI {
			title := verdict.Mistake.Title + ". "
			if verdict.Partly {
				title = "Part of it may be this: " + title
			}
			return app.P().Class("mistake").DataSet("mistake", verdict.Mistake.ID).Body(
				app.Strong().Body(ui.Marked(title)), ui.Marked(verdict.Mistake.Message))
		}),
	)
}

func leadSentence(judge *checks.Judge, lead *checks.Row) app.UI {
	call, expected := ui.Code(judge.Label(lead.Inputs)), ui.Code(python.Repr(lead.Expected))
	switch {
	case lead.Broken != "":
		return app.P().Body(app.Text("With "), call, app.Text(": "), ui.Marked(lead.Broken))
	case lead.Returned():
		return app.P().Body(call, app.Text(" should return "), expected, app.Text(", but yours returned "), ui.Code(lead.Actual()), app.Text("."))
	default:
		return app.P().Body(call, app.Text(" should return "), expected, app.Text(", but yours did not get that far."))
	}
}

func (p *Practice) leadDetails() app.UI {
	lead := p.verdict.Lead
	return app.Div().Body(
		labelled("Your function printed", lead.Printed != "", ui.Output(&python.Result{Output: lead.Printed})),
		traceList(lead.Steps),
		app.Div().Class("row").Body(&ui.Button{Label: "Step through this input", TestID: "step", OnPress: func(app.Context) { p.step(lead.Inputs) }}),
	)
}

// traceList tells what a driver saw the function do.
func traceList(steps []string) app.UI {
	return ui.When(len(steps) > 0, func() app.UI {
		items := make([]app.UI, len(steps))
		for i, step := range steps {
			items[i] = app.Li().Body(ui.Marked(step))
		}
		return app.Ol().Class("small").Aria("label", "What your function did").Body(items...)
	})
}

func (p *Practice) namedCases() app.UI {
	verdict := p.verdict
	var rows []app.UI
	allRight := true
	for _, row := range verdict.Named {
		allRight = allRight && row.Right
		words := "Wrong"
		if row.Right {
			words = "Right"
		}
		rows = append(rows, app.Tr().Body(
			app.Th().Attr("scope", "row").Body(
				&ui.Button{Label: row.Name, Name: row.Name + ": step through", Class: "case-name", OnPress: func(app.Context) { p.step(row.Inputs) }},
				app.Span().DataSet("label", "Input").Body(ui.Code(python.Reprs(row.Inputs))),
			),
			app.Td().DataSet("label", "Expected").Body(ui.Code(python.Repr(row.Expected))),
			app.Td().DataSet("label", "Actual").Body(
				ui.When(row.Reached || row.Halted, func() app.UI { return ui.Mark(row.Right, words) }),
				ui.Code(row.Actual()),
				ui.When(row.Broken != "", func() app.UI { return app.Div().Text("breaks a rule") }),
			),
		))
	}
	caption := fmt.Sprintf("%d of the %d inputs. Choose a name to step through it.", len(rows), verdict.Total)
	if allRight && !verdict.Passed {
		caption = "These cases are right, but your function must follow the rule for every input."
	}
	return app.Table().Class("named").Body(
		app.Caption().Text(caption),
		app.THead().Body(app.Tr().Body(column("Input"), column("Expected"), column("Actual"))),
		app.TBody().Body(rows...),
	)
}

func column(title string) app.UI {
	return app.Th().Attr("scope", "col").Text(title)
}
