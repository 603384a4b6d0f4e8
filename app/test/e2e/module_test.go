package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/test/browsertest"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/source"
)

const formula = "def solve(attempt):\n    return min(2 ** attempt, 30)\n"

var testID = browsertest.ID

func course(t *testing.T) []*exercises.Lesson {
	t.Helper()
	lessons, _, err := source.Load(os.DirFS("../../../exercises"))
	if err != nil {
		t.Fatal(err)
	}
	return lessons
}

// expect checks code, and wants this state and each of these words in the verdict.
func expect(t *testing.T, p *browsertest.Page, code, wantState string, words ...string) {
	t.Helper()
	p.SetEditor(code)
	state, text := p.Check()
	missing := func(word string) bool { return !strings.Contains(text, word) }
	if state != wantState || slices.ContainsFunc(words, missing) {
		t.Fatalf("%q gives %s, want %s with %q:\n%s", code, state, wantState, words, text)
	}
}

func editorText(p *browsertest.Page) string {
	return p.Eval(`[...document.querySelectorAll(%s)].map((line) => line.textContent).join("\n")`,
		testID("editor")+" .cm-line").Str()
}

func TestAStudentCompletesTheModuleAndNothingLeavesTheSite(t *testing.T) {
	p := browsertest.Open(t, "index")
	p.ClickText("a.primary", "Start")
	for _, lesson := range course(t)[:3] {
		p.WaitText("h1", lesson.Title)
		p.Fill("#prediction", "my guess")
		p.Click(testID("run-example"))
		p.WaitText(testID("example-output"), strings.TrimSpace(lesson.Example.Output))
		if state, _ := p.Check(); state != "fail" {
			t.Errorf("%s: the starter passes", lesson.ID)
		}
		p.SetEditor(lesson.Exercise.Solution.Source)
		p.WaitState("verdict", "idle")
		expect(t, p, lesson.Exercise.Solution.Source, "pass")
		for i, question := range lesson.Quiz {
			correct := func(option exercises.Option) bool { return option.Correct }
			right := question.Options[slices.IndexFunc(question.Options, correct)]
			p.Click(fmt.Sprintf(`[name="quiz-%s"][data-option="%s"]`, question.ID, right.ID))
			p.WaitText(testID("quiz-score"), fmt.Sprintf("%d of %d right", i+1, len(lesson.Quiz)))
		}
		p.ClickText(".onward a", "Next")
	}
	p.ClickText(".masthead a", "Lessons")
	p.WaitText(testID("progress"), "3 of 3")
	p.Go("classify")
	p.WaitText(testID("quiz-score"), "4 of 4")
	for _, address := range p.Requests() {
		if !strings.HasPrefix(address, strings.TrimSuffix(p.URL("index"), "index.html")) {
			t.Errorf("a request left the site: %s", address)
		}
	}
}

func TestOwnCasesAreMendedRunAndKept(t *testing.T) {
	p := browsertest.Open(t, "classify")
	p.SetEditor("def solve(error, safe):\n    return “stop”")
	p.Click(testID("add-case"))
	p.Fill("#case-1-1", "temporary")
	p.WaitText(testID("case"), `Text needs quotes. Write "temporary"`)
	p.Fill("#case-1-2", "true")
	p.Fill("#case-1-3", `"retry"`)
	p.ClickText(testID("fix"), `"temporary"`)
	p.ClickText(testID("fix"), "True")
	p.Click(testID("run-cases"))
	p.WaitText(testID("case"), "Your expectation is right. Your code is wrong.")
	p.WaitText("#cases "+testID("repair"), "straightened curly quotes")
	p.WaitText(testID("editor"), `return "stop"`)
	p.Wait(`/catch [1-9]\d* of \d+ bugs/.test(document.querySelector(%s).innerText)`, testID("bug-hunt"))
	p.ClickText(testID("case")+" button", "Delete")
	p.Wait(`!document.querySelector(%s)`, testID("case"))
	p.Click(testID("undo"))
	p.WaitFor(testID("case"))
	p.Reload()
	p.Wait(`document.querySelector("#case-1-2").value === "True"`)

	p.Go("backoff")
	p.Click(testID("add-case"))
	p.Fill("#case-1-1", "-1")
	p.WaitText(testID("case"), "Outside the contract, so not graded")
}

func TestSteppingThroughAFailure(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	expect(t, p, "def solve(n):\n    print('in')\n    if n > 0:\n        return 2 ** n\n    return 0", "fail")
	p.Click(testID("step"))
	p.WaitText(testID("stepper"), "n = 0")
	p.Press(input.Enter)
	p.WaitText(testID("stepper"), "n > 0 is False")
	p.WaitText(testID("stepper")+" .output", "in")
	p.WaitText(".listing [aria-current]", "if n > 0:")
	p.Press(input.Enter, input.Enter)
	p.WaitText(testID("stepper"), "Yours returned 0. The reference returns 1.")
	p.Click(testID("step-back"))
	p.WaitText(".listing [aria-current]", "return 0")
	// A slow device hands over presses one after another, with no timer or frame between them.
	p.Eval(`(async (back) => { for (const _ of [1, 2]) await (back.click(), null) })(document.querySelector(%s))`,
		testID("step-back"))
	p.WaitText(".listing [aria-current]", "print('in')")

	p.ClickText("#example button", "Step through")
	p.WaitText("#example .listing [aria-current]", "wait = 3")
}

func TestHintsEndInAPuzzleAndThenTheSolution(t *testing.T) {
	p, lesson := browsertest.Open(t, "classify"), course(t)[1]
	for shown := range len(lesson.Exercise.Hints) + 1 {
		if got := p.Count(".hints .notice"); got != shown {
			t.Fatalf("%d hints are open, want %d", got, shown)
		}
		p.Click(testID("hint"))
		p.WaitFor(fmt.Sprint("#hint-", shown+1))
	}
	solution := strings.TrimSpace(lesson.Exercise.Solution.Source)
	for line := range strings.SplitSeq(solution, "\n") {
		p.ClickText(".loose button", strings.TrimSpace(line))
		p.WaitText(".placed", strings.TrimSpace(line))
	}
	p.Press(input.Enter)
	p.WaitText(testID("verdict"), "IndentationError")
	for i, line := range strings.Split(solution, "\n") {
		p.Click(fmt.Sprintf(".placed li:nth-child(%d) button", i+1))
		for range len(python.Indentation(line)) / 4 {
			p.Click(testID("indent"))
			p.Settle()
		}
	}
	p.ClickText(testID("hint"), "Show the solution")
	p.WaitText(".hints pre", solution)
	p.Click("#puzzle-use")
	p.WaitState("verdict", "pass")
}
