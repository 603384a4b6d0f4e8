package timeline

import (
	"slices"

	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
)

// Own is a run of the student's code. The zero Own is none.
type Own struct {
	Run           sim.Timeline
	BorrowedWaits bool // they are the reference's, as the student's lesson 1 gave none
}

// Run follows one job under the student's policy. Without their decisions there is no run of theirs.
func Run(outcomes []string, replaySafe bool, own sim.Functions) Own {
	if own.Escalate == nil {
		return Own{}
	}
	borrowed := own.Backoff == nil
	if borrowed {
		own.Backoff = sim.Reference().Backoff
	}
	return Own{sim.Script(outcomes, replaySafe, own), borrowed}
}

// FromSteps lays out what a student's own retry loop did. There is no run if the loop made no call.
func FromSteps(steps []policy.Step) Own {
	var run sim.Timeline
	now := 0.0
	for _, step := range steps {
		last := len(run) - 1
		switch {
		case step.Kind == policy.StepCall:
			run = append(run, sim.Call{At: now, Outcome: step.Reply, Decision: policy.Retry})
		case step.Kind == policy.StepWait:
			if now += step.Seconds; last >= 0 {
				run[last].Wait += step.Seconds
			}
		case step.Kind == policy.StepReturn && last >= 0:
			run[last].Decision = noFinalState
			if slices.Contains([]string{policy.Done, policy.Review, policy.DeadLetter}, step.State) {
				run[last].Decision = step.State
			}
		}
	}
	return Own{Run: run}
}
