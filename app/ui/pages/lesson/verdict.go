package lesson

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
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
			widget.When(shown && !verdict.Passed, p.failure),
		),
		widget.When(shown && verdict.Passed, p.success),
		widget.When(shown && len(verdict.Notes) > 0, func() app.UI { return app.P().Class("muted").Body(widget.Say(checks.Sentences(verdict.Notes...))) }),
		widget.When(shown && verdict.Lead != nil, p.leadDetails),
		widget.When(shown && len(verdict.Named) > 0, p.namedCases),
	)
}

func (p *Practice) headline(state string, shown bool) app.UI {
	line := app.P().Class("headline")
	switch {
	case state == "running" || p.checking.Err != nil:
		return p.checking.Status(p.Lab.Python, "Checking…")
	case state == "pass":
		return line.Body(widget.Mark(true, "Right"), app.Textf("Passed. All %d inputs give the right result.", p.verdict.Total))
	case state == "fail" && p.verdict.Lead != nil && !p.verdict.Halted:
		return line.Body(widget.Mark(false, "Wrong"), app.Textf("Not yet. %d of %d inputs are right.", p.verdict.Right, p.verdict.Total))
	case state == "fail":
		return line.Body(widget.Mark(false, "Wrong"), app.Text("Not yet."))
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
		app.Text("Next, "), widget.Link(p.Lab, "#cases", "hunt bugs with your own cases"),
		app.Text(", then "), widget.Link(p.Lab, "#quiz", "take the quiz"), app.Text("."),
		app.Span().Hidden(p.Lesson.Figure == "").Body(
			app.Text(" You can also "), widget.Link(p.Lab, "#figure", "see your function at work"), app.Text("."),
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
		widget.When(verdict.Lead != nil, func() app.UI { return leadSentence(p.Lab.Judge(p.Lesson.ID), verdict.Lead) }),
		widget.When(!verdict.Difference.Empty(), func() app.UI { return app.P().Body(widget.Say(verdict.Difference)) }),
		widget.When(verdict.Problem != nil, func() app.UI { return widget.Problem(p.Lab, verdict.Problem, onFix) }),
		widget.When(verdict.Mistake != nil, func() app.UI {
			title := verdict.Mistake.Title + ". "
			if verdict.Partly {
				title = "Part of it may be this: " + title
			}
			return app.P().Class("mistake").DataSet("mistake", verdict.Mistake.ID).Body(
				app.Strong().Body(widget.Marked(title)), widget.Marked(verdict.Mistake.Message))
		}),
	)
}

func leadSentence(judge *checks.Judge, lead *checks.Row) app.UI {
	call, expected := widget.Code(judge.Label(lead.Inputs)), widget.Code(python.Repr(lead.Expected))
	switch {
	case !lead.Broken.Empty():
		return app.P().Body(app.Text("With "), call, app.Text(": "), widget.Say(lead.Broken))
	case lead.Returned():
		return app.P().Body(call, app.Text(" should return "), expected, app.Text(", but yours returned "), widget.Say(lead.Actual()), app.Text("."))
	default:
		return app.P().Body(call, app.Text(" should return "), expected, app.Text(", but yours did not get that far."))
	}
}

func (p *Practice) leadDetails() app.UI {
	lead := p.verdict.Lead
	return app.Div().Body(
		labelled("Your function printed", lead.Printed != "", widget.Output(&python.Result{Output: lead.Printed})),
		traceList(lead.Steps),
		app.Div().Class("row").Body(&widget.Button{Label: "Step through this input", TestID: "step", OnPress: func(app.Context) { p.step(lead.Inputs) }}),
	)
}

// traceList tells what a driver saw the function do.
func traceList(steps []words.Message) app.UI {
	return widget.When(len(steps) > 0, func() app.UI {
		items := make([]app.UI, len(steps))
		for i, step := range steps {
			items[i] = app.Li().Body(widget.Say(step))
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
				&widget.Button{Label: row.Name, Name: row.Name + ": step through", Class: "case-name", OnPress: func(app.Context) { p.step(row.Inputs) }},
				app.Span().DataSet("label", "Input").Body(widget.Code(python.Reprs(row.Inputs))),
			),
			app.Td().DataSet("label", "Expected").Body(widget.Code(python.Repr(row.Expected))),
			app.Td().DataSet("label", "Actual").Body(
				widget.When(row.Reached || row.Halted, func() app.UI { return widget.Mark(row.Right, words) }),
				widget.Say(row.Actual()),
				widget.When(!row.Broken.Empty(), func() app.UI { return app.Div().Text("breaks a rule") }),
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
