package e2e

import (
	"fmt"
	"regexp"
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

// busyFor is a line of code that takes about so long on this machine. It is
// measured under Run, as the clocks that a program sees stand still under Check.
func busyFor(p *browsertest.Page, length time.Duration) string {
	run(p, fmt.Sprintf(`import time
start, turns = time.monotonic(), 0
while time.monotonic() - start < %g:
    for _ in range(10_000): pass
    turns += 10_000
print(f"for _ in range({turns}): pass")`, length.Seconds()), "pass")
	return regexp.MustCompile(`for _ .*pass`).FindString(p.Text(testID("output"))) + "\n"
}

func TestAFreezeChangesNoVerdict(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	code := busyFor(p, 400*time.Millisecond) + formula
	untilHit(t, func() bool {
		p.SetEditor(code)
		p.Click(testID("check"))
		time.Sleep(150 * time.Millisecond) // for the run to begin
		running := p.Count(testID("verdict")+`[data-state="running"]`) > 0
		p.Freeze(pause)
		if state, text := p.Verdict(); state != "pass" {
			t.Fatalf("after a freeze: %s", text)
		}
		return running
	})
}

// untilHit repeats a try until its freeze has fallen inside the run.
func untilHit(t *testing.T, try func() bool) {
	t.Helper()
	for range 20 {
		if try() {
			return
		}
	}
	t.Fatal("no freeze fell inside the run")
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
	p.SetEditor(busyFor(p, 120*time.Millisecond) + formula) // Slowed, it outlasts the limit and its grace.
	p.SlowDown(30)
	if state, text := p.Check(); state != "pass" {
		t.Errorf("slowed down: %s", text)
	}
}

// untilPaused is a cell that ends once its clock has jumped, or after 0.5 s of steady running.
const untilPaused = `from itertools import pairwise
from time import time as now
start = now()
paused = next(b - a > 2 for a, b in pairwise(iter(now, 0)) if b - a > 2 or b - start > 0.5)
`

func TestAFreezeKeepsANotebooksVariables(t *testing.T) {
	p := browsertest.Open(t, "notebook")
	first := p.Count(testID("cell")) + 1
	for i, code := range []string{"kept = 41", untilPaused, "print(kept + 1, paused)"} {
		p.Click(testID("add-code"))
		p.SetCode(inCell(first+i, "cell-editor"), code)
	}
	var delay time.Duration
	untilHit(t, func() bool {
		p.Eval(`document.querySelector(%s).click()`, testID("run-all"))
		p.Wait(`document.querySelector(%s)?.textContent.match(/\d/) &&
			!document.querySelector(%s)?.textContent.match(/\d/)`,
			inCell(first, "turn"), inCell(first+2, "turn"))
		delay = (delay + 150*time.Millisecond) % (800 * time.Millisecond) // A slower machine begins the cell later.
		time.Sleep(delay)
		p.Freeze(pause)
		p.WaitText(inCell(first+2, "cell-output"), "42")
		return strings.Contains(p.Text(inCell(first+2, "cell-output")), "True")
	})
}

func TestFreezesChangeNoRowOfAReview(t *testing.T) {
	catalog := sample.Catalog()
	busy := busyFor(browsertest.Open(t, "backoff"), 250*time.Millisecond)
	var paths []string
	for i := range 6 {
		w := sample.Finished(catalog)
		work.Code("backoff").Set(w, fmt.Sprint(busy, formula, "# ", i)) // No result can be shared.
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
	p.SetEditor(busyFor(p, 400*time.Millisecond) + formula)
	p.Eval(`globalThis.hurry = true, document.querySelector("iframe").remove()`)
	p.Click(testID("check"))
	p.Wait(`retryLab.python.main.repeating && !(globalThis.hurry = false)`)
	p.WaitText(testID("verdict"), "Running your code again")
	if state, text := p.Verdict(); state != "pass" {
		t.Errorf("the second run: %s", text)
	}
}
