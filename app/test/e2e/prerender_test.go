package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/test/browsertest"
)

func TestLessonsAreReadableWithoutJavaScriptOrWebAssembly(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	browser := browsertest.Launch(t, browsertest.Options{})
	for _, home := range []string{server.URL(""), browsertest.SingleFile(t)} {
		for _, missing := range []string{"JavaScript", "WebAssembly"} {
			p := browser.Tab(home)
			if missing == "WebAssembly" {
				p.BeforeLoad(`WebAssembly.validate = () => false`) // as in a browser that has an older one
			} else if err := (proto.EmulationSetScriptExecutionDisabled{Value: true}).Call(p.Rod); err != nil {
				t.Fatal(err)
			}
			p.Navigate(p.URL("backoff"))
			p.WaitText("body", "Plan a backoff delay")
			p.WaitText("body", missing)
			p.WaitText("body", "You can read the lessons, but not run Python.")
			steps := [][2]string{{"#quiz", "Plan a backoff delay"}, {"classify", "Classify retryable errors"}}
			for _, step := range steps {
				p.Eval(`[...document.querySelectorAll("a")]
					.find((link) => link.checkVisibility() && link.href.includes(%s)).click()`, step[0])
				p.Wait(`location.href.includes(%s) && [...document.querySelectorAll("h1")]
					.filter((h) => h.checkVisibility()).map((h) => h.innerText).join() === %s`, step[0], step[1])
			}
			p.Close()
		}
	}
	for name := range timesSent(server.Requests()) {
		if strings.HasSuffix(name, ".bin") {
			t.Errorf("%s was downloaded for a browser that cannot use it", name)
		}
	}
}

// outline lists the elements and text of what matches, with the attributes that Go does not change on starting.
const outline = `[...document.querySelector(%s).querySelectorAll("*")].map((e) => [
	e.localName,
	...[...e.attributes].filter(({ name }) => name !== "disabled").map(({ name, value }) => name + "=" + value).sort(),
	[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join(""),
].join(" "))`

func TestPrerenderedPageEqualsTheLiveOne(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	server.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if strings.HasSuffix(r.URL.Path, ".js") {
			return nil
		}
		return w
	})
	for _, page := range []string{"index", "about", "python"} {
		p := browsertest.Open(t, page)
		live := p.Eval(outline, "main").Arr()
		p.Navigate(server.URL(page + ".html"))
		prerendered := p.Eval(outline, "main").Arr()
		if len(live) != len(prerendered) || len(live) == 0 {
			t.Fatalf("%s has %d elements live and %d prerendered", page, len(live), len(prerendered))
		}
		for i := range live {
			if live[i].Str() != prerendered[i].Str() {
				t.Errorf("%s: live %q, prerendered %q", page, live[i].Str(), prerendered[i].Str())
			}
		}
	}
}
