package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/test/browsertest"
)

// Links within a sentence are as tall as their line, as WCAG allows.
const smallTargets = `[...document.querySelectorAll("a, button, summary, select, textarea, input")]
	.filter((e) => e.checkVisibility() && !e.matches(".skip, .visually-hidden") && getComputedStyle(e).display !== "inline")
	.filter((e) => ((box) => Math.min(box.width, box.height) < 43.5)((e.closest("label") ?? e).getBoundingClientRect()))
	.map((e) => e.outerHTML.slice(0, 120))`

func auditOnAPhone(t *testing.T, p *browsertest.Page) {
	t.Helper()
	for _, dark := range []bool{false, true} {
		p.Dark(dark)
		p.Axe()
	}
	p.FitsWidth()
	for _, small := range p.Eval(smallTargets).Arr() {
		t.Errorf("a touch target is under 44 px: %s", small.Str())
	}
}

func TestEveryPageIsAccessibleOnAPhone(t *testing.T) {
	for _, page := range []string{"index", "about", "python", "notebook", "review", "simulator"} {
		t.Run(page, func(t *testing.T) { auditOnAPhone(t, openOnPhone(t, page)) })
	}
	for _, lesson := range course(t) {
		t.Run(lesson.ID, func(t *testing.T) {
			p := openOnPhone(t, lesson.ID)
			auditOnAPhone(t, p)
			expect(t, p, lesson.Exercise.Mistakes[0].Source, "fail")
			if lesson.Number == 1 {
				openEveryAid(p, len(lesson.Exercise.Hints))
			}
			auditOnAPhone(t, p)
		})
	}
}

func openEveryAid(p *browsertest.Page, hints int) {
	p.Click(testID("step"))
	p.WaitFor(testID("stepper"))
	for range hints + 2 {
		p.Click(testID("hint"))
		p.Settle()
	}
	p.Click(testID("add-case"))
	p.Fill("#case-1-1", "one")
	p.WaitFor(testID("fix")) // It moves the button below it.
	p.Click(testID("run-cases"))
	p.WaitText(testID("bug-hunt"), "catch")
	p.Click("#example-code summary")
	p.Click(testID("run-example"))
	p.WaitFor(testID("example-output") + " .output")
	p.Click(".question input")
	p.Settle()
}

// tabTo presses Tab until the focus matches, leaving any editor as its label says to.
func tabTo(t *testing.T, p *browsertest.Page, selector string) {
	t.Helper()
	for range 150 {
		if p.Eval(`document.activeElement.matches(".cm-content")`).Bool() {
			p.Press(input.Escape)
		}
		p.Press(input.Tab)
		if p.Eval(`document.activeElement.matches(%s)`, selector).Bool() {
			return
		}
	}
	t.Fatalf("Tab never reaches %s", selector)
}

func TestTheModuleByKeyboardAlone(t *testing.T) {
	p := browsertest.Open(t, "index")
	tabTo(t, p, "a.primary")
	for _, lesson := range course(t)[:3] {
		p.Press(input.Enter)
		p.WaitText("h1", lesson.Title)
		tabTo(t, p, testID("editor")+" .cm-content")
		p.SetEditor(lesson.Exercise.Solution.Source)
		tabTo(t, p, testID("check"))
		p.Press(input.Space)
		p.WaitText(testID("verdict")+" [role=status]", "Passed")
		tabTo(t, p, ".question input")
		p.Press(input.Space)
		p.WaitFor(".question [role=status] .notice")
		tabTo(t, p, ".onward a")
	}
	p.Press(input.Enter)
	p.WaitFor(testID("practical-step"))
	tabTo(t, p, `.masthead a[href^="notebook"]`)
	p.Press(input.Enter)
	tabTo(t, p, testID("export-notebook"))
	if _, data := p.Download(func() { p.Press(input.Enter) }); len(data) == 0 {
		t.Error("the notebook is empty")
	}
}
