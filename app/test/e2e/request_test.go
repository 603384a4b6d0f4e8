package e2e

import (
	"slices"
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
	"retrylab/exercises"
)

func TestARealRequestGoesFromRunToALedgerToAScript(t *testing.T) {
	id, lessons := browsertest.ID, course(t)
	request := lessons[slices.IndexFunc(lessons, func(l *exercises.Lesson) bool { return l.ID == "request" })]
	solution := request.Exercise.Solution.Source
	p := browsertest.Open(t, "real")
	p.WaitText(id("own-script"), "Pass lesson 10 first")
	p.Click(id("own-script") + " a")

	p.SetEditor(strings.Replace(solution, "Idempotency-Key", "Key", 1))
	p.Click(id("run"))
	p.WaitText("#practice", "POST /v3/payments → timeout")
	p.Click(`a[href$="#example"]`) // The figure is just above, and starts once it is in view.
	p.Click(id("run-own"))
	p.WaitText(id("ledger-own"), "Double charge: the customer paid 2 times.")
	p.WaitText(id("ledger-reference"), "The customer paid once.")

	p.SetEditor("# My own words.\n" + solution)
	if state, text := p.Check(); state != "pass" {
		t.Fatal(text)
	}
	p.SetEditor("a later draft")
	p.Click(`#takeaway a[href="real.html"]`)
	name, data := p.Download(func() { p.Click(id("download-script")) })
	if text := string(data); name != "pay.py" || !strings.Contains(text, "# My own words.\n"+solution) ||
		!strings.Contains(text, "def redrive") {
		t.Errorf("%s holds:\n%s", name, text)
	}
	p.Resize(320, 640)
	p.FitsWidth()
	p.Axe()
}
