package checks

import (
	"errors"
	"strings"
	"testing"

	"retrylab/checks/python"
	"retrylab/exercises/pyvalue"
)

// after is right for a number of calls, and then gives result.
func after(calls int, result any) func(int) solver {
	return func(int) solver {
		made := 0
		return func(attempt int) any {
			if made++; made > calls {
				return result
			}
			return backoff(attempt)
		}
	}
}

func TestVerdicts(t *testing.T) {
	chance := func(seed int) solver {
		return func(int) any {
			seed++
			return seed
		}
	}
	leans := func(int) solver {
		made := map[int]bool{-1: true}
		return func(attempt int) any {
			if attempt < 5 && !made[attempt-1] {
				return raise("KeyError")
			}
			made[attempt] = true
			return backoff(attempt)
		}
	}
	for name, test := range map[string]struct {
		program                  func(int) solver
		summary, lead, diagnosis string
	}{
		"right":       {except(nil), "Passed all 8 inputs.", "", ""},
		"not Python":  {nil, "Python cannot read your code.", "", ""},
		"wrong":       {except(map[int]any{6: 1, 3: 1}), "6 of 8 inputs right.", "3", ""},
		"True for 1":  {except(map[int]any{0: true}), "7 of 8 inputs right.", "0", ""},
		"an error":    {except(map[int]any{2: raise("KeyError")}), "Your code stopped with an error.", "2", ""},
		"a mistake":   {except(map[int]any{0: 0}), "7 of 8 inputs right. No wait.", "0", "No wait. It rushes."},
		"some of one": {except(map[int]any{5: 32, 6: 64}), "6 of 8 inputs right.", "5", ""},
		"one and more": {
			except(map[int]any{0: 0, 3: 1}), "6 of 8 inputs right.", "0",
			"Part of it may be this: No wait. It rushes.",
		},
		"one, later": {except(map[int]any{2: 1, 5: 32, 6: 64, 7: 128}), "4 of 8 inputs right.", "2", ""},
		"a constant": {after(0, 0), "0 of 8 inputs right.", "0", ""},
		"a runaway": {except(map[int]any{3: halt(python.TimedOut)}), "Your code ran too long, and was stopped.", "3",
			""},
		"wrong, then killed": {
			except(map[int]any{1: 0, 3: kill{}}),
			"2 of 8 inputs right. On a later input your code did not finish.", "1", "",
		},
		"right only once":     {after(8, 0), "Your solve remembers earlier calls.", "", ""},
		"right only at first": {after(1, 1), "Your solve remembers earlier calls.", "", ""},
		"halts when repeated": {after(8, halt(python.TimedOut)), "Your code ran too long, and was stopped.", "", ""},
		"right only in order": {leans, "Your solve remembers earlier calls.", "", ""},
		"chance":              {chance, "Your solve depends on chance, or on the clock.", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			judge, sandbox := fakeJudge(t, test.program)
			verdict, err := judge.Check(t.Context(), sandbox, "mine")
			if err != nil {
				t.Fatal(err)
			}
			lead := ""
			if verdict.Lead != nil {
				lead = python.Reprs(verdict.Lead.Inputs)
			}
			got := [3]string{verdict.Summary().String(), lead, verdict.Diagnosis().String()}
			if got != [3]string{test.summary, test.lead, test.diagnosis} || verdict.Passed != (name == "right") {
				t.Errorf("got %q, passed=%t", got, verdict.Passed)
			}
		})
	}
}

func TestAPassCostsTwoJobs(t *testing.T) {
	judge, sandbox := fakeJudge(t, except(nil))
	if verdict, err := judge.Check(t.Context(), sandbox, "mine"); err != nil || !verdict.Passed || sandbox.jobs != 2 {
		t.Errorf("%d jobs, %v", sandbox.jobs, err)
	}
}

func TestASandboxThatFailsGivesNoVerdict(t *testing.T) {
	judge, sandbox := fakeJudge(t, except(nil))
	sandbox.err = errors.New("stopped")
	if verdict, err := judge.Check(t.Context(), sandbox, "mine"); verdict != nil || !errors.Is(err, sandbox.err) {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestARepairIsKeptOnlyIfItHelps(t *testing.T) {
	judge, sandbox := fakeJudge(t, except(nil))
	for code, want := range map[string]bool{"\ufeffmine": true, "\ufeffother": false, "mine": false} {
		verdict, err := judge.Check(t.Context(), sandbox, code)
		if err != nil || (verdict.Repaired != nil) != want || verdict.Passed != strings.HasSuffix(code, "mine") {
			t.Errorf("%q: %+v, %v", code, verdict, err)
		}
	}
}

func TestDifferences(t *testing.T) {
	pair := func(items ...any) python.Value { return pyvalue.Tuple(items) }
	for _, test := range []struct {
		expected, actual python.Value
		want             string
	}{
		{"retry", "retry ", "extra space at the end"},
		{"retry", " retry", "extra space at the start"},
		{"retry", "Retry", "capital letters"},
		{"dead letter", "dead_letter", "spaces, marks and capitals"},
		{"retry", "stop", ""},
		{int64(8), 7.5, ""},
		{int64(8), "8", "You returned text (str), but the result must be a number. Quotes"},
		{"retry", pair("retry"), "A comma after a value"},
		{pair(int64(1), true), pair(int64(1)), "has 1 item, but it needs 2"},
		{pair(int64(1), true), pair(int64(1), "True"), "Item 2 differs. You returned text"},
	} {
		got := valueDifference(test.expected, test.actual).String()
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
