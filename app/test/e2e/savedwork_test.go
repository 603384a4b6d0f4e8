package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retrylab/app/build/site"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

const (
	savedCodeKey = "v1/work/first/code/backoff"
	// inSavedRecords runs a function on the table of saved work, and gives its request's result.
	inSavedRecords = `new Promise((done, fail) => {
		const opening = indexedDB.open("retrylab-work");
		opening.onsuccess = () => {
			const transaction = opening.result.transaction("records", "readwrite");
			const request = eval(%s)(transaction.objectStore("records"));
			transaction.oncomplete = () => { opening.result.close(); done(request.result); };
			transaction.onabort = fail;
		};
	})`
	// holdStorage keeps every tab's writes waiting, until releaseStorage is set.
	holdStorage = `new Promise((held) => {
		const opening = indexedDB.open("retrylab-work");
		opening.onsuccess = () => {
			const table = opening.result.transaction("records", "readwrite").objectStore("records");
			const spin = () => { held(); if (!globalThis.releaseStorage) table.get("").onsuccess = spin; };
			spin();
		};
	})`
)

func editorShows(p *browsertest.Page, code string) { p.WaitText(browsertest.ID("editor"), code) }

func waitStored(p *browsertest.Page, part string) {
	p.Wait("("+inSavedRecords+").then((all) => all.join().includes(%s))", "(table) => table.getAll()", part)
}

