package chart

import (
	"retrylab/checks"
	"retrylab/exercises/sim"
)

// Results charts what a simulation's strategies came to.
func Results(settings sim.Settings, results []sim.Result) *Curves {
	chart := &Curves{Unit: "s"}
	var note func(sim.Result) string
	for _, result := range results {
		chart.End = max(chart.End, RoundUp(result.Time))
	}
	switch settings.Scenario {
	case sim.Outage:
		chart.Title, chart.End, note = "Calls a second", sim.OutageEnd, recoveryNote
		chart.Level = Level{"capacity", float64(settings.Get(sim.OutageCapacity))}
		chart.Period = Period{"outage", sim.OutageStart, float64(sim.OutageStart + settings.Get(sim.OutageLength))}
	case sim.LostReply:
		chart.Title = "Double charges so far"
		note = func(r sim.Result) string { return checks.Count(r.DoubleCharged, "payment") }
	default:
		chart.Title, chart.Unit = "Calls made so far", "ms"
		note = func(r sim.Result) string { return Number(r.Calls, 0) + " in " + Number(r.Time, 0) + " ms" }
	}
	for _, result := range results {
		chart.Series = append(chart.Series, Series{result.Name, note(result), result.Own, result.Curve})
	}
	return chart
}

func recoveryNote(result sim.Result) string {
	if result.Never {
		return "does not recover"
	}
	return "recovers in " + Number(result.Time, 0) + " s"
}
