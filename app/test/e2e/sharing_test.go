package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// twoStudents opens a lesson on a device where Ada has the first profile, and Bo the active one.
func twoStudents(t *testing.T) *browsertest.Page {
	t.Helper()
	p := browsertest.Open(t, "backoff")
	p.SetEditor("# Ada's")
	p.Click(browsertest.ID("profile"))
	p.Fill("#profile-name", "Ada")
	p.Fill("#new-profile", "Bo")
	p.Click(browsertest.ID("create-profile"))
	editorShows(p, "return 0")
	p.SetEditor("# Bo's")
	waitStored(p, "# Bo's")
	return p
}

func switchTo(p *browsertest.Page, name string) {
	p.Click(browsertest.ID("profile"))
	p.ClickText(browsertest.ID("switch-profile"), name)
	p.WaitText(browsertest.ID("profile"), name)
}

func waitGone(p *browsertest.Page, testID string) {
	p.Wait("!document.querySelector(%s)", browsertest.ID(testID))
}

func storedText(p *browsertest.Page) string {
	return p.Eval("("+inSavedRecords+").then((all) => all.join())", "(table) => table.getAll()").Str()
}

func TestTypingWhileStorageIsLateGoesIntoNobodysProfile(t *testing.T) {
	p := twoStudents(t)
	other := p.NewTab("about")
	other.Eval(holdStorage)
	p.Reload()
	p.WaitText(browsertest.ID("cannot-save"), "not answering")
	p.SetEditor("# typed meanwhile")
	other.Eval("globalThis.releaseStorage = true")
	p.WaitText(browsertest.ID("whose-work"), "Whose work is this?")
	waitGone(p, "cannot-save")
	editorShows(p, "typed meanwhile")
	p.Axe()

	p.ClickText(browsertest.ID("give-work"), "Bo")
	editorShows(p, "# Bo's")
	p.Wait("document.querySelector(%s)?.textContent.includes('typed meanwhile')", browsertest.ID("other-version"))
	p.Resize(phoneWidth, phoneHeight)
	p.Eval(`scrollTo({ top: 1000, behavior: "instant" })`)
	switchTo(p, "Ada") // The notice has come down the page too, and must not cover the name.
	editorShows(p, "# Ada's")
}

func TestAPauseIsNotTakenForLateStorage(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	// The page's own ticks tell the test how long it has been awake, whatever the machine's speed.
	p.Eval(`globalThis.ticks = 0, setInterval(() => ticks++, 250), 0`)
	p.Eval(holdStorage)
	p.SetEditor("# written across a pause")
	p.Freeze(3500 * time.Millisecond)
	p.Settle()
	if p.Eval("ticks < 12 && !!document.querySelector(%s)", browsertest.ID("cannot-save")).Bool() {
		t.Error("the pause counted as waiting")
	}
	p.WaitText(browsertest.ID("cannot-save"), "not answering")
	p.Eval("globalThis.releaseStorage = true")
	waitGone(p, "cannot-save")
	waitStored(p, "across a pause")
}

func notebookOf(t *testing.T, name, code string) string {
	t.Helper()
	book := notebookfile.Notebook{Catalog: sample.Catalog(), Work: work.New()}
	work.Code("backoff").Set(book.Work, code)
	return fileWith(t, "work.ipynb", book.Export(name))
}

func TestImportReplacesNothingUnasked(t *testing.T) {
	p := twoStudents(t)
	input, result := browsertest.ID("import-notebook"), browsertest.ID("import-result")
	p.Go("notebook")
	p.Upload(input, fileWith(t, "scan.ipynb", []byte("%PDF-1.7\n\xff\xfe")))
	p.WaitText(result, "This file is a PDF.")
	p.Upload(input, fileWith(t, "film.ipynb", append([]byte("....ftypmp42"), make([]byte, notebookfile.MaxBytes)...)))
	p.WaitText(result, "a video")

	cys := notebookOf(t, "Cy", "# Cy's")
	p.Upload(input, cys)
	p.WaitText(result, "a new profile, Cy")
	switchTo(p, "Bo")
	p.Upload(input, cys)
	p.WaitText(result, "Cy already has all")

	p.Upload(input, notebookOf(t, "", "# nameless"))
	p.WaitText(result, "has no name")
	p.Fill("#import-name", "bo")
	p.Click(browsertest.ID("import-apart"))
	p.WaitText(result, "Another profile is called Bo")
	p.Axe()

	p.Upload(input, notebookOf(t, "Ada", "# Ada's older"))
	p.WaitText(result, "Ada already has work")
	p.WaitText(result, "Code in lesson 1")
	if stored := storedText(p); strings.Contains(stored, "older") || strings.Contains(stored, "nameless") {
		t.Errorf("before any answer, storage holds %s", stored)
	}
	p.Click(browsertest.ID("import-accept"))
	p.WaitText(browsertest.ID("profile"), "Ada")
	waitStored(p, "Ada's older")
	p.Click(browsertest.ID("undo"))
	p.Go("backoff")
	p.Wait("!document.querySelector(%s).textContent.includes('older')", browsertest.ID("editor"))
	editorShows(p, "# Ada's")
	switchTo(p, "Bo")
	editorShows(p, "# Bo's")
}

