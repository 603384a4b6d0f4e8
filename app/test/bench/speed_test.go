//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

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
	{"typing", typing},
	{"memory", memory},
	{"class", reviewingAClass},
}

func firstBytes(t *testing.T) []result {
	kilobytes := func(host browsertest.Host, folder string) float64 {
		server := serveBoth(t, host)
		v := newVisitor(t, server.URL(folder))
		v.firstVerdict()
		defer v.Close()
		return float64(server.Bytes()) / 1000
	}
	stock := kilobytes(fastLink, stockFolder)
	return []result{
		{"until the lesson is readable", readableKilobytes(t), 0, "kB", atMost(50, "kB")},
		{"until the first verdict", kilobytes(fastLink, ""), stock, "kB", shareOfStock(0.85)},
		{"the same, lab's host compresses nothing", kilobytes(browsertest.Host{}, ""), stock, "kB", shareOfStock(0.85)},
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
	times := medians(min(*runs, 3), seconds(""), seconds(stockFolder))
	return []result{{"first verdict at 1.6 Mbit/s, 150 ms", times[0], times[1], "s", shareOfStock(0.9)}}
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
		{"first verdict, browser restarted", times[1], times[0], "ms", timesFaster(3)},
		{"the same in the single file", times[2], times[0], "ms", target{}},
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
	return []result{{"next verdict after a 1 s runaway loop", lab, stock, "ms", timesFaster(5)}}
}

func warmCheck(t *testing.T) []result {
	v := settled(t, serveBoth(t, fastLink).URL(""))
	catalog := sample.Catalog()
	var results []result
	for _, summary := range catalog.Outline {
		exercise := catalog.Lesson(summary.ID).Exercise
		v.open(summary.ID, "bench.started()")
		times := medians(*runs*2,
			v.timer(`bench.checkCode(%s, "pass")`, exercise.Solution.Source),
			v.timer(`bench.checkCode(%s, "fail")`, exercise.Mistakes[0].Source))
		results = append(results, result{"warm, " + summary.ID + ", slower of a pass and a fail", slices.Max(times), 0, "ms", atMost(50, "ms")})
	}
	return results
}

func typing(t *testing.T) []result {
	v := settled(t, serveBoth(t, fastLink).URL(""))
	var results []result
	for _, lines := range []int{20, 2000} {
		longest := medians(*runs, func() float64 {
			v.Eval(`bench.writeSolution(%s).then(() => bench.pause(1000))`, lines-2)
			v.Eval(`void (globalThis.longestFrame = bench.watchFrames())`)
			v.Press(input.Enter)
			for _, key := range "wait = min(2 ** attempt, 30)" {
				v.Press(input.Key(key))
				time.Sleep(60 * time.Millisecond)
			}
			return v.Eval(`bench.pause(1000).then(longestFrame)`).Num() // The save is part of typing.
		})[0]
		results = append(results, result{fmt.Sprintf("longest frame in %d lines", lines), longest, 0, "ms", atMost(50, "ms")})
	}
	return results
}

func memory(t *testing.T) []result {
	server := serveBoth(t, fastLink)
	measure := func(folder string) (first, last float64) {
		v := settled(t, server.URL(folder))
		v.returnVerdict() // A first visit holds more, which would flatter the growth.
		defer v.Close()
		first = v.megabytes()
		for range 20 {
			v.Eval(`bench.stopThenCheck(300)`)
			for range 9 {
				v.Eval(`bench.writeSolution().then(bench.check)`)
			}
		}
		return first, v.megabytes()
	}
	labFirst, labLast := measure("")
	stockFirst, stockLast := measure(stockFolder)
	return []result{
		{"after the first check", labFirst, stockFirst, "MB", target{}},
		{"after 200 checks and 20 stops", labLast, stockLast, "MB", target{}},
		{"growth", labLast / labFirst, stockLast / stockFirst, "x", atMost(1.2, "x")},
	}
}
