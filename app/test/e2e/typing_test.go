package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/test/browsertest"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPastedCodeIsRepairedWithANoteAndUndo(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	pasted := "  def solve(n):\n      return min(2 ** n, 31 − len(“−”))"
	expect(t, p, pasted, "pass")
	if got, want := editorText(p), "def solve(n):\n    return min(2 ** n, 31 - len(\"−\"))"; got != want {
		t.Errorf("the editor holds %q, want %q", got, want)
	}
	p.WaitText(testID("repair"), "straightened curly quotes")
	p.Click(testID("repair") + " button")
	p.WaitState("verdict", "idle")
	if got := editorText(p); got != pasted {
		t.Errorf("after Undo the editor holds %q", got)
	}
}

func TestTabsAreNamedAndMendedAndTabTypesSpaces(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	expect(t, p, "def solve(n):\n    wait = 2 ** n\n\treturn min(wait, 30)",
		"fail", "Tabs and spaces are mixed on line 3")
	p.WaitText(".cm-error-line", "return min")
	p.ClickText(testID("verdict")+" button", "Change the tabs")
	p.WaitState("verdict", "pass")

	p.SetEditor("x")
	p.Press(input.Tab)
	if got := editorText(p); got != "    x" {
		t.Errorf("Tab gives %q", got)
	}
}

func openOnPhone(t *testing.T, page string) *browsertest.Page {
	t.Helper()
	p := browsertest.OpenBlank(t)
	succeed(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(p.Rod))
	p.Resize(320, 568)
	p.Go(page)
	return p
}

// tap touches an element where it stands, and fails if it is covered or off screen.
func tap(t *testing.T, p *browsertest.Page, selector string) {
	t.Helper()
	p.Wait(`((target) => {
		const box = target.getBoundingClientRect();
		globalThis.tapPoint = [box.x + box.width / 2, box.y + box.height / 2];
		return target.contains(document.elementFromPoint(...tapPoint));
	})(document.querySelector(%s))`, selector)
	point := p.Eval(`tapPoint`).Arr()
	succeed(t, p.Rod.Touch.Tap(point[0].Num(), point[1].Num()))
	p.Settle()
}

func TestAPhoneTypesWithTheKeyRowAndChecksWithItsKeyboardOpen(t *testing.T) {
	p := openOnPhone(t, "backoff")
	p.Resize(320, 320) // what a keyboard leaves
	p.SetEditor("def solve")
	for name, want := range map[string]string{"autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"} {
		if got := p.Attr(testID("editor")+" .cm-content", name); got != want {
			t.Errorf("%s is %q", name, got)
		}
	}
	for _, step := range []string{
		"Open bracket", ">n", "Close bracket", "Colon", ">\nreturn min", "Indent", "Indent", "Outdent",
		"Open bracket", ">2", "Star", "Star", ">n, 30", "Close bracket", "Outdent", "Undo",
	} {
		if text, typed := strings.CutPrefix(step, ">"); typed {
			succeed(t, p.Rod.InsertText(text))
		} else {
			tap(t, p, `.keys [aria-label="`+step+`"]`)
		}
	}
	if got, want := editorText(p), "def solve(n):\n    return min(2**n, 30)"; got != want {
		t.Fatalf("typed %q, want %q", got, want)
	}
	tap(t, p, ".keys .submit")
	p.WaitState("verdict", "pass")
	p.Wait(`document.activeElement.matches(".cm-content")`)
	p.Wait(`((box) => box.top >= 0 && box.bottom <= document.querySelector(".keys").getBoundingClientRect().top)(
		document.querySelector(".verdict .headline").getBoundingClientRect())`)
}

func TestCheckDuringCompositionGivesAVerdictAndRewritesNothingUntilTheWordEnds(t *testing.T) {
	const typed, repaired = formula + "x = “a”\n# ", formula + "x = \"a\"\n# "
	for committed, want := range map[string]string{"にほ": repaired + "にほ", "日本": typed + "日本"} {
		p := openOnPhone(t, "backoff")
		p.SetEditor(typed)
		succeed(t, proto.InputImeSetComposition{Text: "にほ", SelectionStart: 2, SelectionEnd: 2}.Call(p.Rod))
		p.Settle()
		tap(t, p, ".keys .submit")
		p.WaitState("verdict", "pass")
		if got := editorText(p); got != typed+"にほ" {
			t.Errorf("while composing, the editor holds %q", got)
		}
		succeed(t, p.Rod.InsertText(committed))
		p.WaitText(testID("editor"), want[len(formula):])
		p.Settle()
		p.Reload()
		if got := editorText(p); got != want {
			t.Errorf("the saved text is %q, want %q", got, want)
		}
	}
}
