package e2e

import (
	"testing"

	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// tapAtTheBottom taps a control that has only just been scrolled to, so that
// whatever appears under it starts off the screen.
func tapAtTheBottom(t *testing.T, p *browsertest.Page, selector string) {
	t.Helper()
	p.WaitFor(selector)
	p.Eval(`document.querySelector(%s).scrollIntoView({ block: "end" })`, selector)
	tap(t, p, selector)
}

func waitInView(p *browsertest.Page, selector string) {
	p.Wait(`((box) => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)(
		document.querySelector(%s).getBoundingClientRect())`, selector)
}

func TestAnswersAppearOnAPhonesScreen(t *testing.T) {
	p := openOnPhone(t, "escalate#practice")
	p.SetEditor("print(1)")
	p.Eval(`document.activeElement.blur()`)
	for _, step := range [][2]string{
		{testID("run"), testID("output") + " .output"},
		{testID("run-example"), testID("example-output") + " .output"},
		{"#quiz .option:last-child", "#quiz .notice"},
	} {
		tapAtTheBottom(t, p, step[0])
		waitInView(p, step[1])
	}
}

func TestTheNotebookSaysHowARunEndedWhereTheStudentIsLooking(t *testing.T) {
	p := openOnPhone(t, "notebook")
	p.Click(testID("run-all"))
	p.WaitText(testID("session"), "Every cell ran")

	last := p.Count(testID("cell")) + 1
	p.Click(testID("add-code"))
	p.SetCode(inCell(last, "cell-editor"), "1 / 0")
	p.Click(testID("run-all"))
	waitInView(p, inCell(last, "cell-output")+" .notice")
	p.WaitText(inCell(last, "turn"), "failed")

	p.SetCode(inCell(last, "cell-editor"), "while True: pass")
	p.Click(inCell(last, "run-cell"))
	p.Click(inCell(last, "stop"))
	p.WaitText(inCell(last, "cell-output"), "variables are gone")
	p.Wait(`document.activeElement.matches(%s)`, inCell(last, "run-cell"))
}

func TestResetKeepsTheFocusAndItsUndoBarStaysOnThePage(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor("x = 1")
	p.Click(testID("reset"))
	p.Wait(`document.activeElement.matches(%s)`, testID("check"))
	p.WaitFor(testID("undo-bar"))
	p.ClickText(".masthead a", "About")
	p.Wait(`!document.querySelector(%s)`, testID("undo-bar"))
}

func TestTheSimulatorsTableIsUnderItsChartsOnAWideScreen(t *testing.T) {
	p := browsertest.Open(t, "simulator?clients=100")
	p.Resize(1280, 800)
	p.WaitFor(testID("result-row"))
	if !p.Eval(`document.querySelector(".result-table").getBoundingClientRect().top >=
		document.querySelector(".chart").getBoundingClientRect().bottom`).Bool() {
		t.Error("the table lies over the charts")
	}
}

func TestBackReturnsFromAHandInToTheClass(t *testing.T) {
	file, _ := sample.HandIn(sample.Catalog(), 0)
	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"), fileWith(t, "one.ipynb", file))
	p.Click(testID("review-open"))
	p.WaitFor(testID("review-detail"))
	p.Eval(`history.back()`)
	p.Wait(`document.activeElement.matches(%s)`, testID("review-open"))
	p.Eval(`history.forward()`)
	p.Click(testID("review-back"))
	p.Wait(`document.activeElement.matches(%s)`, testID("review-open"))
}