func fileWith(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func downloadedWork(t *testing.T, p *browsertest.Page, press func()) *notebookfile.Imported {
	t.Helper()
	_, data := p.Download(press)
	imported, err := notebookfile.Import(sample.Catalog(), data)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func TestTypingSurvivesAPowerCut(t *testing.T) {
	browser := browsertest.Launch(t, browsertest.Options{})
	home := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{}).URL("")
	p := browser.Tab(home)
	p.Go("backoff")
	p.WaitState("offline", "ready")
	p.SetEditor("# typed just before the power failed")
	waitStored(p, "just before the power failed") // with no key, tap or pause to prompt the write
	browser.PowerCut()
	p = browser.Tab(home)
	p.Go("backoff")
	editorShows(p, "just before the power failed")
}

func TestTypingSurvivesATabClosedDuringAWrite(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	other := p.NewTab("about")
	other.Eval(holdStorage)
	p.SetEditor("# in a write that never ends")
	p.SetEditor("# behind that write")
	p.Close()
	other.Eval("globalThis.releaseStorage = true")
	other.Go("backoff")
	editorShows(other, "behind that write")
	if other.Count(browsertest.ID("other-version")) > 0 {
		t.Error("one tab's typing was taken for a conflict")
	}
}

func TestTwoTabsFollowEachOtherAndKeepBothSidesOfAConflict(t *testing.T) {
	a := browsertest.Open(t, "backoff")
	b := a.NewTab("backoff")
	a.SetEditor("# first, in a")
	editorShows(b, "first, in a")

	a.Eval(holdStorage)
	a.SetEditor("# then in a")
	b.SetEditor("# and in b")
	a.Eval("globalThis.releaseStorage = true")
	editorShows(a, "and in b")
	a.WaitText(browsertest.ID("other-version"), "Code in lesson 1: there are two versions")
	a.ClickText("button", "Swap them")
	editorShows(b, "then in a")
	b.Axe()
}

func TestBlockedStorageIsExplainedAndTheWorkCanBeDownloaded(t *testing.T) {
	browser := browsertest.Launch(t, browsertest.Options{
		Preferences: `{"profile":{"default_content_setting_values":{"cookies":2}}}`,
	})
	p := browser.Tab(browsertest.Serve(t, browsertest.Site(t), browsertest.Host{}).URL(""))
	p.Go("backoff")
	p.WaitText(browsertest.ID("cannot-save"), "blocking storage")
	passBackoff(t, p)
	p.ClickText("summary", "Download my work")
	got := downloadedWork(t, p, func() { p.Click(browsertest.ID("unsaved-download")) })
	if !work.PassedCode("backoff").Has(got.Work) {
		t.Error("the download lacks the passed lesson")
	}
}

func TestFullStorageIsExplainedAndSavingResumes(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.Eval(`globalThis.put = IDBObjectStore.prototype.put,
		IDBObjectStore.prototype.put = () => { throw new DOMException("No room", "QuotaExceededError"); }, 0`)
	p.SetEditor("# no room for this")
	p.WaitText(browsertest.ID("cannot-save"), "storage is full")
	p.Axe()
	p.Eval("IDBObjectStore.prototype.put = globalThis.put, 0")
	p.ClickText("button", "Try again")
	p.Wait("!document.querySelector(%s)", browsertest.ID("cannot-save"))
	waitStored(p, "no room for this")
}

func TestDamagedAndNewerDataIsKeptAndOffered(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.Eval(inSavedRecords, `(table) => (table.put('"cut sho', "`+savedCodeKey+`"),
		table.put({ from: "the future" }, "v2/work"))`)
	p.Reload()
	p.WaitText(browsertest.ID("unreadable"), "damaged. Some saved work is from a newer version")
	p.SetEditor("# new work")
	p.Reload()
	editorShows(p, "new work")
	_, data := p.Download(func() { p.ClickText("button", "Download it") })
	if !strings.Contains(string(data), "cut sho") || !strings.Contains(string(data), "the future") {
		t.Errorf("the download holds %s", data)
	}
}

func TestStudentsShareAComputer(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	profile := browsertest.ID("profile")
	p.SetEditor("# the first student's")
	p.Click(profile)
	p.Fill("#profile-name", "Ọ̀ṣun Ade")
	p.Fill("#new-profile", "<b>Bo</b>")
	p.Axe()
	p.Click(browsertest.ID("create-profile"))
	p.WaitText(profile, "<b>Bo</b>")
	editorShows(p, "return 0")
	p.SetEditor("# Bo's")
	bos := p.NewTab("backoff")

	p.Click(profile)
	p.ClickText(browsertest.ID("switch-profile"), "Ọ̀ṣun Ade")
	editorShows(p, "the first student's")
	bos.Reload()
	editorShows(bos, "Bo's")

	p.Click(profile)
	p.Click(browsertest.ID("remove-profile"))
	got := downloadedWork(t, p, func() { p.Click(browsertest.ID("removal-download")) })
	p.Click(browsertest.ID("confirm-removal"))
	if got.Name != "Ọ̀ṣun Ade" || work.Code("backoff").Get(got.Work) != "# the first student's" {
		t.Errorf("downloaded %q with %q", got.Name, got.Work.Records())
	}
	p.WaitText(profile, "Guest")
	p.Wait("("+inSavedRecords+").then((all) => !all.join().includes('first student'))", "(table) => table.getAll()")
	p.Click(browsertest.ID("undo"))
	editorShows(p, "the first student's")
}

func TestResetCanBeUndoneAfterAReload(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor("# an hour of work")
	p.Click(browsertest.ID("reset"))
	editorShows(p, "return 0")
	p.Reload()
	p.Click(browsertest.ID("profile"))
	p.ClickText(browsertest.ID("undo-last"), "Code reset")
	editorShows(p, "an hour of work")
}

func TestAnUpdatedLessonShowsWithTheWorkIntact(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	// With no service worker, the next visit gets the new release at once.
	home := strings.Replace(server.URL(""), "127.0.0.1", browsertest.PlainHost, 1)
	p := browsertest.Launch(t, browsertest.Options{}).Tab(home)
	p.Go("backoff")
	p.SetEditor("# mine")
	server.Publish(browsertest.EditedSite(t, func(parts *site.Parts) {
		// Each text keeps its length, as the course counts its bytes.
		revise := strings.NewReplacer("Plan a backoff delay", "The delays (revised)", "# Return ", "# Answer ")
		parts.Large["course.data"] = []byte(revise.Replace(string(parts.Large["course.data"])))
	}))
	p.Go("backoff?again")
	p.WaitText("h1", "(revised)")
	editorShows(p, "mine")
	p.Go("classify")
	editorShows(p, "# Answer")
}

func TestANotebookCarriesAllWorkToAnotherDevice(t *testing.T) {
	const name = "Ọ̀ṣun مريم 🙂"
	sent := notebookfile.Notebook{Catalog: sample.Catalog(), Work: sample.Finished(sample.Catalog())}
	work.Reflection.Set(sent.Work, name)
	work.CellSource(sent.Add(0, "code")).Set(sent.Work, "while True: pass")
	notepad := "\uFEFF" + strings.ReplaceAll(string(sent.Export(name)), "\n", "\r\n")

	p := browsertest.Open(t, "backoff")
	p.SetEditor("# here before")
	p.Go("notebook")
	p.Upload(browsertest.ID("import-notebook"), fileWith(t, "cut.ipynb", []byte(notepad[:2000])))
	p.WaitText(browsertest.ID("import-result"), "Nothing was imported")
	p.Upload(browsertest.ID("import-notebook"), fileWith(t, "work.ipynb", []byte(notepad)))
	p.WaitText(browsertest.ID("profile"), name)
	if turn := p.Text(browsertest.ID("turn")); turn != "not run yet" {
		t.Errorf("the imported loop is %q", turn)
	}

	got := downloadedWork(t, p, func() { p.Click(browsertest.ID("export-notebook")) })
	for key, record := range sent.Work.Records() {
		if work.IsWork(key) && got.Work.Record(key) != record {
			t.Errorf("%s came back as %s", key, got.Work.Record(key))
		}
	}
	p.Click(browsertest.ID("profile"))
	p.Click(browsertest.ID("switch-profile"))
	p.WaitText(browsertest.ID("cell-editor"), "here before")
	p.WaitText(browsertest.ID("profile"), "Guest")
}
