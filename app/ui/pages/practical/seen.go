package practical

import (
	"slices"

	"retrylab/app/learner/work"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
)

// maxScript is how many replies a script may list.
const maxScript = 10

var (
	recovery   = []string{policy.Temporary, policy.Success}
	exhaustion = []string{policy.Temporary, policy.Temporary, policy.Temporary}
)

// scriptOf is the saved script. An imported one may hold anything, so it is trimmed to what can run.
func scriptOf(state work.ExperimentState) []string {
	unknown := func(outcome string) bool { return !slices.Contains(sim.Outcomes, outcome) }
	script := slices.DeleteFunc(slices.Clone(state.Script), unknown)
	if len(script) == 0 {
		return slices.Clone(recovery)
	}
	return script[:min(len(script), maxScript)]
}

// afterSeeing records what a run of the reference showed. It goes by the calls
// that were really made, so a script of the student's own counts too.
func afterSeeing(state work.ExperimentState, run sim.Timeline, replaySafe bool) work.ExperimentState {
	switch {
	case !policy.Retryable(run[0].Outcome):
	case !replaySafe:
		state.SawUnsafe = true
	case run.Ending() == policy.Done:
		state.SawRecovery = true
	case run.Ending() == policy.DeadLetter:
		state.SawExhaustion = true
	}
	return state
}
