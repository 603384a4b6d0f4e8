package e2e

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"

	"retrylab/app/test/browsertest"
)

// passBackoff does the first exercise on a page that shows it.
func passBackoff(t *testing.T, p *browsertest.Page) {
	t.Helper()
	solution, err := os.ReadFile("../../../exercises/backoff/solution.py")
	if err != nil {
		t.Fatal(err)
	}
	p.SetEditor(string(solution))
	if state, text := p.Check(); state != "pass" {
		t.Fatalf("the solution got %q: %s", state, text)
	}
}

// importsTheRest runs code that needs the part of the standard library that comes last.
func importsTheRest(t *testing.T, p *browsertest.Page) {
	t.Helper()
	p.SetEditor("import colorsys, graphlib\ndef solve(attempt):\n    return min(2 ** attempt, 30)\n")
	if state, text := p.Check(); state != "pass" {
		t.Fatalf("with a rare import, got %q: %s", state, text)
	}
}

// storedKeys lists what a site at the root of its host has in its vault.
const storedKeys = `new Promise((done) => {
	indexedDB.open("retrylab-files:/").onsuccess = ({ target }) => {
		const request = target.result.transaction("files").objectStore("files").getAllKeys();
		request.onsuccess = () => done(request.result);
	};
})`

// timesSent counts the replies with a body, by path.
func timesSent(requests []browsertest.Request) map[string]int {
	times := map[string]int{}
	for _, request := range requests {
		if request.Bytes > 0 {
			times[request.Path]++
		}
	}
	return times
}

// One visit meets every awkward host at once, as each first visit takes seconds.
func TestFirstVisitOnAnAwkwardHostThenOffline(t *testing.T) {
	files := browsertest.Site(t)
	awkward := browsertest.Host{Folder: "any/sub (path)/", WrongTypes: true, ShortURLs: true}
	server := browsertest.Serve(t, files, awkward)
	browser := browsertest.Launch(t, browsertest.Options{Flags: []string{
		"--user-agent=Mozilla/5.0 (Linux; Android 11; CUBOT NOTE 20) AppleWebKit/537.36 Chrome/120.0 Mobile",
	}})
	p := browser.Tab(server.URL(""))
	p.Go("backoff?fbclid=first")
	passBackoff(t, p)

	p.WaitState("offline", "ready")
	times := timesSent(server.Requests())
	for name, count := range times {
		if count > 1 {
			t.Errorf("%s was sent %d times", name, count)
		}
	}
	if times["retrylab.html"] > 0 {
		t.Error("the single file was downloaded unasked")
	}
	installability, err := proto.PageGetInstallabilityErrors{}.Call(p.Rod)
	if err != nil || len(installability.InstallabilityErrors) > 0 {
		t.Errorf("the site cannot be installed: %v %s", err, gson.New(installability).JSON("", ""))
	}

	server.Stop()
	browser.Restart()
	p = browser.Tab(server.URL(""))
	p.BeforeLoad(`new MutationObserver(() => (globalThis.held ||= document.documentElement.classList.contains("starting")))
		.observe(document, { subtree: true, attributeFilter: ["class"] })`)
	p.Go("backoff?fbclid=second")
	p.Wait(`held && !document.querySelector(".starting")`) // The prerendered page waited for Go.
	p.WaitText(browsertest.ID("editor"), "min(")
	importsTheRest(t, p)
	p.WaitState("offline", "ready")
	for _, address := range append([]string{"", "?fbclid=third", "classify"}, files.Names()...) {
		if address == "retrylab.html" || !slices.Contains([]string{"", ".html"}, path.Ext(address)) {
			continue
		}
		page := p.Eval(`fetch(%s).then((reply) => reply.text())`, server.URL(address)).Str()
		if !strings.Contains(page, "<h1") || strings.Contains(page, "<script src") ||
			strings.Contains(page, `"stylesheet"`) {
			t.Errorf("offline, %q is not a page that holds its own loader and style: %.80q", address, page)
		}
	}
	showsTheNotices(p)
	p.Click("footer " + browsertest.ID("single-file"))
	p.WaitText("footer", "That download needs the internet")
}

func TestReadyOfflineIsSaidOnlyWhenTrue(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	release := make(chan struct{})
	server.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if strings.Contains(r.URL.Path, "app-wasm") {
			<-release
		}
		return w
	})
	browser := browsertest.Launch(t, browsertest.Options{})
	p := browser.Tab(server.URL(""))
	p.Navigate(p.URL("backoff"))

	// Check is pressed on the prerendered page, before Go has arrived.
	p.Click(browsertest.ID("check"))
	p.WaitText(browsertest.ID("verdict")+`[data-state="running"]`, "Getting Python ready")
	for name := range timesSent(server.Requests()) {
		if strings.Contains(name, "python-") {
			t.Errorf("%s came before the editor", name)
		}
	}
	server.BreakOff("icon-512", 500)
	close(release)
	if state, text := p.Verdict(); state != "fail" {
		t.Errorf("the starter got %q: %s", state, text)
	}

	p.WaitState("offline", "broken")
	server.Intercept(nil)
	p.WaitState("offline", "ready")

	// The browser evicts the pages, and a power cut empties the stored files.
	p.Eval(`caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))`)
	browser.Restart()
	emptied := 0
	databases := filepath.Join(browser.Profile, "Default", "IndexedDB")
	if err := filepath.WalkDir(databases, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(file, ".blob") {
			return err
		}
		emptied++
		return os.Truncate(file, 0)
	}); err != nil || emptied == 0 {
		t.Fatalf("emptied %d files: %v", emptied, err)
	}
	p = browser.Tab(server.URL(""))
	p.Go("backoff")
	p.WaitState("offline", "ready")
	server.Stop()
	p.Go("classify")
	p.Go("backoff")
	importsTheRest(t, p)
}

func TestPlainHTTPWorksAndPointsToTheSingleFile(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	home := strings.Replace(server.URL(""), "127.0.0.1", browsertest.PlainHost, 1)
	p := browsertest.Launch(t, browsertest.Options{}).Tab(home)
	p.Go("backoff")
	if p.Eval(`isSecureContext`).Bool() {
		t.Fatal("this origin was meant to be insecure")
	}
	passBackoff(t, p)
	p.WaitState("offline", "insecure")
	p.Axe()
	name, data := p.Download(func() { p.Click(browsertest.ID("offline") + " a") })
	if name != "retrylab.html" || len(data) != len(browsertest.Site(t)[name]) {
		t.Errorf("downloaded %d bytes as %s", len(data), name)
	}

	server.BreakOff(".bin", 0)
	p.Reload()
	p.WaitText(browsertest.ID("editor"), "min(")
	importsTheRest(t, p)
}

func TestBlockedStorageStillRunsPython(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	blockCookies := `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	p := browsertest.Launch(t, browsertest.Options{Preferences: blockCookies}).Tab(server.URL(""))
	p.Go("backoff")
	passBackoff(t, p)
	p.WaitState("offline", "unkept")
	p.WaitFor(browsertest.ID("offline") + " a[download]")
}
