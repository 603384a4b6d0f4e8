// Package timeline shows one job: each call, decision and wait, and the ending.
package timeline

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/chart"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// Compare shows the reference's run, and beside it the student's if there is one.
func Compare(reference, own sim.Timeline) app.UI {
	longest := 1.0
	for _, run := range []sim.Timeline{reference, own} {
		for _, call := range run {
			longest = max(longest, call.Wait)
		}
	}
	columns := []app.UI{column("reference", "The reference", reference, longest)}
	if own != nil {
		columns = append(columns, column("own", "Your code", own, longest))
	}
	return app.Div().Body(
		app.Div().Class("timelines").Body(columns...),
		app.P().Class("timeline-summary").Text(Summary(reference, own)),
	)
}

// Summary says how the job ended, and where the student's run first differs.
func Summary(reference, own sim.Timeline) string {
	if own == nil {
		return "The reference ends in " + ending(reference) + "."
	}
	start := "Your code ends in " + ending(own) + "."
	if own.CutOff() {
		start = fmt.Sprintf("Your code still said “retry” after %d calls, so it was cut off. A policy must end.", len(own))
	}
	for i := range min(len(own), len(reference)) {
		switch got, want := own[i], reference[i]; {
		case got.Decision != want.Decision:
			return fmt.Sprintf("%s After call %d it says “%s”, and the reference says “%s”.", start, i+1, got.Decision, want.Decision)
		case got.Wait != want.Wait:
			return fmt.Sprintf("%s After call %d it waits %s, and the reference waits %s.", start, i+1, Seconds(got.Wait), Seconds(want.Wait))
		}
	}
	return start + " Its decisions and waits match the reference."
}

func ending(run sim.Timeline) string {
	return fmt.Sprintf("“%s” after %s and %s", run.Ending(), words.Text("count.calls", "count", len(run)), Seconds(run[len(run)-1].At))
}

// Seconds writes a length of time.
func Seconds(value float64) string {
	if value >= sim.LongestWait {
		return "a day or more"
	}
	return chart.Number(value, 2) + " s"
}

const noFinalState = "no final state"

var endings = map[string]string{
	policy.Done:       "✓ Done",
	policy.Review:     "? Sent for review",
	policy.DeadLetter: "✕ In the dead-letter queue",
	policy.Retry:      "! Cut off: it never ends",
	noFinalState:      "! No final state",
}

func column(whose, title string, run sim.Timeline, longest float64) app.UI {
	var calls []app.UI
	for i, call := range run {
		var wait app.UI
		if i < len(run)-1 || call.Wait > 0 {
			wait = app.Div().Class("timeline-wait").Body(app.Text("Wait "+Seconds(call.Wait)), chart.Bar(call.Wait, longest))
		}
		calls = append(calls, app.Li().Body(
			app.Div().Body(app.Strong().Text(fmt.Sprintf("Call %d ", i+1)), app.Small().Text("at "+Seconds(call.At))),
			app.Div().Class("timeline-step").Body(app.Code().Text(call.Outcome), app.Text(" "), app.Span().Text("→ "+call.Decision)),
			wait,
		))
	}
	return app.Div().Class("timeline", whose).DataSet("testid", "timeline-"+whose).DataSet("ending", run.Ending()).Body(
		app.P().Class("timeline-title").Text(title),
		app.Ol().Body(calls...),
		app.P().Class("timeline-ending").Text(endings[run.Ending()]),
	)
}
