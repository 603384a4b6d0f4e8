// Package timeline shows one job: each call, decision and wait, and the ending.
package timeline

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/chart"
	"retrylab/app/ui/widget"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// A run of more than mostShown calls is shown as its first few and its last.
const (
	mostShown  = 5
	firstShown = 3
)

// Compare shows the reference's run, and beside it the student's if there is one.
func Compare(reference sim.Timeline, own Own) app.UI {
	longest := 1.0
	for _, run := range []sim.Timeline{reference, own.Run} {
		for _, call := range run {
			longest = max(longest, call.Wait)
		}
	}
	columns := []app.UI{column("reference", words.New("timeline.reference"), reference, longest)}
	if own.Run != nil {
		columns = append(columns, column("own", words.New("timeline.own"), own.Run, longest))
	}
	return app.Div().Body(
		app.Div().Class("timelines").Body(columns...),
		app.P().Class("timeline-summary").Body(widget.Say(Summary(reference, own))),
	)
}

var endings = map[string]words.Message{
	policy.Done:       words.New("timeline.done"),
	policy.Review:     words.New("timeline.review"),
	policy.DeadLetter: words.New("timeline.dead-letter"),
	policy.Retry:      words.New("timeline.cut-off"),
	noFinalState:      words.New("timeline.no-state"),
}

func column(whose string, title words.Message, run sim.Timeline, longest float64) app.UI {
	var calls []app.UI
	for i := range run {
		switch {
		case len(run) <= mostShown || i < firstShown || i == len(run)-1:
			calls = append(calls, call(run, i, longest))
		case i == firstShown:
			more := widget.T("timeline.more", "count", len(run)-firstShown-1)
			calls = append(calls, app.Li().Class("muted").Body(more))
		}
	}
	return app.Div().Class("timeline", whose).DataSet("testid", "timeline-"+whose).DataSet("ending", run.Ending()).Body(
		app.P().Class("timeline-title").Body(widget.Say(title)),
		app.Ol().Body(calls...),
		app.P().Class("timeline-ending").Body(widget.Say(endings[run.Ending()])),
	)
}

func call(run sim.Timeline, i int, longest float64) app.UI {
	made := run[i]
	return app.Li().Body(
		app.Div().Class("timeline-call").Body(widget.T("timeline.call", "number", i+1, "time", Seconds(made.At))),
		app.Div().Class("timeline-step").Dir("ltr").Attr("translate", "no").Body(
			widget.Code(made.Outcome), app.Text(" "), app.Span().Text("→ "+made.Decision),
		),
		widget.When(i < len(run)-1 || made.Wait > 0, func() app.UI {
			return app.Div().Class("timeline-wait").Body(
				widget.T("timeline.wait", "time", Seconds(made.Wait)), chart.Bar(made.Wait, longest),
			)
		}),
	)
}
