//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

const (
	nextAnswer = `bench.change("review-desk", () =>
		bench.find("review-desk").dispatchEvent(new KeyboardEvent("keydown", { code: "Digit2" })))`
	// countRuns must begin before Go does.
	countRuns = `(globalThis.runs = 0, MessagePort.prototype.postMessage = new Proxy(
		MessagePort.prototype.postMessage,
		{ apply: (post, port, sent) => (sent[0]?.job && runs++, post.apply(port, sent)) }))`
)

func allChecked(count int) string {
	return fmt.Sprintf(`bench.find("review-progress")?.dataset.state === "done" &&
		document.querySelectorAll("[data-testid=review-row][data-passed]").length === %d`, count)
}

// classFigures are milliseconds and megabytes for each hand-in, and then what marking them is like.
type classFigures struct{ each, memory, reopening, reruns, next float64 }

// reviewingAClass takes a lecturer from Moodle's zip to marking, with a usual class and the largest.
func reviewingAClass(t *testing.T) []result {
	server := serveBoth(t, fastLink)
	stock := settled(t, server.URL(stockFolder))
	start := medians(*runs, stock.timer(`bench.stopThenCheck(0)`))[0]
	stock.Close()
	usual, largest := reviewClass(t, server, 120), reviewClass(t, server, 1000)
	return []result{
		{"Review: each hand-in, from a zip of 120", usual.each, start, "ms", timesFaster(15)},
		{"Review: each hand-in, from a zip of 1,000", largest.each, start, "ms", timesFaster(15)},
		{"Review: time a file, 1,000 over 120", largest.each / usual.each, 0, "×", atMost(1, "×")},
		{"Review: memory for each of 120", usual.memory, 0, "MB", target{}},
		{"Review: memory a file, 1,000 over 120", largest.memory / usual.memory, 0, "×", atMost(1, "×")},
		{"Review: reopening 120", usual.reopening, 0, "ms", target{}},
		{"Review: reopening 1,000", largest.reopening, 0, "ms", target{}},
		{"Review: programs run on reopening", usual.reruns + largest.reruns, 0, "runs", atMost(0, "runs")},
		{"Review: next answer among 120", usual.next, 0, "ms", atMost(50, "ms")},
		{"Review: next answer among 1,000", largest.next, 0, "ms", atMost(50, "ms")},
	}
}

func reviewClass(t *testing.T, server *browsertest.Server, count int) (got classFigures) {
	path := filepath.Join(t.TempDir(), "class.zip")
	if err := os.WriteFile(path, sample.Zip(sample.Submissions(sample.Catalog(), count)), 0o600); err != nil {
		t.Fatal(err)
	}
	v := settled(t, server.URL(""))
	defer func() { v.Close() }()
	v.open("review", "bench.started()")
	empty := v.megabytes()
	got.each = v.upload("review-files", allChecked(count), path) / float64(count)
	got.memory = (v.megabytes() - empty) / float64(count)

	got.reopening = v.open("review", "("+countRuns+", bench.until(() => "+allChecked(count)+"))")
	v.Click(browsertest.ID("review-mark"))
	v.WaitFor(browsertest.ID("review-desk"))
	got.next = medians(*runs*2, v.timer(nextAnswer))[0]
	got.reruns = v.Eval("runs").Num()
	return got
}
