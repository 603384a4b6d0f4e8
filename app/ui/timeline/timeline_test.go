package timeline

import (
	"reflect"
	"strings"
	"testing"

	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
)

func TestSummaryClaimsOnlyWhatTheRunShows(t *testing.T) {
	right := sim.Reference()
	waits := func(backoff func(int) float64) sim.Functions {
		return sim.Functions{Escalate: right.Escalate, Backoff: backoff}
	}
	endless := sim.Functions{Backoff: right.Backoff, Escalate: func(string, int, bool) string { return policy.Retry }}
	const alone = "The reference ends in dead letter after 3 calls and 3 s."
	for _, test := range []struct {
		reply string
		own   sim.Functions
		want  string
	}{
		{policy.Temporary, sim.Functions{}, alone},
		{policy.Temporary, sim.Functions{Backoff: right.Backoff}, alone},
		{policy.Temporary, right, "its decisions and waits match the reference."},
		{policy.Success, right, "after 1 call and 0 s. In this run, its decisions match the reference."},
		{policy.Temporary, waits(nil), "its decisions match the reference. The waits are the reference’s"},
		{policy.Temporary, waits(func(n int) float64 { return float64(1 + 2*n) }), "After call 2 it waits 3 s, and"},
		{policy.Temporary, waits(func(int) float64 { return 1.001 }), "it waits 1.001 s, and the reference waits 1 s."},
		{policy.Temporary, endless, "cut off. A policy must end. After call 3 it says retry"},
	} {
		script := []string{test.reply}
		got := Summary(sim.Script(script, true, right), Run(script, true, test.own)).String()
		if !strings.Contains(got, test.want) {
			t.Errorf("got %q, want %q in it", got, test.want)
		}
	}
}

var (
	failure = policy.Step{Kind: policy.StepCall, Reply: policy.Temporary}
	second  = policy.Step{Kind: policy.StepWait, Seconds: 1}
)

func TestALoopThatDiffersIsNeverSaidToMatch(t *testing.T) {
	reference := sim.Script([]string{policy.Temporary}, true, sim.Reference())
	ends := policy.Step{Kind: policy.StepReturn, State: policy.DeadLetter}
	for name, steps := range map[string][]policy.Step{
		"waits first":      {second, failure, second, failure, second, second, failure, ends},
		"is cut off early": {failure, second, {Kind: policy.StepCutOff}},
		"returns no state": {failure, second, failure, second, second, failure, {Kind: policy.StepReturn}},
	} {
		if got := Summary(reference, FromSteps(steps)).String(); strings.Contains(got, "match") {
			t.Errorf("a loop that %s: %s", name, got)
		}
	}
}

func TestFromStepsKeepsAWaitAfterTheLastCall(t *testing.T) {
	returns := policy.Step{Kind: policy.StepReturn, State: policy.Retry}
	got := FromSteps([]policy.Step{failure, second, second, failure, second, returns}).Run
	want := sim.Timeline{
		{Outcome: policy.Temporary, Decision: policy.Retry, Wait: 2},
		{At: 2, Outcome: policy.Temporary, Decision: noFinalState, Wait: 1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := FromSteps([]policy.Step{second, returns}).Run; got != nil {
		t.Errorf("got %v for a loop that made no call", got)
	}
}
