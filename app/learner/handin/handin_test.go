package handin

import (
	"slices"
	"strings"
	"testing"

	"retrylab/app/learner/work"
)

func TestEachStepIsDoneOnlyByItsOwnWork(t *testing.T) {
	w := work.New()
	filled := func(kind string) work.Case { return work.Case{Kind: kind, Inputs: []string{`""`}, Expected: "1"} }
	cases := []work.Case{
		filled(work.Normal), filled(work.Empty), {Kind: work.Failure, Inputs: []string{" "}},
		{Kind: work.Failure, Inputs: []string{"temporary"}, Expected: `"retry"`},
	}
	for _, move := range []struct {
		do   func()
		want string
	}{
		{func() { work.Experiment.Set(w, work.ExperimentState{SawRecovery: true, SawUnsafe: true}) }, "---4-"},
		{func() { work.Experiment.Set(w, work.ExperimentState{SawRecovery: true, SawExhaustion: true}) }, "1----"},
		{func() { work.ExampleRan(PracticalLesson).Set(w, true); work.Prediction(PracticalLesson).Set(w, " ") }, "1----"},
		{func() { work.Prediction(PracticalLesson).Set(w, "two calls") }, "12---"},
		{func() { work.Code(PracticalLesson).Set(w, "a"); work.PassedCode(PracticalLesson).Set(w, "a") }, "12---"},
		{func() { work.Cases(PracticalLesson).Set(w, cases) }, "12---"},
		{func() { work.Cases(PracticalLesson).Set(w, append(cases, filled(work.Failure))) }, "123--"},
		{func() { work.Code(PracticalLesson).Set(w, "b") }, "12---"},
		{func() { work.Observations.Set(w, "a"); work.Limitation.Set(w, "b") }, "12---"},
		{func() { work.NotebookSaved.Set(w, true) }, "12--5"},
	} {
		move.do()
		got := []byte("-----")
		for i, step := range Steps(w) {
			if step.Done() {
				got[i] = byte('1' + i)
			}
		}
		if string(got) != move.want {
			t.Fatalf("got %s, want %s", got, move.want)
		}
	}
}

func TestDiff(t *testing.T) {
	change := work.Change{Before: work.Attempt{Code: "a\nb\n"}, After: work.Attempt{Code: "a\nc"}}
	if got := Diff(change); !slices.Equal(got, []string{" a", "-b", "+c"}) {
		t.Errorf("got %q", got)
	}
	lines := func(letters string) work.Attempt {
		return work.Attempt{Code: strings.Join(strings.Split(letters, ""), "\n")}
	}
	long := Diff(work.Change{Before: lines("abcdXefghijkYlmno"), After: lines("abcdefghijkZlmno")})
	if got, want := strings.Join(long, ""), " b c d-X e f g … i j k-Y+Z l m n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
