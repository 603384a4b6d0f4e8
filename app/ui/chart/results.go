package chart

import (
	"math"

	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// Results charts what a simulation's strategies came to.
func Results(settings sim.Settings, results []sim.Result) *Curves {
	chart := &Curves{}
	var note func(sim.Result) words.Message
	for _, result := range results {
		chart.End = max(chart.End, RoundUp(result.Time))
	}
	switch settings.Scenario {
	case sim.Outage:
		chart.Title, chart.End, note = words.New("chart.calls-a-second"), sim.OutageEnd, recoveryNote
		chart.Level = Level{words.New("chart.capacity"), float64(settings.Get(sim.OutageCapacity))}
		end := sim.OutageStart + settings.Get(sim.OutageLength)
		chart.Period = Period{words.New("chart.outage"), sim.OutageStart, float64(end)}
	case sim.LostReply:
		chart.Title = words.New("chart.double-charges")
		note = func(r sim.Result) words.Message { return words.New("chart.payments", "count", r.DoubleCharged) }
	default:
		chart.Title, chart.Unit = words.New("chart.calls-so-far"), Milliseconds
		note = func(r sim.Result) words.Message {
			return words.New("chart.calls-in", "calls", math.Round(r.Calls), "time", math.Round(r.Time))
		}
	}
	for _, result := range results {
		chart.Series = append(chart.Series, Series{result.Name, note(result), result.Own, result.Curve})
	}
	return chart
}

func recoveryNote(result sim.Result) words.Message {
	if result.Never {
		return words.New("chart.no-recovery")
	}
	return words.New("chart.recovers", "time", math.Round(result.Time))
}
