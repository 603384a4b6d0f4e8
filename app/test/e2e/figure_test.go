package e2e

import (
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

func TestAFigureShowsOnlyCodeThatRan(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor("def solve(n):\n    return 2 ** -15")
	p.Click(testID("run-own"))
	p.WaitText(testID("figure"), "3.05176e-05 s")

	p.Go("escalate")
	p.WaitFor(testID("figure") + " " + testID("run-own") + "[hidden]")
	p.SetEditor("def solve(outcome, attempts, safe):\n    return 1 / 0")
	p.Click(testID("run-own"))
	p.WaitText(testID("own-status"), "left out")
	if text := p.Text(testID("figure")); p.Count(testID("timeline-own")) > 0 || strings.Contains(text, "match") {
		t.Errorf("code that crashed is drawn:\n%s", text)
	}
}

func TestAFigureLinksToTheSimulatorOnlyIfItCanRunThere(t *testing.T) {
	p := browsertest.OpenBlank(t)
	for lesson, links := range map[string]int{"classify": 0, "deliver": 0, "escalate": 1} {
		p.Go(lesson)
		if got := p.Count(testID("figure") + ` a[href^="simulator.html"]`); got != links {
			t.Errorf("%s has %d links", lesson, got)
		}
	}
}

func TestAFigureWithholdsThePredictionsAnswerUntilTheExampleHasRun(t *testing.T) {
	const offered = `document.querySelector("#figure-control-1")?.options.length === %s`
	p := browsertest.Open(t, "escalate")
	p.Wait(offered, 3)
	p.Fill("#prediction", "done")
	p.Click(testID("run-example"))
	p.Wait(offered, 5)
}
