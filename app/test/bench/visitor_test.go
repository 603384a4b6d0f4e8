//go:build bench

package bench

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/test/browsertest"
)

//go:embed testdata/stopwatch.js
var stopwatch string

//go:embed testdata/actions.js
var actionScripts string

const (
	stockFolder  = "stock/"
	pyodideFiles = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
)

// serveBoth hosts the lab, with the stock page in a folder beside it.
func serveBoth(t *testing.T, host browsertest.Host) *browsertest.Server {
	files := maps.Clone(browsertest.Site(t))
	for dir, names := range map[string]string{
		"testdata/stock/":                    "backoff.html worker.mjs",
		"../../../web/node_modules/pyodide/": pyodideFiles,
	} {
		for name := range strings.FieldsSeq(names) {
			data, err := os.ReadFile(dir + name)
			if err != nil {
				t.Fatal(err)
			}
			files[stockFolder+name] = data
		}
	}
	return browsertest.Serve(t, files, host)
}

// visitor is one student with a browser of their own, at the lab or the stock page.
type visitor struct {
	*browsertest.Page
	t       *testing.T
	browser *browsertest.Browser
	home    string
	slowed  bool // its actions are timed with the whole browser slowed
}

func newVisitor(t *testing.T, home string) *visitor {
	options := browsertest.Options{Unwatched: true, Flags: []string{"--disable-features=SpareRendererForSitePerProcess"}}
	return &visitor{t: t, browser: browsertest.Launch(t, options), home: home}
}

// settled has had a first visit, and has the first lesson open.
func settled(t *testing.T, home string) *visitor {
	v := newVisitor(t, home)
	v.firstVerdict()
	if !strings.HasSuffix(home, stockFolder) {
		v.WaitState("offline", "ready")
	}
	return v
}

// What a visit may wait for: Go, and then Python too.
const (
	started = `bench.started()`
	ready   = `bench.ready()`
)

// open visits a page in a new tab, where measurement starts with the navigation.
func (v *visitor) open(page, measurement string) float64 {
	v.newTab()
	return v.visit(page, measurement)
}

// openAfresh is open for somebody who has no saved work.
func (v *visitor) openAfresh(page string) {
	v.open(page, `(localStorage.clear(), indexedDB.deleteDatabase("retrylab-work"), `+ready+`)`)
}

func (v *visitor) newTab() {
	if v.Page != nil {
		v.Close()
	}
	v.Page = v.browser.Tab(v.home)
}

func (v *visitor) visit(page, measurement string) float64 {
	v.BeforeLoad("if (window === top) {" + stopwatch + actionScripts + "; globalThis.measured = " + measurement + "}")
	if err := v.Rod.Navigate(v.URL(page)); err != nil {
		v.t.Fatal(err)
	}
	return v.Eval(`measured`).Num()
}

func (v *visitor) firstVerdict() float64 {
	v.newTab()
	time.Sleep(time.Second) // The browser's own start-up is not the page's.
	return v.visit("backoff", "bench.firstVerdict()")
}

func (v *visitor) returnVerdict() float64 {
	v.browser.Restart()
	return v.firstVerdict()
}

// timer repeats an expression that gives milliseconds.
func (v *visitor) timer(expression string, args ...any) func() float64 {
	return func() float64 {
		time.Sleep(200 * time.Millisecond)
		return v.Eval(expression, args...).Num()
	}
}

var proportionalSet = regexp.MustCompile(`(?m)^Pss: +(\d+) kB`)

// megabytes is the memory of the tab's processes, once garbage is collected. It needs Linux.
func (v *visitor) megabytes() float64 {
	if err := (proto.HeapProfilerCollectGarbage{}).Call(v.Rod); err != nil {
		v.t.Fatal(err)
	}
	time.Sleep(3 * time.Second) // Chrome takes two seconds to end a stopped worker.
	info, err := proto.SystemInfoGetProcessInfo{}.Call(v.browser.Rod)
	if err != nil {
		v.t.Fatal(err)
	}
	total := 0.0
	for _, process := range info.ProcessInfo {
		command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", process.ID))
		if process.Type != "renderer" || strings.Contains(string(command), "top-chrome-webui") {
			continue
		}
		mappings, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", process.ID))
		if err != nil {
			v.t.Fatal(err)
		}
		for _, match := range proportionalSet.FindAllSubmatch(mappings, -1) {
			kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
			total += kibibytes * 1024 / 1e6
		}
	}
	return total
}
