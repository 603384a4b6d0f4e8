// Package browsertest drives the built site in a real Chrome or Chromium.
//
// Most tests need only Open. Tests of delivery make their own Server and Browser.
package browsertest

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"retrylab/app/build/serve"
	"retrylab/app/build/site"
)

var (
	parts = sync.OnceValues(site.Gather)
	built = sync.OnceValues(func() (serve.Files, error) {
		gathered, err := parts()
		if err != nil {
			return nil, err
		}
		return gathered.Assemble()
	})

	// shared is the lab behind Open. It outlives each test, to keep Python stored.
	shared struct {
		server  *Server
		browser *Browser
		dir     string
		pages   []*Page
	}
)

// Main runs a package's tests, then closes the shared browser. Call it from TestMain.
func Main(m *testing.M) {
	code := m.Run()
	if shared.browser != nil {
		shared.browser.quit()
	}
	if err := os.RemoveAll(shared.dir); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

// Site is the site, built once for all of a package's tests. Do not change it.
func Site(t testing.TB) serve.Files {
	t.Helper()
	files, err := built()
	must(t, err)
	return files
}

// Parts is a copy of what the site is made from.
func Parts(t testing.TB) *site.Parts {
	t.Helper()
	gathered, err := parts()
	must(t, err)
	return gathered.Clone()
}

// EditedSite builds another release of the site, from changed parts.
func EditedSite(t testing.TB, edit func(*site.Parts)) serve.Files {
	t.Helper()
	edited := Parts(t)
	edit(edited)
	files, err := edited.Assemble()
	must(t, err)
	return files
}

// SingleFile saves the single file in an empty folder and returns its file: URL.
func SingleFile(t testing.TB) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), site.SingleFile)
	must(t, os.WriteFile(path, Site(t)[site.SingleFile], 0o644))
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// Open shows a page, such as "backoff" or "simulator?clients=100", to a student
// who has the lab stored but no saved work, and waits for Go to start. It closes
// the pages that it opened before, so its tests cannot run in parallel.
func Open(t testing.TB, page string) *Page {
	t.Helper()
	p := OpenBlank(t)
	p.Go(page)
	return p
}

// OpenBlank is Open without the visit, for a test that must first prepare the tab.
func OpenBlank(t testing.TB) *Page {
	t.Helper()
	if shared.browser == nil {
		startShared(t)
	}
	for _, earlier := range shared.pages {
		earlier.Close()
	}
	shared.pages = nil
	p := shared.browser.newPage(t, shared.server.URL(""))
	p.Navigate(shared.server.URL("manifest.json"))
	p.Eval(forgetWork)
	return p
}

func startShared(t testing.TB) {
	t.Helper()
	shared.server = newServer(t, Site(t), Host{})
	dir, err := os.MkdirTemp("", "retrylab-browser")
	must(t, err)
	shared.dir = dir
	shared.browser = start(t, dir, Options{})
	first := shared.browser.newPage(t, shared.server.URL(""))
	first.Go("index")
	first.WaitState("offline", "ready")
}

const forgetWork = `(async () => {
	localStorage.clear();
	for (const { name } of await indexedDB.databases()) {
		if (name.startsWith("retrylab-files")) continue;
		await new Promise((onsuccess, onerror) =>
			Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
	}
})()`

// pageURL gives the address of a page of the lab at home, a folder or the single file.
func pageURL(home, page string) string {
	if strings.HasSuffix(home, site.SingleFile) {
		return home + "#/" + page
	}
	if end := strings.IndexAny(page, "?#"); end >= 0 {
		return home + page[:end] + ".html" + page[end:]
	}
	return home + page + ".html"
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
