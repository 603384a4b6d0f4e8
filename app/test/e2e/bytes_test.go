package e2e

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"retrylab/app/test/browsertest"
)

// stockBytes is what a stock Pyodide page costs from a host that gzips: make bench ROWS=first-bytes.
const stockBytes = 6_405_000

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
	p.WaitText(inCell(first+1, "cell-output"), "['early', '8137a333']")

	p.WaitState("offline", "ready")
	within("ready offline", 1)
	for name, count := range timesSent(server.Requests()) {
		if count > 1 {
			t.Errorf("%s was sent %d times", name, count)
		}
	}

	server.Stop()
	browser.Restart()
	p = browser.Tab(server.URL(""))
	p.Go("backoff")
	run(p, "print('日本'.encode('shift_jis').hex(), 2j ** 2)", "93fa967b (-4+0j)")
}
