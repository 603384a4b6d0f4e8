package timeline

import (
	"retrylab/checks"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// noFinalState is the decision of a loop that returned something else.
const noFinalState = "?"

// Summary says how the job ended, and where the student's run first differs. It speaks of this run alone.
func Summary(reference sim.Timeline, own Own) words.Message {
	if own.Run == nil {
		return words.New("timeline.reference-ends", "state", reference.Ending(), "count", len(reference),
			"time", Seconds(reference[len(reference)-1].At))
	}
	var borrowed words.Message
	if own.BorrowedWaits && len(own.Run) > 1 {
		borrowed = words.New("timeline.borrowed")
	}
	return checks.Sentences(ownEnding(own.Run), comparison(reference, own), borrowed)
}

func ownEnding(run sim.Timeline) words.Message {
	switch run.Ending() {
	case policy.Retry:
		return words.New("timeline.own-cut-off", "count", len(run))
	case noFinalState:
		return words.New("timeline.own-no-state", "count", len(run))
	default:
		return words.New("timeline.own-ends", "state", run.Ending(), "count", len(run),
			"time", Seconds(run[len(run)-1].At))
	}
}

func comparison(reference sim.Timeline, own Own) words.Message {
	if own.Run[0].At != reference[0].At {
		return words.New("timeline.waits-first", "time", Seconds(own.Run[0].At))
	}
	for i := range min(len(own.Run), len(reference)) {
		switch got, want := own.Run[i], reference[i]; {
		case got.Decision == noFinalState:
			return words.New("timeline.reference-says", "number", i+1, "want", want.Decision)
		case got.Decision != want.Decision:
			return words.New("timeline.other-decision", "number", i+1, "got", got.Decision, "want", want.Decision)
		case got.Wait != want.Wait:
			return words.New("timeline.other-wait", "number", i+1, "got", Seconds(got.Wait), "want", Seconds(want.Wait))
		}
	}
	switch {
	case len(own.Run) != len(reference):
		return words.Message{}
	case own.BorrowedWaits || len(own.Run) == 1:
		return words.New("timeline.same-decisions")
	default:
		return words.New("timeline.same")
	}
}

// Seconds says a length of time.
func Seconds(value float64) words.Message {
	if value >= sim.LongestWait {
		return words.New("timeline.a-day")
	}
	return words.New("chart.seconds", "time", value)
}
