//go:build bench

package bench

import (
	"net/http"
	"path"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/build/site"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

var (
	fastLink = browsertest.Host{Gzip: true}
	slowLink = browsertest.Host{Gzip: true, BytesPerSecond: 1_600_000 / 8, Latency: 150 * time.Millisecond}
)

var speedRows = []row{
	{"first-bytes", firstBytes},
	{"first-time", firstTime},
	{"return", returnVisit},
	{"stop", afterStop},
	{"check", warmCheck},
	{"imports", withImports},
	{"typing", typing},
	{"memory", memory},
	{"class", reviewingAClass},
}

func firstBytes(t *testing.T) []result {
	kilobytes := func(host browsertest.Host, folder string) (verdict, offline float64) {
		server := serveBoth(t, host)
		v := newVisitor(t, server.URL(folder))
		v.firstVerdict()
		defer v.Close()
		if verdict = float64(server.Bytes()) / 1000; folder != stockFolder {
			v.WaitState("offline", "ready")
		}
		return verdict, float64(server.Bytes()) / 1000
	}
	stock, _ := kilobytes(fastLink, stockFolder)
	english, offline := kilobytes(fastLink, "")
	plain, _ := kilobytes(browsertest.Host{}, "")
	arabic, _ := kilobytes(fastLink, "ar/")
	single := float64(len(browsertest.Site(t)[site.SingleFile])) / 1000
	return []result{
		{"First visit: until the lesson is readable", readableKilobytes(t), 0, "kB", atMost(50, "kB")},
		{"First visit: until the first verdict", english, stock, "kB", shareOfStock(0.55)},
		{"The same, from a host that compresses nothing", plain, stock, "kB", shareOfStock(0.55)},
		{"The same in Arabic, over English", arabic / english, 0, "×", atMost(1.02, "×")},
		{`First visit: until "Ready offline"`, offline, stock, "kB", shareOfStock(1)},
		{"The single file", single, 0, "kB", atMost(11_000, "kB")},
	}
}

// readableKilobytes holds back the packed files, and counts all else that a visit fetches.
func readableKilobytes(t *testing.T) float64 {
	server := serveBoth(t, fastLink)
	server.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if path.Ext(r.URL.Path) != ".bin" {
			return w
		}
		<-r.Context().Done()
		return nil
	})
	v := newVisitor(t, server.URL(""))
	v.open("backoff", `new Promise((done) => addEventListener("load", () => requestAnimationFrame(done)))`)
	defer v.Close()
	v.WaitText("h1", "backoff")
	return float64(server.Bytes()) / 1000
}

func firstTime(t *testing.T) []result {
	server := serveBoth(t, slowLink)
	seconds := func(folder string) func() float64 {
		return func() (took float64) {
			t.Run("visit", func(t *testing.T) { took = newVisitor(t, server.URL(folder)).firstVerdict() / 1000 })
			return took
		}
	}
	times := medians(1, seconds(""), seconds(stockFolder)) // The link decides it.
	return []result{{"First verdict at 1.6 Mbit/s", times[0], times[1], "s", shareOfStock(0.55)}}
}

func returnVisit(t *testing.T) []result {
	server := serveBoth(t, fastLink)
	var measures []func() float64
	for _, home := range []string{server.URL(stockFolder), server.URL(""), browsertest.SingleFile(t)} {
		v := settled(t, home)
		v.Close()
		measures = append(measures, func() float64 {
			defer func() { v.Close() }()
			return v.returnVerdict()
		})
	}
	times := medians(*runs, measures...)
	return []result{
		{"Return visit: first verdict", times[1], times[0], "ms", timesFaster(4)},
		{"The same in the single file", times[2], times[0], "ms", target{faster: true}},
	}
}

// beside times an expression in the lab and in the stock page.
func beside(t *testing.T, runs int, expression string) (lab, stock float64) {
	server := serveBoth(t, fastLink)
	measure := func(folder string) float64 {
		v := settled(t, server.URL(folder))
		defer v.Close()
		return medians(runs, v.timer(expression))[0]
	}
	return measure(""), measure(stockFolder)
}

