//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	"retrylab/app/learner/handin"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

const (
	slowness = 8
	// enough is how many milliseconds of an action are timed before it is repeated no more.
	enough = 1000
)

// actions are the things that a user does. Each begins on the first lesson.
var actions = []struct {
	name    string
	measure func(*visitor) []result
}{
	{"open", opening}, {"lesson", inALesson}, {"request", requesting}, {"practical", inThePractical},
	{"language", switchingLanguage}, {"notebook", inTheNotebook}, {"review", reviewing}, {"simulate", simulating},
}

// everyWay measures on the site and in the single file, and then in both again with the browser slowed.
func everyWay(t *testing.T, measure func(*visitor) []result) [][]result {
	columns := make([][]result, 4)
	for place, home := range []string{serveBoth(t, fastLink).URL(""), browsertest.SingleFile(t)} {
		v := settled(t, home)
		columns[place] = measure(v)
		v.openAfresh("backoff")
		v.slowed = true
		columns[place+2] = measure(v)
		v.Close()
	}
	return columns
}

// paced slows the browser, if it is to be, for a measurement and not for what leads up to it.
func (v *visitor) paced(measure func() float64) float64 {
	time.Sleep(100 * time.Millisecond)
	if v.slowed {
		defer v.browser.SlowDown(slowness)()
	}
	return measure()
}

// repeated is the median of a few runs.
func repeated(name string, measure func() float64) result {
	var times []float64
	for spent := 0.0; len(times) < *runs && spent < enough; spent += times[len(times)-1] {
		times = append(times, measure())
	}
	return result{name: name, lab: median(times), unit: "ms"}
}

// doing repeats an expression that gives milliseconds.
func (v *visitor) doing(name, expression string, args ...any) result {
	return repeated(name, func() float64 { return v.first(name, expression, args...).lab })
}

// first is for what a page does only the first time.
func (v *visitor) first(name, expression string, args ...any) result {
	return v.once(name, func() float64 { return v.Eval(expression, args...).Num() })
}

func (v *visitor) once(name string, measure func() float64) result {
	return result{name: name, lab: v.paced(measure), unit: "ms"}
}

func opening(v *visitor) (results []result) {
	for _, page := range []string{"index", "backoff", "practical", "notebook", "simulator", "review"} {
		results = append(results, repeated("Open `"+page+"` in a new tab", func() float64 {
			v.newTab()
			return v.paced(func() float64 { return v.visit(page, started) })
		}))
	}
	for _, page := range []string{"escalate", "request", "practical", "notebook"} {
		const follow = `bench.follow("index").then(() => bench.follow(%s))`
		results = append(results, v.doing("Follow a link to `"+page+"`", follow, page))
	}
	return results
}

func inALesson(v *visitor) []result {
	const (
		million  = "for n in range(1_000_000):\n    if n % 2000 == 0:\n        print(n)"
		longLoop = "def solve(attempt):\n    wait = 0\n    for n in range(5000):\n        wait += n\n    return wait"
	)
	return []result{
		v.doing("Run one print", `bench.run("pass")`),
		v.doing("Run a million steps", `bench.run(%s)`, million),
		v.doing("Check 2 lines", `bench.writeSolution().then(bench.check)`),
		v.doing("Check 500 lines", `bench.writeSolution(498).then(bench.check)`),
		v.doing("Record the steps of one line", `bench.openSteps(%s)`, "def solve(attempt):\n    return 0"),
		v.doing("Record the steps of a long loop", `bench.openSteps(%s)`, longLoop),
		v.doing("Go to the next step", `bench.change("stepper", () => bench.find("step-next").click())`),
		v.doing("Save an edit to 20 lines", `bench.save(18)`),
		v.doing("Save an edit to 500 lines", `bench.save(498)`),
	}
}

func requesting(v *visitor) []result {
	exercise := sample.Catalog().Lesson("request").Exercise
	v.open("request", ready)
	results := []result{
		v.first("Lesson 10: a tab's first check", `bench.checkCode(%s, "pass")`, exercise.Solution.Source),
		v.doing("Lesson 10: a later check", `bench.checkCode(%s, "pass")`, exercise.Solution.Source),
		v.first("Lesson 10: a tab's first mistake", `bench.checkCode(%s, "fail")`, exercise.Mistakes[0].Source),
		v.doing("Lesson 10: Run", `bench.run(%s)`, exercise.Solution.Source),
	}
	v.Eval(`bench.follow("real")`)
	return append(results, v.doing("Lesson 10: download the script", `bench.download("download-script")`))
}

func inThePractical(v *visitor) []result {
	const turn = `bench.toStep(%s).then(() => bench.toStep(%s))`
	v.open("practical", ready)
	results := []result{
		v.first("Practical: simulate a job", `bench.change("practical-step", () => bench.find("run-recovery").click())`),
		v.doing("Practical: next step, with no work", turn, handin.PredictStep, handin.FunctionStep),
	}
	v.finish(0)
	v.open("backoff", ready)
	v.Eval(`bench.writeSolution().then(bench.check).then(() => bench.pause(500))`) // The tables are now out of date.
	v.open("practical?step="+handin.ObserveStep, ready)
	const fill = `bench.time(() => bench.toStep(%s), () => bench.find("tables")?.dataset.state === "current")`
	return append(results,
		v.first("Practical: fill the tables", fill, handin.TablesStep),
		v.doing("Practical: last step, with all the work", turn, handin.ReflectStep, handin.HandInStep),
		v.doing("Practical: download the hand-in", `bench.download("download-hand-in")`))
}

func switchingLanguage(v *visitor) []result {
	const there = `bench.speak("en").then(() => bench.speak("ar"))`
	v.Eval(there)
	v.WaitState("offline", "ready")
	lesson := v.doing("Switch language in a lesson", there)
	v.Eval(`bench.speak("en")`)
	v.finish(300)
	return []result{lesson, v.doing("Switch language in a notebook with 300 more cells", there)}
}

func inTheNotebook(v *visitor) (results []result) {
	for _, size := range []struct {
		name  string
		extra int
	}{{"a hand-in", 0}, {"a hand-in with 300 more cells", 300}} {
		path := handIns(v.t, 1, size.extra)[0]
		v.openAfresh("notebook")
		results = append(results,
			v.once("Import "+size.name, func() float64 { return v.upload("import-notebook", imported, path) }),
			v.doing("Export "+size.name, `bench.download("export-notebook")`),
			v.first("Run all of "+size.name, `bench.runAll()`))
	}
	return results
}

func reviewing(v *visitor) (results []result) {
	for _, count := range []int{1, 30} {
		paths := handIns(v.t, count, 0)
		v.openAfresh("review")
		results = append(results, v.once(fmt.Sprintf("Review a class of %d", count), func() float64 {
			return v.upload("review-files", allChecked(count), paths...)
		}))
	}
	return results
}

func simulating(v *visitor) (results []result) {
	for _, run := range []struct{ name, query, slider string }{
		{"an outage for 100 clients", "clients=100", "seed"},
		{"an outage for 1,000 clients", "clients=1000", "seed"},
		{"an outage for 10,000 clients", "clients=10000", "seed"},
		{"contention, 100 times", "scenario=contention&runs=100", "clients"},
	} {
		v.open("simulator?"+run.query, `bench.until(() => bench.find("result-row"))`)
		results = append(results, v.doing("Simulate "+run.name, `bench.slide(%s)`, "slider-"+run.slider))
	}
	return results
}
