package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"retrylab/app/build/serve"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/app/ui/lab"
)

// stockBytes is what a stock Pyodide page costs from a host that gzips: make bench ROWS=first-bytes.
const stockBytes = 6_405_000

// storedBytes adds up the large files in every database.
const storedBytes = `(async () => {
	const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
	let size = 0;
	for (const { name } of await indexedDB.databases()) {
		const database = await answer(indexedDB.open(name));
		for (const store of database.objectStoreNames) {
			for (const file of await answer(database.transaction(store).objectStore(store).getAll())) size += file.size ?? 0;
		}
		database.close();
	}
	return size;
})()`

func TestEveryLanguageIsWithinItsBudgets(t *testing.T) {
	files := browsertest.Site(t)
	sent := func(prefixes ...string) (total float64) {
		for _, prefix := range prefixes {
			before := total
			for name, data := range files {
				if path.Ext(name) == ".bin" && strings.HasPrefix(name, prefix) {
					total += float64(len(data))
				} else if strings.HasPrefix(name, prefix) {
					total += float64(len(serve.Gzip(data)))
				}
			}
			if total == before {
				t.Fatalf("the site has no %s", prefix)
			}
		}
		return total
	}
	first := sent("assets/loader", "assets/style", "assets/page-js", "assets/app-wasm",
		"assets/python-worker", "assets/python-core", "assets/python-wasm")
	later := sent("assets/python-rest", "assets/notices", "service-worker.js", "icons/")
	english := first + sent("backoff.html", "assets/course-data")
	for _, language := range sample.Catalog().Languages {
		folder := lab.Folder(language.Tag)
		own := "assets/" + strings.ReplaceAll(folder, "/", "-")
		verdict := first + sent(folder+"backoff.html", own+"course-data")
		offline := verdict + later + sent(own+"pages-json", folder+"manifest.json")
		t.Logf("%s: %.0f bytes to a verdict, %.0f in all, %.0f as another language",
			language.Tag, verdict, offline, offline-first-later)
		if verdict > 1.02*english || verdict > 0.55*stockBytes || offline > stockBytes || offline-first-later > 200_000 {
			t.Errorf("%s is over a budget in docs/performance.md (is RETRYLAB_QUICK set?)", language.Tag)
		}
	}
}

func TestAFirstVisitIsWithinItsBudgetsAndThenGetsTheRest(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{Gzip: true})
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	server.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if strings.Contains(r.URL.Path, "python-rest") {
			<-held
		}
		return w
	})
	within := func(moment string, share float64) {
		t.Helper()
		t.Logf("%s: %d bytes, %.3f of the stock page's", moment, server.Bytes(), float64(server.Bytes())/stockBytes)
		if float64(server.Bytes()) > share*stockBytes {
			t.Errorf("%s is over %g (is RETRYLAB_QUICK set?): %v", moment, share, server.Requests())
		}
	}
	browser := browsertest.Launch(t, browsertest.Options{})
	p := browser.Tab(server.URL(""))
	p.Go("backoff")
	expect(t, p, "def solve(attempt)\n    return 1", "fail", "line 1")
	passBackoff(t, p)
	within("the first verdict", 0.55)

	p.Eval(`document.querySelector('a[href$="notebook.html"]').click()`)
	p.WaitFor(testID("add-code"))
	first := p.Count(testID("cell")) + 1
	const later = "kept.append('\\N{SNOWMAN}'.encode('gb18030').hex())\nkept"
	for i, code := range []string{"kept = ['early']\nkept", later} {
		p.Click(testID("add-code"))
		p.SetCode(inCell(first+i, "cell-editor"), code)
	}
	p.Click(inCell(first, "run-cell"))
	p.WaitText(inCell(first, "cell-output"), "['early']")
	p.Click(inCell(first+1, "run-cell"))
	p.WaitText("main", "Getting Python ready")
	release()
	p.WaitText(inCell(first+1, "cell-output"), "['early', '8137a330']")

	p.WaitState("offline", "ready")
	within("ready offline", 1)

	inEnglish := p.Eval(storedBytes).Int()
	p.Go("ar/backoff")
	passBackoff(t, p)
	p.WaitState("offline", "ready")
	if added := p.Eval(storedBytes).Int() - inEnglish; added <= 0 || added > inEnglish/10 {
		t.Errorf("a second language added %d bytes to the %d on the device", added, inEnglish)
	}
	for name, count := range timesSent(server.Requests()) {
		if count > 1 && name != "service-worker.js" { // Each visit asks whether that has changed.
			t.Errorf("%s was sent %d times", name, count)
		}
	}

	server.Stop()
	browser.Restart()
	p = browser.Tab(server.URL(""))
	p.Go("backoff")
	run(p, "print('日本'.encode('shift_jis').hex(), 2j ** 2)", "93fa967b (-4+0j)")
}
