package figure

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/chart"
	"retrylab/app/ui/timeline"
	"retrylab/app/ui/widget"
	"retrylab/checks/python"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// script is the replies and replay_safe that a job's two controls chose.
func script(chosen []python.Value) (replies []string, replaySafe bool) {
	for _, reply := range chosen[0].([]python.Value) {
		replies = append(replies, reply.(string))
	}
	return replies, chosen[1] == true
}

func jobs(chosen []python.Value, own timeline.Own, note words.Message) app.UI {
	replies, replaySafe := script(chosen)
	return app.Div().Body(
		app.P().Class("muted small").Text(words.Text("figure.last-repeats")),
		timeline.Compare(sim.Script(replies, replaySafe, sim.Reference()), own),
		app.P().Class("small").Body(widget.Say(note)),
	)
}

func drawRun(f *figure, chosen []python.Value) app.UI {
	replies, replaySafe := script(chosen)
	return jobs(chosen, timeline.Run(replies, replaySafe, f.own.Functions), words.Message{})
}

func drawDelivery(f *figure, chosen []python.Value) app.UI {
	call, ran := f.ownCall(chosen)
	if !ran {
		return jobs(chosen, timeline.Own{}, words.Message{})
	}
	contract, _ := policy.For(f.Lesson.ID)
	_, broken := contract.Audit(chosen, call.Trace)
	traced, err := policy.ReadTrace(call.Trace)
	if err != nil {
		return jobs(chosen, timeline.Own{}, broken)
	}
	return jobs(chosen, timeline.FromSteps(traced[0]), broken)
}

func drawOutage(f *figure, chosen []python.Value) app.UI {
	if f.drawn == nil {
		// The slider stays in range.
		settings, _ := sim.Outage.Defaults().With(sim.OutageClients, python.Repr(chosen[0]))
		f.drawn = chart.Results(settings, sim.Run(settings, f.own.Functions, "backoff", "jitter", "your-jitter"))
	}
	// go-app mounts what it is given, so it gets a copy.
	curves := *f.drawn
	return &curves
}

// The budget's figure follows this many calls.
const budgetCalls = 40

func drawTokens(f *figure, chosen []python.Value) app.UI {
	failures := int(chosen[0].(int64))
	curves := &chart.Curves{
		Title: words.New("figure.tokens"), Unit: chart.Calls, End: budgetCalls,
		Level:  chart.Level{Name: words.New("figure.retries-stop"), Value: policy.MaxTokens / 2},
		Period: chart.Period{Name: words.New("figure.failures-first"), From: 1, To: float64(1 + failures)},
		Series: []chart.Series{tokens(words.New("figure.the-reference"), policy.Budget, failures)},
	}
	if budget := f.own.Functions.Budget; budget != nil {
		curves.Series = append(curves.Series, tokens(words.New("figure.your-code"), budget, failures))
		curves.Series[1].Own = true
	}
	return curves
}

func tokens(name words.Message, budget func(int, string) (int, bool), failures int) chart.Series {
	left, allowed := policy.MaxTokens, 0
	curve := sim.Curve{{Value: policy.MaxTokens}}
	for call := 1; call <= budgetCalls; call++ {
		outcome, mayRetry := policy.Success, false
		if call <= failures {
			outcome = policy.Temporary
		}
		if left, mayRetry = budget(left, outcome); mayRetry {
			allowed++
		}
		curve = append(curve, sim.Point{Time: float64(call), Value: float64(left)})
	}
	return chart.Series{Name: name, Note: words.New("figure.allows", "count", allowed), Curve: curve}
}
