package e2e

import (
	"bytes"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"retrylab/app/build/site"
	"retrylab/app/test/browsertest"
)

// topUpPage answers for every path that contains part, as a network does when the credit has run out.
func topUpPage(part string) func(http.ResponseWriter, *http.Request) http.ResponseWriter {
	return func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if !strings.Contains(r.URL.Path, part) {
			return w
		}
		w.Header().Set("Cache-Control", "max-age=3600")
		_, _ = w.Write([]byte("<html>Top up to use this network</html>"))
		return nil
	}
}

// hurriedRetries makes the loader's waits between tries a hundred times shorter.
const hurriedRetries = `{
	const wait = setTimeout;
	setTimeout = (then, ms, ...rest) => wait(then, rest[0] === false ? ms / 100 : ms, ...rest);
}`

func TestABrokenDownloadSaysSoAndCostsItsBytesOnce(t *testing.T) {
	files := browsertest.Site(t)
	server := browsertest.Serve(t, files, browsertest.Host{NoRanges: true})
	// No help from the browser's own cache: what is kept, the lab kept.
	browser := browsertest.Launch(t, browsertest.Options{Flags: []string{"--disk-cache-size=1"}})
	p := browser.Tab(server.URL(""))

	server.Intercept(topUpPage("app-wasm"))
	p.Navigate(p.URL("backoff"))
	p.WaitText(browsertest.ID("offline"), "The download broke off. Trying again in 2 s.")

	const arrived = 5
	server.BreakOff("python-wasm", arrived*site.PieceSize+1000)
	p.WaitStarted()
	p.Wait(storedKeys+`.then((keys) => keys.filter((key) => /python-wasm.*#/.test(key)).length === %s &&
		keys.filter((key) => /python[^#]*$/.test(key)).length >= 2)`, arrived)
	p.WaitText(browsertest.ID("offline"), "The download broke off.")
	p.WaitText(browsertest.ID("offline"), " MB")

	browser.Restart()
	server.Intercept(topUpPage("python-wasm"))
	p = browser.Tab(server.URL(""))
	p.BeforeLoad(hurriedRetries)
	p.Go("backoff")
	p.Click(browsertest.ID("check"))
	p.WaitText(browsertest.ID("verdict"), "The download broke off. What has arrived is kept.")

	server.Intercept(topUpPage("service-worker.js"))
	if state, text := p.Check(); state != "fail" {
		t.Errorf("the starter got %q: %s", state, text)
	}
	p.WaitText(browsertest.ID("offline"), "The download broke off. What has arrived is kept.")
	server.Intercept(nil)
	p.Click(browsertest.ID("retry-download"))
	p.WaitState("offline", "ready")

	whole := map[string]int{}
	for _, request := range server.Requests() {
		if strings.HasSuffix(request.Path, ".bin") && request.Bytes == len(files[request.Path]) {
			if whole[request.Path]++; whole[request.Path] > 1 {
				t.Errorf("%s had arrived, and was fetched again", request.Path)
			}
		}
	}
}

func TestALinkThatBreaksWithinEveryPieceStillDelivers(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	server.BreakEach("page-js", 30_000)
	p := browsertest.Launch(t, browsertest.Options{}).Tab(server.URL(""))
	p.BeforeLoad(hurriedRetries)
	p.Go("backoff")
	p.WaitFor(browsertest.ID("editor"))
}

func TestAReplyThatStallsIsAskedForAgain(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	var stalled atomic.Bool
	server.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if strings.Contains(r.URL.Path, "page-js") && !stalled.Swap(true) {
			<-r.Context().Done()
			return nil
		}
		return w
	})
	p := browsertest.Launch(t, browsertest.Options{}).Tab(server.URL(""))
	p.BeforeLoad(`{ const every = setInterval; setInterval = (then, ms) => every(then, ms / 10) }`)
	p.Go("backoff")
}

func TestASingleFileThatWasCutShortSaysSo(t *testing.T) {
	whole := browsertest.Site(t)[site.SingleFile]
	browser := browsertest.Launch(t, browsertest.Options{})
	amongThePages := bytes.Index(whole, []byte(`id="page/fr/index"`))
	inPython := bytes.LastIndex(whole, []byte("python-wasm"))
	for _, length := range []int{amongThePages, inPython + 1001} {
		path := filepath.Join(t.TempDir(), site.SingleFile)
		if err := os.WriteFile(path, whole[:length], 0o644); err != nil {
			t.Fatal(err)
		}
		p := browser.Tab((&url.URL{Scheme: "file", Path: path}).String())
		p.AllowError("")
		p.Navigate(p.URL("backoff"))
		p.WaitText(browsertest.ID("offline"), "This file is incomplete")
		p.WaitText("h1", "Plan a backoff delay")
		p.Click(browsertest.ID("check"))
		p.WaitText(browsertest.ID("verdict"), "This file is incomplete")
		p.Close()
	}
}

func TestNoAddressStopsTheLab(t *testing.T) {
	odd := []string{"#50%", "?%zz=%&clients=%#%E0%A4%A", "#%00#%", "?" + strings.Repeat("a=1&", 500) + "#main"}
	p := browsertest.OpenBlank(t)
	for _, ending := range odd {
		p.Navigate("about:blank")
		p.Go("simulator" + ending)
		p.Eval(`location.hash = "100%"`)
		p.Click(`nav a[href="about.html"]`)
		p.WaitText("h1", "About")
		p.Eval(`history.back()`)
		p.WaitText("h1", "Simulator")
	}
}
