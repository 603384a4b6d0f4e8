package e2e

import (
	"fmt"
	"os"
	"testing"

	"retrylab/app/test/browsertest"
	"retrylab/exercises/source"
)

func experimentStep(number int) string {
	return fmt.Sprintf("[data-testid=experiment-step]:nth-child(%d)", number)
}

func TestExperimentStepsTickOnlyWhenDone(t *testing.T) {
	p := browsertest.Open(t, "escalate")
	first, fourth := experimentStep(1), experimentStep(4)
	p.Click(browsertest.ID("run-recovery"))
	p.WaitText(first, "ends in “done” after 2 calls and 1 s")
	p.WaitText(first+"[data-state=todo]", "To do: Run three failures in a row.")
	p.Click(browsertest.ID("run-exhaustion"))
	p.WaitText(first+"[data-state=done]", "ends in “dead letter” after 3 calls and 3 s")
	if p.Count(browsertest.ID("timeline-own")) != 0 {
		t.Error("the starter is shown as the student's policy")
	}

	p.Click(browsertest.ID("run-switch"))
	p.WaitText(fourth+"[data-state=todo]", "ends in “dead letter”")
	p.Click("#replay-safe-False")
	p.WaitText(fourth+"[data-state=done]", "ends in “review” after 1 call and 0 s")

	p.ClickText("summary", "Write your own script")
	choose(p, "#reply-2", "validation")
	p.Click(browsertest.ID("run-script"))
	p.WaitText(first, "ends in “review” after 2 calls")

	p.Fill("#observations", "It waited 1 s, then 2 s.")
	p.Fill("#limitation", "Calls take no time.")
	p.WaitText(experimentStep(5), "To do: Download the notebook.")
	fitsAndIsAccessible(p)

	p.Go("notebook")
	if lost := p.Eval(`[...document.querySelectorAll("#experiment a")].map((link) => link.hash).filter((id) => !document.querySelector(id)).join()`).Str(); lost != "" {
		t.Errorf("the notebook has no %s", lost)
	}
	p.WaitText("#experiment", "2 of 5 steps done")
	p.Wait(`document.querySelector("#limitation").value === "Calls take no time." && document.querySelector("#reply-2").value === "validation"`)
}

func TestExperimentRunsTheStudentsPolicy(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor("def solve(attempt):\n    return 5 + attempt\n")
	p.Go("escalate")
	for _, test := range []struct{ code, want string }{
		{"def solve(outcome, attempts, replay_safe):\n    return 'retry' if attempts < 3 else 'dead letter'\n", "After call 1 it waits 5 s, and the reference waits 1 s."},
		{"def solve(outcome, attempts, replay_safe):\n    print('retry')\n", "returned None, but the simulation needs one of"},
		{"def solve(outcome, attempts, replay_safe):\n    while True:\n        pass\n", "Your code ran too long"},
		{"def solve(outcome, attempts, replay_safe):\n    return 'retry'\n", "after 20 calls, so it was cut off"},
	} {
		p.SetEditor(test.code)
		p.Click(browsertest.ID("run-exhaustion"))
		p.WaitText(experimentStep(1), test.want)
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
	const own = ":is(.own, .mark)"
	agreement := map[string]string{
		"waits": "1 s", "run": "match the reference", "deliver": "match the reference", "jitter": "Your jitter", "budget": "allows a retry 4 times",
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
	p.SetEditor("def solve(error, replay_safe):\n    return 'retry' if error in ('temporary', 'rate_limit') and replay_safe else 'stop'\n")
	p.Click(browsertest.ID("run-own"))
	p.Wait(`document.querySelectorAll(".answers .mark.good").length === 5`)
	choose(p, "#figure-control-1", "1")
	p.Wait(`document.querySelectorAll(".answers .mark.bad").length === 2`)
	fitsAndIsAccessible(p)
}
