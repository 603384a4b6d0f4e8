package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// pause is longer than the limit on a run and its grace together.
const pause = 3 * time.Second

// untilPaused is code that ends once its clock has jumped, so a freeze falls inside it on any
// machine. It also ends after 0.5 s of steady running, as it would otherwise be a runaway.
const untilPaused = `from itertools import pairwise
from time import time as now
start = now()
paused = next(b - a > 2 for a, b in pairwise(iter(now, 0)) if b - a > 2 or b - start > 0.5)
`

// freezeDuring starts a run and freezes the browser, until the run says that it was hit.
func freezeDuring(t *testing.T, p *browsertest.Page, start func(), wasHit func() bool) {
	t.Helper()
	for try := range 20 {
		start()
		time.Sleep(time.Duration(1+try%5) * 150 * time.Millisecond) // A slower machine begins the run later.
		if p.Freeze(pause); wasHit() {
			return
		}
	}
	t.Fatal("no freeze fell inside the run")
}

func TestAFreezeChangesNoVerdict(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	expect(t, p, formula, "pass")
	// One input is wrong, as only a failure shows what was printed.
	p.SetEditor(untilPaused + "def solve(n):\n    print('paused', paused)\n    return min(2 ** n, 30) + (n == 7)")
	freezeDuring(t, p, func() { p.Click(testID("check")) }, func() bool {
		p.Settle()
		if _, text := p.Verdict(); !strings.Contains(text, "69 of 70") {
			t.Fatalf("after a freeze: %s", text)
		}
		return p.Eval(`document.querySelector(%s).textContent.includes("paused True")`, testID("verdict")).Bool()
	})
}

func TestAFreezeAsACheckBeginsChangesNoVerdict(t *testing.T) {
	p := browsertest.Open(t, "retry-after")
	expect(t, p, sample.Catalog().Lesson("retry-after").Exercise.Solution.Source, "pass")
	p.Eval(`document.querySelector(%s).click()`, testID("check"))
	p.Freeze(pause)
	p.Settle()
	if state, text := p.Verdict(); state != "pass" {
		t.Errorf("after a freeze: %s", text)
	}
}

func TestASlowDeviceGivesTheSameVerdict(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	expect(t, p, "import colorsys\n"+formula, "pass")
	// This outlasts the limit and its grace on any machine, and is little work on a slowed one.
	p.SetEditor("import time\nstart = time.time()\nwhile time.time() - start < 3: pass\n" + formula)
	p.SlowDown(30)
	if state, text := p.Check(); state != "pass" {
		t.Errorf("slowed down: %s", text)
	}
}

func TestAFreezeKeepsANotebooksVariables(t *testing.T) {
	p := browsertest.Open(t, "notebook")
	first := p.Count(testID("cell")) + 1
	for i, code := range []string{"kept = 41", untilPaused, "print(kept + 1, paused)"} {
		p.Click(testID("add-code"))
		p.SetCode(inCell(first+i, "cell-editor"), code)
	}
	freezeDuring(t, p, func() {
		p.Eval(`document.querySelector(%s).click()`, testID("run-all"))
		p.Wait(`document.querySelector(%s)?.textContent.match(/\d/) &&
			!document.querySelector(%s)?.textContent.match(/\d/)`,
			inCell(first, "turn"), inCell(first+2, "turn"))
	}, func() bool {
		p.WaitText(inCell(first+2, "cell-output"), "42")
		return strings.Contains(p.Text(inCell(first+2, "cell-output")), "True")
	})
}

func TestFreezesChangeNoRowOfAReview(t *testing.T) {
	catalog := sample.Catalog()
	var paths []string
	for i := range 6 {
		w := sample.Finished(catalog)
		work.Code("backoff").Set(w, fmt.Sprint(untilPaused, formula, "# ", i)) // No result can be shared.
		file := notebookfile.Notebook{Catalog: catalog, Work: w}.Export(fmt.Sprint("Student ", i))
		paths = append(paths, fileWith(t, fmt.Sprint(i, ".ipynb"), file))
	}
	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"), paths...)
	for _, checked := range []int{1, 3} {
		p.Wait(`document.querySelectorAll(%s).length >= %s`, testID("review-row")+"[data-passed]", checked)
		p.Freeze(pause)
	}
	p.WaitState("review-progress", "done")
	if got := p.Eval(passedInEachRow).Str(); got != "333333" {
		t.Errorf("the rows passed %s lessons", got)
	}
}

func TestALostSandboxRunsTheCodeAgainAndSaysSo(t *testing.T) {
	p := browsertest.OpenBlank(t)
	// The lab waits for 15 ticks of a second, which this hurries.
	p.BeforeLoad(`if (window === top) {
		const usual = setInterval;
		globalThis.setInterval = (tick, ms) => usual(tick, ms === 1000 && globalThis.hurry ? 10 : ms);
	}`)
	p.Go("backoff")
	expect(t, p, formula, "pass")
	p.SetEditor(untilPaused + formula)
	p.Eval(`globalThis.hurry = true, document.querySelector("iframe").remove()`)
	p.Click(testID("check"))
	p.Wait(`retryLab.python.main.repeating && !(globalThis.hurry = false)`)
	p.WaitText(testID("verdict"), "Running your code again")
	if state, text := p.Verdict(); state != "pass" {
		t.Errorf("the second run: %s", text)
	}
}
