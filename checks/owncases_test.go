package checks

import (
	"slices"
	"strings"
	"testing"

	"retrylab/checks/python"
)

func ownCases(text string) []OwnCase {
	var cases []OwnCase
	for _, pair := range strings.Fields(text) {
		input, expected, _ := strings.Cut(pair, "=")
		cases = append(cases, OwnCase{Inputs: []string{input}, Expected: expected})
	}
	return cases
}

func TestOwnCases(t *testing.T) {
	for name, test := range map[string]struct {
		program   func(int) solver
		cases     string
		standings []Standing
		tally     [3]int
		caught    int
	}{
		"each standing": {
			except(map[int]any{6: 64}), "0=1 6=30 2=5 6=64 -1=1 two=4",
			[]Standing{Agreed, CodeWrong, ExpectationWrong, BothWrong, Outside, Unreadable}, [3]int{1, 4, 0}, 2,
		},
		"a wrong expectation":  {except(nil), "0=0", []Standing{ExpectationWrong}, [3]int{0, 1, 0}, 0},
		"code that cannot run": {nil, "0=1 1=9", []Standing{Untried, ExpectationWrong}, [3]int{0, 0, 2}, 1},
		"a halt": {
			except(map[int]any{2: halt(python.TimedOut)}), "1=2 2=4 3=8",
			[]Standing{Agreed, CodeWrong, Untried}, [3]int{1, 2, 1}, 0,
		},
		"a kill": {
			except(map[int]any{2: kill{}}), "1=2 2=4 3=8",
			[]Standing{Agreed, CodeWrong, Untried}, [3]int{1, 2, 1}, 0,
		},
		"memory": {after(1, 1), "0=1 3=8", []Standing{Untried, Untried}, [3]int{0, 0, 2}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			judge, sandbox := fakeJudge(t, test.program)
			report, err := judge.TryCases(t.Context(), sandbox, "mine", ownCases(test.cases))
			if err != nil {
				t.Fatal(err)
			}
			var standings []Standing
			for _, row := range report.Rows {
				standings = append(standings, row.Standing)
			}
			agreed, graded, notRun := report.Tally()
			tally := [3]int{agreed, graded, notRun}
			if !slices.Equal(standings, test.standings) || tally != test.tally || len(report.Caught) != test.caught {
				t.Errorf("the standings are %v, the tally %v, and %d are caught", standings, tally, len(report.Caught))
			}
		})
	}
}

func TestTheMistakesRunOnceForEachInput(t *testing.T) {
	judge, sandbox := fakeJudge(t, except(nil))
	for _, step := range []struct {
		cases        string
		jobs, caught int
	}{{"0=1 1=2", 2, 1}, {"1=2", 1, 0}, {"0=1", 1, 1}, {"0=1 7=30", 2, 2}} {
		sandbox.jobs = 0
		report, err := judge.TryCases(t.Context(), sandbox, "mine", ownCases(step.cases))
		if err != nil || sandbox.jobs != step.jobs || len(report.Caught) != step.caught {
			t.Errorf("%s: %d jobs, %+v, %v", step.cases, sandbox.jobs, report, err)
		}
	}
}
