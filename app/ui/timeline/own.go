package timeline

import (
	"slices"

	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
)

// Functions completes a student's policy with the reference, and says so if it had to.
func Functions(own sim.Functions) (complete sim.Functions, note string) {
	reference := sim.Reference()
	switch {
	case own.Backoff == nil && own.Escalate == nil:
		return reference, ""
	case own.Backoff == nil:
		own.Backoff, note = reference.Backoff, "The decisions are yours, from lesson 3. The waits are the reference’s."
	case own.Escalate == nil:
		own.Escalate, note = reference.Escalate, "The waits are yours, from lesson 1. The decisions are the reference’s."
	}
	return own, note
}

// FromSteps lays out what a student's own retry loop did. It is nil if the loop made no call.
func FromSteps(steps []policy.Step) sim.Timeline {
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
	return run
}
