package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// hostileMarkdown sets a global if any of it runs, and asks for a file if any of it loads.
const hostileMarkdown = "**bold** <script>hacked=1</script> <img src=tracker.png onerror=\"hacked=1\">\n\n" +
	"![picture](http://classroom.test/tracker.png) [click](javascript:hacked=1) [docs](https://docs.python.org/)"

func expectOnlyText(t *testing.T, p *browsertest.Page) {
	t.Helper()
	p.WaitText(".markdown strong", "bold")
	p.WaitText(".markdown", "<script>hacked=1</script>")
	if n := p.Count(`main :is(img, script, a[href^="javascript"])`); n > 0 || p.Eval("'hacked' in globalThis").Bool() {
		t.Errorf("a student's text became %d elements, or ran", n)
	}
	if requests := strings.Join(p.Requests(), " "); strings.Contains(requests, "tracker") {
		t.Errorf("an image was asked for: %s", requests)
	}
}

func inCell(number int, testID string) string {
	return fmt.Sprintf("#cell-%d %s", number, browsertest.ID(testID))
}

func looksRightEverywhere(p *browsertest.Page) {
	p.Axe()
	p.Resize(320, 640)
	p.Dark(true)
	p.FitsWidth()
	p.Axe()
}

func TestNotebookCellsShareStateAndCanBeRearranged(t *testing.T) {
	p := browsertest.Open(t, "notebook")
	first := p.Count(browsertest.ID("cell")) + 1
	second := first + 1
	for number, code := range []string{"total = int(input()) + 1", "print('so far', total)\ntotal * 2"} {
		p.Click(browsertest.ID("add-code"))
		p.Wait("document.activeElement.closest(%s)", inCell(first+number, "cell-editor"))
		p.SetCode(inCell(first+number, "cell-editor"), code)
	}
	p.Click(inCell(first, "run-cell"))
	p.Fill("#cell-run-answer", "20")
	p.Press(input.Enter)
	p.WaitText(inCell(first, "turn"), "[1]")
	p.Click(inCell(second, "cell-editor") + " .cm-content")
	if err := p.Rod.KeyActions().Press(input.ShiftLeft).Type(input.Enter).Do(); err != nil {
		t.Fatal(err)
	}
	p.WaitText(inCell(second, "cell-output"), "so far 21")
	p.WaitText(inCell(second, "cell-output"), "42")

	p.Click(browsertest.ID("restart"))
	p.Click(inCell(second, "run-cell"))
	p.WaitText(inCell(second, "cell-output"), "NameError")

	p.SetCode(inCell(first, "cell-editor"), "while True: pass")
	p.Click(inCell(first, "run-cell"))
	p.Click(inCell(first, "stop"))
	p.WaitText(browsertest.ID("session"), "variables are gone")

	p.Click(inCell(second, "move-up"))
	p.WaitText(inCell(first, "cell-editor"), "so far")
	p.Click(inCell(first, "delete-cell"))
	p.WaitText(inCell(first, "cell-editor"), "while True")
	p.Click(browsertest.ID("undo"))
	p.WaitText(inCell(first, "cell-editor"), "so far")

	p.Click(browsertest.ID("add-text"))
	p.Fill(fmt.Sprint("#cell-text-", second+1), hostileMarkdown)
	p.Click(browsertest.ID("finish-cell"))
	expectOnlyText(t, p)
	p.Reload()
	p.WaitText(inCell(first, "cell-output"), "NameError")
	looksRightEverywhere(p)
}

func TestTheHandInIsBuiltFromTheStudentsOwnWork(t *testing.T) {
	p := browsertest.Open(t, "notebook")
	backoff, escalate := `[data-cell="code/backoff"] `, `[data-cell="code/escalate"] `
	p.SetCode(backoff+browsertest.ID("cell-editor"), "def solve(n):\n    return 7 + n")
	solution := sample.Catalog().Lesson("escalate").Exercise.Solution.Source
	mistaken := strings.Replace(solution, "< 3", "<= 3", 1)
	for _, try := range [][2]string{{mistaken, "inputs are right"}, {solution, "Passed"}} {
		p.SetCode(escalate+browsertest.ID("cell-editor"), try[0])
		p.Click(escalate + browsertest.ID("check-cell"))
		p.WaitText(escalate+browsertest.ID("cell-verdict"), try[1])
	}
	p.Click(browsertest.ID("run-all"))
	p.WaitText(`[data-cell="run-jobs"]`, "wait 8 s\ncall 3: temporary -> 'dead letter'")
	p.WaitText(`[data-cell="run-unsafe"]`, "call 1: temporary -> 'review'")

	p.Go("escalate")
	editorShows(p, "dead letter")
	p.Go("practical?step=revision")
	p.Click(browsertest.ID("revise-escalate"))
	p.WaitText(browsertest.ID("diff")+" del", "<= 3")
	p.Go("notebook")
	_, file := p.Download(func() { p.Click(browsertest.ID("export-notebook")) })
	if want := "on call 2 | `retry` | 8 s |"; !strings.Contains(string(file), want) {
		t.Errorf("the notebook lacks %q", want)
	}
	looksRightEverywhere(p)
}

func TestAnotherStudentsNotebookGetsItsOwnProfile(t *testing.T) {
	catalog := sample.Catalog()
	p := browsertest.Open(t, "notebook")
	p.Fill("#hand-in-name", "Ada")
	file := notebookfile.Notebook{Catalog: catalog, Work: sample.Finished(catalog)}.Export("Bo")
	p.Upload(browsertest.ID("import-notebook"), fileWith(t, "bo.ipynb", file))
	p.WaitText(browsertest.ID("profile"), "Bo")
	p.WaitText(browsertest.ID("cell-editor"), "min(")
	p.Click(browsertest.ID("profile"))
	p.ClickText(browsertest.ID("switch-profile"), "Ada")
	p.WaitText(browsertest.ID("cell-editor"), "return 0")
}
