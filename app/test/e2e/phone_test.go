package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
)

// caretIsInSight is true when nothing but the editor in use is drawn where its caret is.
const caretIsInSight = `((range) => {
	const box = range.getClientRects()[0] ?? range.startContainer.getBoundingClientRect();
	return [box.top + 2, box.bottom - 2].every((y) =>
		document.activeElement.contains(document.elementFromPoint(box.left, y)));
})(getSelection().getRangeAt(0))`

func TestTheCaretStaysInSightWithTheKeyboardOpen(t *testing.T) {
	for _, place := range [][3]string{
		{"escalate", "", testID("editor")},
		{"escalate", "#example-code summary", testID("example-editor")},
		{"practical?step=function", "", testID("editor")},
		{"notebook", "", `[data-cell="code/escalate"]`},
	} {
		p := openOnPhone(t, place[0])
		p.Resize(360, 400)
		if place[1] != "" {
			p.Click(place[1])
		}
		p.SetCode(place[2], "#")
		for line := range 25 {
			p.Press(input.Enter)
			succeed(t, p.Rod.InsertText("x = 1"+strings.Repeat(" + 1000", line%3*3)))
			p.Wait(caretIsInSight)
		}
		for range 20 {
			p.Press(input.ArrowUp)
		}
		p.Wait(caretIsInSight)
	}
}

// doubleTap taps twice at one point, 150 ms apart by the events' own clock, and lets the page redraw in between.
func doubleTap(t *testing.T, p *browsertest.Page, selector string) {
	t.Helper()
	p.WaitFor(selector)
	p.Eval(`document.querySelector(%s).scrollIntoView({ block: "center" })`, selector)
	p.Settle()
	box := p.Eval(`document.querySelector(%s).getBoundingClientRect().toJSON()`, selector)
	finger := []*proto.InputTouchPoint{{X: box.Get("x").Num() + 20, Y: box.Get("y").Num() + 20}}
	now := proto.TimeSinceEpoch(float64(time.Now().UnixMilli()) / 1000)
	for _, at := range []proto.TimeSinceEpoch{now, now + 0.15} {
		succeed(t, proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: finger, Timestamp: at}.Call(p.Rod))
		lift := proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: finger[:0], Timestamp: at + 0.02}
		succeed(t, lift.Call(p.Rod))
		p.Settle()
		p.Settle()
	}
	time.Sleep(time.Until(now.Time().Add(700 * time.Millisecond))) // so that the next tap is not a third
}

func wantCount(t *testing.T, p *browsertest.Page, selector string, want int) {
	t.Helper()
	if got := p.Count(selector); got != want {
		t.Errorf("there are %d of %s, want %d", got, selector, want)
	}
}

func openPuzzle(p *browsertest.Page) {
	for shown := 1; p.Count(testID("puzzle")) == 0; shown++ {
		p.Click(testID("hint"))
		p.WaitFor(fmt.Sprint("#hint-", shown))
	}
}

func TestADoubleTapActsOnceUnlessItsControlStays(t *testing.T) {
	p := openOnPhone(t, "notebook")
	p.Click(testID("add-code"))
	p.Click(testID("add-code"))
	p.Click(testID("add-code"))
	p.Settle()
	cells := p.Count(testID("cell"))
	doubleTap(t, p, inCell(cells-2, "delete-cell"))
	wantCount(t, p, testID("cell"), cells-1)

	p.Go("escalate")
	openPuzzle(p)
	doubleTap(t, p, "#loose-2")
	doubleTap(t, p, "#loose-2")
	wantCount(t, p, ".placed li", 2)
	doubleTap(t, p, testID("indent"))
	p.Wait(`/^ {8}\S/.test(document.querySelector(".placed [aria-pressed=true]").textContent)`)
}

func TestCasesShowTheirTextAndOneIsDeletedInPlace(t *testing.T) {
	p := openOnPhone(t, "retry-after")
	for i := range 4 {
		p.Click(testID("add-case"))
		p.Fill(fmt.Sprintf("#case-%d-1", i+1), `"Wed, 21 Oct 2015 07:28:00 GMT"`+"\n")
	}
	p.Wait(`document.querySelector("#case-4-1").value.endsWith('GMT"')`)
	p.Wait(`((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)(
		document.querySelector("#case-4-1"))`)

	p.Eval(`document.querySelector(%s).scrollIntoView({ block: "center" })`, testID("delete-case"))
	before := p.Eval(`scrollY`).Num()
	doubleTap(t, p, testID("delete-case"))
	wantCount(t, p, testID("case"), 3)
	if moved := p.Eval(`scrollY`).Num() - before; math.Abs(moved) > 2 {
		t.Errorf("the page moved %.0f px", moved)
	}
}

func TestBackFromTheRefresherKeepsTheVerdictThePuzzleAndThePlace(t *testing.T) {
	const link = `[data-testid=verdict] a[href*="python"]`
	for _, width := range []int{360, 1280} {
		p := openOnPhone(t, "escalate#practice")
		p.Resize(width, 640)
		openPuzzle(p)
		p.Click("#loose-0")
		p.WaitFor(".placed li")
		p.Settle()
		expect(t, p, "def solve(a, b, c):\nreturn 1", "fail", "refresher")
		p.Settle()
		p.Eval(`document.querySelector(%s).scrollIntoView({ block: "center" })`, link)
		top := p.Eval(`document.querySelector(%s).getBoundingClientRect().top`, link).Num()
		p.Eval(`document.querySelector(%s).click()`, link)
		p.WaitText("h1", "Python")
		p.Eval(`history.back()`)
		p.WaitState("verdict", "fail")
		p.Wait(`Math.abs(document.querySelector(%s).getBoundingClientRect().top - %s) < 3`, link, top)
		wantCount(t, p, ".placed li", 1)
	}
}

func TestTextPastTheLimitIsRefusedAndWhatWasThereStays(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor(formula)
	for _, text := range []string{strings.Repeat("x = 1\n", 1_000_000), strings.Repeat("ن", work.MaxProgramBytes/2+1)} {
		p.SetEditor(text)
		p.WaitText("#practice "+testID("too-long"), "20,000 bytes")
		if got := editorText(p); got != formula {
			t.Errorf("the editor holds %.40q", got)
		}
	}
	expect(t, p, formula+strings.Repeat("#", work.MaxProgramBytes-len(formula)), "pass")
	wantCount(t, p, testID("too-long"), 0)

	p.Fill("#prediction", "mine")
	p.Fill("#prediction", strings.Repeat("a", work.MaxTextBytes+1))
	p.WaitText("#example "+testID("too-long"), "too long")
	p.Fill("#prediction", "mine")
	long := strings.Repeat("ن", work.MaxTextBytes/2)
	succeed(t, proto.InputImeSetComposition{Text: long, SelectionStart: 1, SelectionEnd: 1}.Call(p.Rod))
	p.WaitText("#example "+testID("too-long"), "too long")
	p.Reload()
	p.Wait(`document.querySelector("#prediction").value === "mine"`)
}
