package browsertest

import (
	"os"
	"path/filepath"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// usable finds the first shown and enabled match that contains some text.
const usable = `[...document.querySelectorAll(%s)]
	.find((e) => e.checkVisibility() && !e.disabled && e.textContent.includes(%s))`

// Click clicks the first shown, enabled match with the mouse, once there is one.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickText(selector, "")
}

// ClickText is Click among the matches that contain this text.
func (p *Page) ClickText(selector, part string) {
	p.t.Helper()
	p.front()
	// A redraw may move the target at any moment. A click that misses is swallowed, and made again.
	for range 20 {
		p.Wait(`(async (target) => {
			target.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
			const middle = () => ((box) => [box.x + box.width / 2, box.y + box.height / 2])(target.getClientRects()[0]);
			const hits = (hit) => target.contains(hit) || hit.closest("label")?.control === target;
			const [x, y] = (globalThis.clickPoint = middle());
			await new Promise(requestAnimationFrame);
			if (String(middle()) !== String([x, y]) || !hits(document.elementFromPoint(x, y))) return false;
			[globalThis.clickMissed, globalThis.aim] = [true, new AbortController()];
			addEventListener("click", (click) => {
				clickMissed = !hits(click.target);
				aim.abort();
				if (clickMissed) click.preventDefault(), click.stopPropagation();
			}, { capture: true, signal: aim.signal });
			return true;
		})(`+usable+`)`, selector, part)
		point := p.Eval(`clickPoint`).Arr()
		must(p.t, p.Rod.Mouse.MoveTo(proto.Point{X: point[0].Num(), Y: point[1].Num()}))
		must(p.t, p.Rod.Mouse.Click(proto.InputMouseButtonLeft, 1))
		// An error means that the click has left the page.
		if missed, err := p.eval(`globalThis.aim?.abort(), globalThis.clickMissed`); err != nil || !missed.Bool() {
			return
		}
	}
	p.t.Fatalf("%s keeps moving away from the click", selector)
}

// Press presses and releases keys, one after another.
func (p *Page) Press(keys ...input.Key) {
	p.t.Helper()
	must(p.t, p.Rod.Keyboard.Type(keys...))
}

// Fill replaces the text of an input or textarea.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.selectAll(selector)
	if text == "" {
		p.Press(input.Backspace)
		return
	}
	must(p.t, p.Rod.InsertText(text))
}

// SetCode pastes code over all that is in the code editor inside selector.
func (p *Page) SetCode(selector, code string) {
	p.t.Helper()
	p.selectAll(selector + " .cm-content")
	p.Eval(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s);
		document.activeElement.dispatchEvent(
			new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, code)
}

// SetEditor is SetCode for the practice editor.
func (p *Page) SetEditor(code string) {
	p.t.Helper()
	p.SetCode(ID("editor"), code)
}

// Check presses Check and returns the new Verdict.
func (p *Page) Check() (state, text string) {
	p.t.Helper()
	p.Click(ID("check"))
	p.Settle()
	return p.Verdict()
}

// Settle lets the page draw what the last input changed.
func (p *Page) Settle() {
	p.t.Helper()
	p.Eval(`new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done)), 30))`)
}

// Upload chooses files in a file input.
func (p *Page) Upload(selector string, paths ...string) {
	p.t.Helper()
	p.WaitFor(selector + ":enabled")
	element, err := p.Rod.Sleeper(rod.NotFoundSleeper).Element(selector)
	must(p.t, err)
	must(p.t, element.SetFiles(paths))
}

// Download returns the file that an action downloads.
func (p *Page) Download(action func()) (name string, data []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	wait := p.browser.Rod.Timeout(patience).WaitDownload(dir)
	action()
	download := wait()
	if download == nil {
		p.t.Fatal("nothing was downloaded")
		return "", nil
	}
	data, err := os.ReadFile(filepath.Join(dir, download.GUID))
	must(p.t, err)
	return download.SuggestedFilename, data
}

func (p *Page) selectAll(selector string) {
	p.t.Helper()
	p.front()
	p.Wait(`((e) => (e.focus(), document.activeElement === e))(`+usable+`)`, selector, "")
	shortcut := input.ModifierControl
	if input.IsMac {
		shortcut = input.ModifierMeta
	}
	for _, phase := range []proto.InputDispatchKeyEventType{"rawKeyDown", "keyUp"} {
		must(p.t, proto.InputDispatchKeyEvent{
			Type: phase, Modifiers: shortcut, Key: "a", Code: "KeyA", WindowsVirtualKeyCode: 'A',
			Commands: []string{"selectAll"},
		}.Call(p.Rod))
	}
}

// front brings the tab forward: one that is behind draws no frames.
func (p *Page) front() {
	p.t.Helper()
	must(p.t, proto.PageBringToFront{}.Call(p.Rod))
}
