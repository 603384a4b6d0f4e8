package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

func wantNoText(t *testing.T, p *browsertest.Page, selector, part string) {
	t.Helper()
	if text := p.Text(selector); strings.Contains(text, part) {
		t.Errorf("%s says %q:\n%s", selector, part, text)
	}
}

func TestOwnCasesAndTheStepperSayWhenTheCodeHasChanged(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor(formula)
	p.Click(testID("add-case"))
	p.Fill("#case-1-1", "3")
	p.Fill("#case-1-2", "8")
	p.Press(input.Enter)
	p.WaitText(testID("bug-hunt"), "agree on 1 of 1 case")
	p.ClickText(testID("case")+" button", "Step through")
	p.WaitText(".listing", "min(2 ** attempt")

	p.SetEditor("def solve(attempt):\n    return 1234")
	p.WaitText(testID("bug-hunt"), "Your code has changed")
	wantNoText(t, p, "#cases", "agree")
	p.Click(testID("stepper-outdated") + " button")
	p.WaitText(".listing", "1234")
	wantCount(t, p, testID("stepper-outdated"), 0)

	p.SetEditor("def solve(attempt:")
	p.Click(testID("run-cases"))
	p.WaitText(testID("bug-hunt"), "1 case did not run")
	wantNoText(t, p, "#cases", "agree")
}

func TestAFixIsNotOfferedOverNewerCode(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	run(p, "if True:\n    x = 1\n\ty = 2", "Change the tabs")
	p.SetEditor(formula)
	p.Wait(`!document.querySelector(%s)`, testID("output")+" button")
}

func TestTheStepperSaysWhenASecondJobBegins(t *testing.T) {
	p := browsertest.Open(t, "deliver")
	expect(t, p, "def solve(job, send, sleep):\n    return 'done'", "fail")
	p.Click(testID("step"))
	p.WaitText(testID("stepper"), "pay-101")
	wantNoText(t, p, testID("stepper"), "second job")
	p.Click(testID("step-next"))
	p.Click(testID("step-next"))
	p.WaitText(testID("stepper"), "pay-102")
	p.WaitText(testID("stepper"), "second job")
}

func TestTheNotebookGivesTheLessonsOwnVerdict(t *testing.T) {
	const cell = `[data-cell="code/escalate"] `
	p := browsertest.Open(t, "escalate")
	code := sample.Catalog().Lesson("escalate").Exercise.Solution.Source
	code = strings.NewReplacer("< 3", "<= 3", `return "review"`, `return "ask"`).Replace(code)
	expect(t, p, code, "fail")
	want := p.Text(testID("verdict") + " [role=status]")
	p.Go("notebook")
	p.Click(cell + testID("check-cell"))
	p.WaitFor(cell + testID("cell-verdict") + `[data-state="fail"]`)
	if got := p.Text(cell + testID("cell-verdict") + " [role=status]"); got != want {
		t.Errorf("the notebook says:\n%s\nand the lesson:\n%s", got, want)
	}
}
