package practical

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"retrylab/app/learner/work"
	"retrylab/exercises/sim"
)

func TestOnlyARunThatShowsItTicksAStep(t *testing.T) {
	for _, test := range []struct {
		script string
		safe   bool
		want   work.ExperimentState
	}{
		{"temporary success", true, work.ExperimentState{SawRecovery: true}},
		{"rate_limit temporary success", true, work.ExperimentState{SawRecovery: true}},
		{"temporary temporary temporary success", true, work.ExperimentState{SawExhaustion: true}},
		{"temporary success", false, work.ExperimentState{SawUnsafe: true}},
		{"success temporary", true, work.ExperimentState{}},
		{"success", false, work.ExperimentState{}},
		{"validation", false, work.ExperimentState{}},
		{"temporary validation success", true, work.ExperimentState{}},
	} {
		run := sim.Script(strings.Fields(test.script), test.safe, sim.Reference())
		if got := afterSeeing(work.ExperimentState{}, run, test.safe); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s, safe %v: got %+v, want %+v", test.script, test.safe, got, test.want)
		}
	}
}

func TestAnImportedScriptIsMadeRunnable(t *testing.T) {
	if got := scriptOf(work.ExperimentState{Script: []string{"<b>"}}); !slices.Equal(got, recovery) {
		t.Errorf("got %v", got)
	}
	if got := scriptOf(work.ExperimentState{Script: slices.Repeat(exhaustion, 100)}); len(got) != maxScript {
		t.Errorf("got %d replies", len(got))
	}
}
