package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/test/browsertest"
)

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
