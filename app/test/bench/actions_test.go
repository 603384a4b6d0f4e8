//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"retrylab/app/build/site"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/exercises"
)

var actions = []struct {
	name    string
	measure func(*visitor) []result
}{
	{"open", opening}, {"run", running}, {"check", checking}, {"step", stepping}, {"save", saving},
	{"notebook", importingAndExporting}, {"review", reviewing}, {"simulate", simulating},
}

// actionRows has each thing that a user does, on the site and in the single file.
func actionRows() []row {
	var rows []row
	for _, action := range actions {
		rows = append(rows,
			row{"site/" + action.name, func(t *testing.T) []result { return action.measure(settled(t, serveBoth(t, fastLink).URL(""))) }},
			row{"file/" + action.name, func(t *testing.T) []result { return action.measure(settled(t, browsertest.SingleFile(t))) }},
		)
	}
	return rows
}

func timed(name string, measure func() float64) result {
	return result{name: name, lab: medians(*runs, measure)[0], unit: "ms"}
}

func opening(v *visitor) []result {
	var results []result
	for _, page := range []string{"index", "backoff", "escalate", "notebook", "simulator", "review"} {
		results = append(results, timed(page+" in a new tab, until it is live", func() float64 { return v.open(page, "bench.started()") }))
	}
	for _, page := range []string{"escalate", "notebook"} {
		results = append(results, timed(page+" by a link", v.timer(`bench.follow("index").then(() => bench.follow(%s))`, page)))
	}
	return results
}

func running(v *visitor) []result {
	return []result{
		timed("one print", v.timer(`bench.run("pass")`)),
		timed("a million steps, 500 prints", v.timer(`bench.run("for n in range(1_000_000):\n    if n % 2000 == 0:\n        print(n)")`)),
	}
}

func checking(v *visitor) []result {
	return []result{
		timed("2 lines", v.timer(`bench.writeSolution().then(bench.check)`)),
		timed("2,000 lines", v.timer(`bench.writeSolution(1998).then(bench.check)`)),
	}
}

func stepping(v *visitor) []result {
	const long = "def solve(attempt):\n    wait = 0\n    for n in range(5000):\n        wait += n\n    return wait"
	return []result{
		timed("record a 1-line call", v.timer(`bench.openSteps("def solve(attempt):\n    return 0")`)),
		timed("record a long loop", v.timer(`bench.openSteps(%s)`, long)),
		timed("next step in that loop", v.timer(`bench.change("stepper", () => bench.find("step-next").click())`)),
	}
}

func saving(v *visitor) []result {
	var results []result
	for _, lines := range []int{20, 2000} {
		saved := timed(fmt.Sprintf("from an edit to the disk, %d lines", lines), v.timer(`bench.save(%s)`, lines-2))
		saved.target = atMost(500, "ms")
		results = append(results, saved)
	}
	return results
}

func importingAndExporting(v *visitor) []result {
	var results []result
	for _, extra := range []int{0, 300} {
		path, size := handIns(v.t, 1, extra)[0], fmt.Sprintf(" a hand-in with %d extra cells", extra)
		var exported float64
		times := medians(*runs, func() float64 {
			v.open("notebook", "bench.started()")
			cells := v.Count(browsertest.ID("cell")) + extra
			imported := v.upload("import-notebook", fmt.Sprintf(`bench.find("import-result").querySelector(".good") &&
				document.querySelectorAll("[data-testid=cell]").length === %d`, cells), path)
			exported = v.timer(`bench.download("export-notebook")`)()
			v.Eval(`bench.find("undo").click(), bench.pause(1000)`)
			return imported
		}, func() float64 { return exported })
		results = append(results, result{name: "import" + size, lab: times[0], unit: "ms"}, result{name: "export" + size, lab: times[1], unit: "ms"})
	}
	return results
}

func reviewing(v *visitor) []result {
	stock := settled(v.t, serveBoth(v.t, fastLink).URL(stockFolder))
	start := medians(*runs, stock.timer(`bench.stopThenCheck(0)`))[0]
	stock.Close()
	var results []result
	for _, count := range []int{30, 300} {
		v.open("review", "bench.started()")
		allChecked := fmt.Sprintf(`bench.find("review-progress")?.dataset.state === "done" &&
			document.querySelectorAll("[data-testid=review-row][data-passed]").length === %d`, count)
		took := v.upload("review-files", allChecked, handIns(v.t, count, 0)...)
		results = append(results,
			result{fmt.Sprintf("each of %d hand-ins", count), took / float64(count), start, "ms", timesFaster(5)},
			result{fmt.Sprintf("memory after %d", count), v.megabytes(), 0, "MB", target{}})
	}
	return results
}

func simulating(v *visitor) []result {
	var results []result
	for _, run := range []struct {
		query, slider string
		target        target
	}{
		{"clients=100", "seed", target{}},
		{"clients=1000", "seed", atMost(100, "ms")},
		{"clients=10000", "seed", target{}},
		{"scenario=contention&runs=100", "clients", target{}},
	} {
		v.open("simulator?"+run.query, `bench.until(() => bench.find("result-row"))`)
		redrawn := timed("slider, "+run.query, v.timer(`bench.slide(%s)`, "slider-"+run.slider))
		redrawn.target = run.target
		results = append(results, redrawn)
	}
	return results
}

// upload times from the choice of files until a condition holds.
func (v *visitor) upload(testID, condition string, paths ...string) float64 {
	v.Eval(`addEventListener("change", () => bench.time(() => {}, () => ` + condition + `).then((ms) => (globalThis.took = ms)),
		{ capture: true, once: true }); globalThis.took = 0`)
	v.Upload(browsertest.ID(testID), paths...)
	// A large class may take longer than Wait allows.
	for deadline := time.Now().Add(10 * time.Minute); v.Eval(`bench.pause(500).then(() => took)`).Num() == 0; {
		if time.Now().After(deadline) || v.Count("main .notice.bad") > 0 {
			v.t.Fatal(v.Text("main"))
		}
	}
	return v.Eval(`took`).Num()
}

// handIns writes the notebooks of different students, each with some cells added.
func handIns(t *testing.T, count, extraCells int) []string {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	parts, err := site.Gather()
	must(err)
	catalog := exercises.Decode(parts.Large["course.data"])
	dir := t.TempDir()
	var paths []string
	for student := range count {
		file, _ := sample.HandIn(catalog, student)
		var notebook map[string]any
		must(json.Unmarshal(file, &notebook))
		for n := range extraCells {
			notebook["cells"] = append(notebook["cells"].([]any), map[string]any{
				"cell_type": "code", "id": fmt.Sprint("extra-", n), "metadata": map[string]any{}, "outputs": []any{},
				"execution_count": nil, "source": fmt.Sprintf("waits = [min(2 ** n, 30) for n in range(%d)]\nprint(waits)", n),
			})
		}
		file, err = json.Marshal(notebook)
		must(err)
		paths = append(paths, filepath.Join(dir, fmt.Sprintf("student-%d.ipynb", student)))
		must(os.WriteFile(paths[student], file, 0o644))
	}
	return paths
}
