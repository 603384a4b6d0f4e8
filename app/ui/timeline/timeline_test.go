package timeline

import (
	"reflect"
	"strings"
	"testing"

	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
)

func TestSummaryNamesTheFirstDifference(t *testing.T) {
	run := func(f sim.Functions) sim.Timeline { return sim.Script([]string{policy.Temporary}, true, f) }
	slow, endless := sim.Reference(), sim.Reference()
	slow.Backoff = func(attempt int) float64 { return float64(1 + 2*attempt) }
	endless.Escalate = func(string, int, bool) string { return policy.Retry }
	for want, own := range map[string]sim.Timeline{
		"The reference ends in “dead letter” after 3 calls and 3 s.": nil,
		"waits match the reference":                                  run(sim.Reference()),
		"After call 2 it waits 3 s, and the reference waits 2 s.":    run(slow),
		"cut off. A policy must end. After call 3 it says “retry”":   run(endless),
	} {
		if got := Summary(run(sim.Reference()), own); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestFromStepsKeepsAWaitAfterTheLastCall(t *testing.T) {
	call, wait := policy.Step{Kind: policy.StepCall, Reply: policy.Temporary}, policy.Step{Kind: policy.StepWait, Seconds: 1}
	got := FromSteps([]policy.Step{call, wait, wait, call, wait, {Kind: policy.StepReturn, State: policy.Retry}})
	want := sim.Timeline{
		{Outcome: policy.Temporary, Decision: policy.Retry, Wait: 2},
		{At: 2, Outcome: policy.Temporary, Decision: noFinalState, Wait: 1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := FromSteps([]policy.Step{wait, {Kind: policy.StepReturn, State: policy.Done}}); got != nil {
		t.Errorf("got %v for a loop that made no call", got)
	}
}
