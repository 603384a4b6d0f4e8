package e2e

import (
	"os"
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
	"retrylab/exercises/source"
)

func TestExperimentStepsTickOnlyWhenDone(t *testing.T) {
	p := browsertest.Open(t, "practical")
	const toDo, done = `.step[data-state="todo"]`, `.step[data-state="done"]`
	p.Click(testID("run-recovery"))
	p.WaitText(toDo, "ends in done after 2 calls and 1 s")
	p.WaitText(testID("step-status"), "Run three failures in a row.")
	p.Click(testID("run-exhaustion"))
	p.WaitText(done, "ends in dead letter after 3 calls and 3 s")
	if p.Count(testID("timeline-own")) != 0 {
		t.Error("the starter is shown as the student's policy")
	}
	p.Click(testID("own-script"))
	choose(p, "#reply-2", "validation")
	p.Wait(`!document.querySelector(".timeline")`) // It was of another script.
	p.Click(testID("run-script"))
	p.WaitText(done, "ends in review after 2 calls")

	p.Click(testID("step-predict"))
	if text := p.Text(stepOnShow("predict")); strings.Contains(text, "dead letter") {
		t.Errorf("the prediction is answered beside its question:\n%s", text)
	}
	p.Click(testID("step-unsafe"))
	p.Click(testID("run-safe"))
	p.WaitText(toDo, "ends in done after 2 calls")
	p.Click(testID("run-unsafe"))
	p.WaitText(done, "ends in review after 1 call and 0 s")
}

func TestExperimentRunsTheStudentsPolicy(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor("def solve(attempt):\n    return 5 + attempt\n")
	p.Go("practical")
	for _, test := range []struct {
		body, want string
		shown      bool
	}{
		{"return 'retry' if attempts < 3 else 'dead letter'", "waits 5 s, and the reference waits 1 s", true},
		{"print('retry')", "returned None, but the simulation needs one of", false},
		{"while True: pass", "Your code ran too long", false},
		{"return 'retry'", "after 20 calls, so it was cut off", true},
	} {
		p.Click(testID("step-function"))
		p.SetEditor("def solve(outcome, attempts, replay_safe):\n    " + test.body + "\n")
		p.Click(testID("step-simulate"))
		p.Click(testID("run-exhaustion"))
		p.WaitText(stepOnShow("simulate"), test.want)
		if shown := p.Count(testID("timeline-own")) > 0; shown != test.shown {
			t.Errorf("%s: a run of the student's code is shown: %v", test.body, shown)
		}
	}
	p.Resize(320, 640)
	p.FitsWidth()
}

func TestEveryFigureShowsTheStudentsFunctionOnRequest(t *testing.T) {
	lessons, _, err := source.Load(os.DirFS("../../../exercises"))
	if err != nil {
		t.Fatal(err)
	}
	figure := browsertest.ID("figure") + " "
	const own = ":is(.own, .mark, [data-testid=ledger-own])"
	agreement := map[string]string{
		"waits": "1 s", "run": "match the reference", "deliver": "match the reference",
		"jitter": "Your jitter", "budget": "allows a retry 4 times",
	}
	p := browsertest.OpenBlank(t)
	p.Resize(320, 640)
	for _, lesson := range lessons {
		if lesson.Figure == "" {
			continue
		}
		p.Go(lesson.ID)
		p.SetEditor(lesson.Exercise.Solution.Source)
		p.WaitFor(figure + browsertest.ID("run-own") + ":not([hidden])")
		if p.Count(figure+own) != 0 {
			t.Errorf("%s: the student's code ran by itself", lesson.ID)
		}
		p.Click(figure + browsertest.ID("run-own"))
		p.WaitFor(figure + own)
		p.WaitText(figure, agreement[lesson.Figure])
		if p.Count(figure+".bad") != 0 {
			t.Errorf("%s: the solution differs from the reference: %s", lesson.ID, p.Text(figure))
		}
		p.FitsWidth()
	}
}

func TestAFigureMarksWhereTheStudentDiffers(t *testing.T) {
	p := browsertest.Open(t, "classify")
	p.SetEditor("def solve(error, replay_safe):\n" +
		"    return 'retry' if error in ('temporary', 'rate_limit') and replay_safe else 'stop'\n")
	p.Click(browsertest.ID("run-own"))
	p.Wait(`document.querySelectorAll(".answers .mark.good").length === 5`)
	choose(p, "#figure-control-1", "1")
	p.Wait(`document.querySelectorAll(".answers .mark.bad").length === 2`)
	fitsAndIsAccessible(p)
}