func afterStop(t *testing.T) []result {
	lab, stock := beside(t, *runs, `bench.stopThenCheck(1000)`)
	return []result{{"Next verdict after stopping a runaway loop", lab, stock, "ms", timesFaster(5)}}
}

func warmCheck(t *testing.T) []result {
	server := serveBoth(t, fastLink)
	stock := settled(t, server.URL(stockFolder))
	stock.Close()
	returning := func() float64 {
		defer func() { stock.Close() }()
		return stock.returnVerdict()
	}
	v, catalog := settled(t, server.URL("")), sample.Catalog()
	var results []result
	for _, summary := range catalog.Outline {
		exercise := catalog.Lesson(summary.ID).Exercise
		v.open(summary.ID, ready)
		checks := []func() float64{
			v.timer(`bench.checkCode(%s, "pass")`, exercise.Solution.Source),
			v.timer(`bench.checkCode(%s, "fail")`, exercise.Mistakes[0].Source),
		}
		medians(3, checks...) // to warm it
		times := medians(*runs, append(checks, returning)...)
		slower := max(times[0], times[1])
		results = append(results, result{"Warm check: `" + summary.ID + "`", slower, times[2], "ms", timesFaster(50)})
	}
	return results
}

func withImports(t *testing.T) []result {
	const solution = "def solve(attempt):\n    return min(2 ** attempt, 30)\n"
	v := settled(t, serveBoth(t, fastLink).URL(""))
	plain := v.timer(`bench.checkCode(%s, "pass")`, solution)
	importing := v.timer(`bench.checkCode(%s, "pass")`, "import doctest, sqlite3\n"+solution)
	first := importing()
	times := medians(*runs*2, importing, plain)
	return []result{
		{"First check with `import doctest, sqlite3`", first, 0, "ms", target{}},
		{"The same again, over a plain check", times[0] / times[1], 0, "×", atMost(3, "×")},
	}
}

func typing(t *testing.T) []result {
	v := settled(t, serveBoth(t, fastLink).URL(""))
	var results []result
	for _, lines := range []int{20, 500} {
		longest := medians(min(*runs, 3), func() float64 {
			v.Eval(`bench.writeSolution(%s).then(() => bench.pause(1000))`, lines-2)
			v.Eval(`void (globalThis.longestFrame = bench.watchFrames())`)
			v.Press(input.Enter)
			for _, key := range "wait = min(2 ** attempt, 30)" {
				v.Press(input.Key(key))
				time.Sleep(60 * time.Millisecond)
			}
			return v.Eval(`bench.pause(1000).then(longestFrame)`).Num() // The save is part of typing.
		})[0]
		name := "Longest frame while typing in " + amount(float64(lines), "lines")
		results = append(results, result{name, longest, 0, "ms", atMost(50, "ms")})
	}
	return results
}

func memory(t *testing.T) []result {
	server := serveBoth(t, fastLink)
	returned := func(t *testing.T, folder string) *visitor {
		v := settled(t, server.URL(folder))
		v.returnVerdict() // A first visit holds more, which would flatter the growth.
		return v
	}
	var stock float64
	// Its browser must be gone afterwards, or the lab's would share its pages.
	t.Run("stock", func(t *testing.T) { stock = returned(t, stockFolder).megabytes() })
	v := returned(t, "")
	first := v.megabytes()
	for range 20 {
		v.Eval(`bench.stopThenCheck(300)`)
		for range 9 {
			v.Eval(`bench.writeSolution().then(bench.check)`)
		}
	}
	return []result{
		{"Memory after the first check", first, stock, "MB", shareOfStock(1.25)},
		{"Its growth over 200 checks and 20 stops", v.megabytes() / first, 0, "×", atMost(1.2, "×")},
	}
}