func TestRemovalWaitsForTheStudentsWordAndHoldsInASecondTab(t *testing.T) {
	p := twoStudents(t)
	second := p.NewTab("backoff")
	second.SetEditor("# Bo's, in the second tab")
	editorShows(p, "second tab")

	confirm := browsertest.ID("confirm-removal")
	p.Click(browsertest.ID("profile"))
	p.Click(browsertest.ID("remove-profile"))
	p.WaitFor(confirm + ":disabled")
	p.Download(func() { p.Click(browsertest.ID("removal-download")) })
	p.WaitText(browsertest.ID("removal"), "retry-lab-Bo.ipynb")
	p.Axe()
	waitStored(p, "second tab")
	p.Click(confirm)

	second.WaitText(browsertest.ID("profile"), "Guest")
	editorShows(second, "return 0")
	second.Click(browsertest.ID("editor") + " .cm-content")
	if err := second.Rod.KeyActions().Press(input.ControlLeft).Type(input.KeyZ).Do(); err != nil {
		t.Fatal(err)
	}
	second.Press(input.KeyQ)
	waitStored(second, "return 0")
	if stored := storedText(second); strings.Contains(stored, "Bo") || !strings.Contains(stored, "# Ada's") {
		t.Errorf("storage holds %s", stored)
	}
}

func TestProfilesNeedNoPopoverAndRefuseBadNames(t *testing.T) {
	p := twoStudents(t)
	p.Click(browsertest.ID("profile"))
	p.Click(browsertest.ID("create-profile"))
	p.WaitText("#profile-panel", "Type a name")
	p.Fill("#profile-name", "ada")
	p.WaitText("#profile-panel", "Another profile is called Ada")
	p.WaitText(browsertest.ID("profile"), "Bo")
	if p.Count("[popover], [popovertarget], dialog") > 0 {
		t.Error("the panel needs a newer browser than the lab does")
	}
	p.Press(input.Escape)
	p.Wait("!document.querySelector('#profile-panel') && document.activeElement.matches(%s)", browsertest.ID("profile"))
}

func TestWorkThatTheBrowserMayClearIsPointedOut(t *testing.T) {
	p := browsertest.OpenBlank(t)
	p.BeforeLoad(`if (window === top)
		navigator.storage.persist = async () => (globalThis.answered = true, sessionStorage.grant === "yes")`)
	p.Go("backoff")
	p.SetEditor("# in no file")
	p.WaitText(browsertest.ID("may-be-cleared"), "install the lab")
	p.ClickText(browsertest.ID("may-be-cleared")+" a", "Download your notebook")
	p.Download(func() { p.Click(browsertest.ID("export-notebook")) })
	waitGone(p, "may-be-cleared")

	p.Eval(`sessionStorage.grant = "yes"`)
	p.Go("backoff")
	p.SetEditor("# newer than the file")
	waitStored(p, "newer than the file")
	p.Wait("globalThis.answered")
	p.Settle()
	if p.Count(browsertest.ID("may-be-cleared")) > 0 {
		t.Error("there is a warning, though the browser keeps the work")
	}
}

func TestTheUndoBarOnAPhone(t *testing.T) {
	p := openOnPhone(t, "backoff")
	p.Resize(360, 400)
	const inEditor = "!!document.activeElement.closest('[data-testid=editor]')"
	resetAndFocus := func() {
		p.Click(browsertest.ID("reset"))
		editorShows(p, "return 0")
		p.Eval("document.querySelector('[data-testid=editor] .cm-content').focus()")
		p.WaitFor("html.typing " + browsertest.ID("undo"))
		p.Settle()
	}
	p.SetEditor("# an hour of work")
	resetAndFocus()
	box := p.Eval("document.querySelector('#undo').getBoundingClientRect().toJSON()")
	if err := p.Rod.Touch.Tap(box.Get("x").Num()+20, box.Get("y").Num()+20); err != nil {
		t.Fatal(err)
	}
	editorShows(p, "an hour of work")
	if !p.Eval(inEditor).Bool() {
		t.Error("a tap on Undo took the focus from the editor")
	}

	resetAndFocus()
	p.Eval("document.querySelector('#undo').focus()")
	p.Press(input.Enter)
	editorShows(p, "an hour of work")
	p.Wait(inEditor)

	resetAndFocus()
	p.Press(input.KeyQ)
	waitGone(p, "undo-bar")
}
