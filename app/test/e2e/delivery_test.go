package e2e

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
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
		target.result.transaction("files").objectStore("files").getAllKeys().onsuccess = (event) => done(event.target.result);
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
	server := browsertest.Serve(t, files, browsertest.Host{Folder: "any/sub (path)/", WrongTypes: true, ShortURLs: true})
	browser := browsertest.Launch(t, browsertest.Options{Flags: []string{
		"--user-agent=Mozilla/5.0 (Linux; Android 11; CUBOT NOTE 20) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36",
	}})
	p := browser.Tab(server.URL(""))
	p.BeforeLoad(`if (navigator.storage) navigator.storage.persist = async () => (globalThis.askedToPersist = true)`)
	p.Go("backoff?fbclid=first")
	passBackoff(t, p)

	t.Run("the first verdict is within budget", func(t *testing.T) {
		// A stock Pyodide page costs 6.4 MB from a host that gzips. This one compresses nothing.
		const budget = 0.85 * 6_400_000
		t.Logf("%d bytes", server.Bytes())
		if server.Bytes() > budget {
			t.Errorf("%d bytes, over the budget of %d (is RETRYLAB_QUICK set?): %v", server.Bytes(), int(budget), server.Requests())
		}
	})

	p.WaitState("offline", "ready")
	p.Wait(`askedToPersist`)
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
	p.Go("backoff?fbclid=second")
	p.WaitText(browsertest.ID("editor"), "min(")
	importsTheRest(t, p)
	p.WaitState("offline", "ready")
	for _, address := range append([]string{"", "?fbclid=third", "classify"}, files.Names()...) {
		if address == "retrylab.html" || path.Ext(address) != "" && path.Ext(address) != ".html" {
			continue
		}
		if page := p.Eval(`fetch(%s).then((reply) => reply.text())`, server.URL(address)).Str(); !strings.Contains(page, "<h1") {
			t.Errorf("offline, %q gave %.80q", address, page)
		}
	}
}

func TestBrokenFirstDownloadIsRetried(t *testing.T) {
	files := browsertest.Site(t)
	server := browsertest.Serve(t, files, browsertest.Host{})
	// No help from the browser's own cache: what is kept, the lab kept.
	p := browsertest.Launch(t, browsertest.Options{Flags: []string{"--disk-cache-size=1"}}).Tab(server.URL(""))

	server.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if !strings.Contains(r.URL.Path, "app-wasm") {
			return w
		}
		w.Header().Set("Cache-Control", "max-age=3600")
		_, _ = w.Write([]byte("<html>Sign in to use this network</html>"))
		return nil
	})
	p.Navigate(p.URL("backoff"))
	p.WaitText(browsertest.ID("offline"), "The download broke off. Trying again in 1 s.")
	p.WaitText(browsertest.ID("offline"), "Trying again in 2 s.")

	server.BreakOff("python-wasm", 1_000_000)
	p.WaitStarted()
	p.Wait(storedKeys + `.then((keys) => keys.filter((key) => key.includes("python-")).length === 2)`)
	p.WaitText(browsertest.ID("offline"), "The download broke off.")
	if text := p.Text(browsertest.ID("offline")); !strings.Contains(text, " MB") {
		t.Errorf("no progress in megabytes: %q", text)
	}

	before := len(server.Requests())
	p.Reload()
	p.Click(browsertest.ID("check"))
	p.WaitText(browsertest.ID("offline"), "Trying again in 2 s.")
	server.Intercept(nil)
	if state, text := p.Verdict(); state != "fail" {
		t.Errorf("the starter got %q: %s", state, text)
	}
	for _, request := range server.Requests()[before:] {
		if strings.Contains(request.Path, "python-wasm") {
			if request.Bytes == len(files[request.Path]) {
				t.Error("the broken file started again from its first byte")
			}
		} else if path.Ext(request.Path) == ".bin" && !strings.Contains(request.Path, "python-rest") {
			t.Errorf("%s had arrived, and was fetched again", request.Path)
		}
	}
	p.WaitState("offline", "ready")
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
	server.BreakOff("about.html", 500)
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
	if err := filepath.WalkDir(filepath.Join(browser.Profile, "Default", "IndexedDB"), func(file string, entry fs.DirEntry, err error) error {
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
	p := browsertest.Launch(t, browsertest.Options{}).Tab(strings.Replace(server.URL(""), "127.0.0.1", browsertest.PlainHost, 1))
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
