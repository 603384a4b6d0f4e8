package e2e

import (
	"bytes"
	"maps"
	"strings"
	"testing"

	"retrylab/app/build/site"
	"retrylab/app/test/browsertest"
)

func TestUpdateIsWholeOfferedAndKeepsToItsOwnCopy(t *testing.T) {
	const oldTitle, newTitle = "Plan a backoff delay", "Plan a longer pause!"
	first := browsertest.Site(t)
	second := browsertest.EditedSite(t, func(parts *site.Parts) {
		parts.Large["course.data"] = bytes.ReplaceAll(parts.Large["course.data"], []byte(oldTitle), []byte(newTitle))
		const swahili = "sw/course.data"
		parts.Large[swahili] = bytes.ReplaceAll(parts.Large[swahili], []byte("Retry"), []byte("RETRY"))
	})
	// A second copy of the lab, which is never updated, lives in a folder inside the first.
	withCopy := func(files map[string][]byte) map[string][]byte {
		both := maps.Clone(files)
		for name, data := range first {
			both["copy/"+name] = data
		}
		return both
	}
	server := browsertest.Serve(t, withCopy(first), browsertest.Host{Gzip: true})
	browser := browsertest.Launch(t, browsertest.Options{})
	p := browser.Tab(server.URL(""))
	p.Go("backoff")
	passBackoff(t, p)
	p.WaitState("offline", "ready")
	for _, language := range []string{"sw", "en"} {
		chooseLanguage(p, language)
		p.WaitState("offline", "ready")
	}
	p.Eval(`caches.open("another site").then((cache) => cache.put("/theirs", new Response("kept")))`)
	other := browser.Tab(server.URL("copy/"))
	other.Go("backoff")
	other.WaitState("offline", "ready")
	other.Close()

	// The update breaks half way: the new course arrives, and the pages do not.
	server.Publish(withCopy(second))
	server.BreakOff("pages-json", 500)
	before := len(server.Requests())
	p.Reload()
	p.WaitState("update", "broken")
	p.WaitState("update", "arriving")
	server.Stop()
	browser.Restart()
	p = browser.Tab(server.URL(""))
	p.Go("backoff")
	p.WaitText("h1", oldTitle)
	importsTheRest(t, p)
	p.WaitState("offline", "ready")
	if p.Count(".offline-update") > 0 {
		t.Error("half an update was offered")
	}

	server.Intercept(nil)
	server.Start()
	p.Reload()
	p.WaitFor(".offline-update")
	p.WaitText("h1", oldTitle)
	for name, count := range timesSent(server.Requests()[before:]) {
		if bytes.Equal(first[name], second[name]) {
			t.Errorf("%s did not change, yet was fetched", name)
		} else if strings.Contains(name, "fr-") {
			t.Errorf("%s was fetched, though nobody had chosen French", name)
		} else if strings.Contains(name, "course-data") && count > 1 {
			t.Errorf("%s was fetched %d times", name, count)
		}
	}

	server.Stop()
	p.Click(".offline-update")
	p.WaitText("h1", newTitle)
	p.WaitStarted()
	p.WaitText("h1", newTitle)
	p.WaitText(browsertest.ID("editor"), "colorsys")
	p.WaitState("offline", "ready")
	if names := p.Eval(`caches.keys()`).Arr(); len(names) != 3 {
		t.Errorf("want one cache for each copy and the other site's, got %v", names)
	}
	if kept := p.Eval(`caches.match("/theirs").then((reply) => reply.text())`).Str(); kept != "kept" {
		t.Errorf("another site's cache holds %q", kept)
	}
	courses := p.Eval(storedKeys + `.then((keys) => keys.filter((key) => key.includes("course")))`)
	if len(courses.Arr()) != 2 {
		t.Errorf("want this release's English and Swahili, got %v", courses)
	}
	p.Go("sw/backoff")
	waitLanguage(p, "sw")
	other = browser.Tab(server.URL("copy/"))
	other.Go("backoff")
	other.WaitText("h1", oldTitle)
	other.WaitState("offline", "ready")
}
