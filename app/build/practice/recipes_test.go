//go:build interop

package practice

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retrylab/exercises/payments"
)

const recipesDir = courseDir + "/pages/real"

type trial struct {
	recipe, script string
	change         string // Python to run in the recipe first
	want           string
	calls, charges int
}

func recipeTrials() []trial {
	const allowPost = "retry.allowed_methods = ['POST']"
	const plainURLLib = "import urllib.request as r; pay = lambda url, _: r.urlopen(url, b'{\"id\": \"a\"}').status"
	trials := []trial{
		{"with_urllib", "429 Retry-After: 7,200", "", "done waits [7] timeout 5.0", 2, 1},
		{"with_requests", "503,429 Retry-After: 1,200", "", "done waits [1] timeout 5.0", 3, 1},
		{"with_requests", "429 Retry-After: 7,200", "", "done waits [7] timeout 5.0", 2, 1},
		{"with_tenacity", "429 Retry-After: 7,200", "", "done waits [1] timeout 5.0", 2, 1},
		{"trap_retry", "503", "", "503 waits [] timeout None", 1, 0},
		{"trap_retry", "503", allowPost, "RetryError waits [] timeout None", 4, 0},
		{"trap_retry", "200", plainURLLib, "200 waits [] timeout None", 1, 1},
		{"trap_tenacity", "dropped", "", "RetryError waits [0, 0] timeout 5.0", 3, 3},
		{"trap_tenacity", "503", "", "503 waits [] timeout 5.0", 1, 0},
	}
	backoffs := map[string]string{"with_urllib": "[1, 2]", "with_requests": "[2]", "with_tenacity": "[1, 2]"}
	for recipe, waits := range backoffs {
		retried := " waits " + waits + " timeout 5.0"
		trials = append(trials,
			trial{recipe, "201", "", "done waits [] timeout 5.0", 1, 1},
			trial{recipe, "422", "", "review waits [] timeout 5.0", 1, 0},
			trial{recipe, "501", "", "review waits [] timeout 5.0", 1, 0},
			trial{recipe, "503", "", "dead letter" + retried, 3, 0},
			trial{recipe, "dropped", "", "dead letter" + retried, 3, 1},
			trial{recipe, "refused", "", "dead letter" + retried, 0, 0},
			trial{recipe, "timeout,504,200", "", "done" + retried, 3, 1},
			trial{recipe, "reset,408,400", "", "review" + retried, 3, 0},
		)
	}
	return trials
}

func TestEachRecipeAndTrapDoesWhatThePageSays(t *testing.T) {
	tried := map[string]bool{}
	for _, trial := range recipeTrials() {
		tried[trial.recipe] = true
		t.Run(trial.recipe+" "+trial.script, func(t *testing.T) {
			if strings.Contains(trial.script, "timeout") {
				t.Parallel() // These really wait.
			}
			b := newBench(t, strings.Split(trial.script, ",")...)
			command := pythonIn(t, recipesDir, "testdata/recipe.py",
				trial.recipe, b.URL(), cmp.Or(trial.change, "pass"))
			output, err := command.CombinedOutput()
			want := payments.Totals{Calls: trial.calls, Charges: trial.charges, Doubles: max(trial.charges-1, 0)}
			if got := b.Close(); err != nil || string(output) != trial.want+"\n" || got != want {
				t.Errorf("got %q and %+v, %v\nwant %q and %+v", output, got, err, trial.want, want)
			}
		})
	}
	page := string(must(os.ReadFile(recipesDir + "/page.md")))
	for _, file := range must(filepath.Glob(recipesDir + "/*.py")) {
		name := filepath.Base(file)
		if !tried[strings.TrimSuffix(name, ".py")] || !strings.Contains(page, ".include "+name) {
			t.Errorf("%s must be on the page, and have a trial", name)
		}
	}
}

func TestTheDownloadedScriptKeepsAndRedrivesDeadLetters(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) { must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)) }
	read := func(name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }
	write("pay.py", ownScript(t))
	b := newBench(t, "201", "dropped", "503", "503", "422", "500", "500", "500", "200", "503", "503", "503", "200")
	pay := func(want string, status int, args ...string) {
		t.Helper()
		command := pythonIn(t, "", append([]string{"-S", "pay.py"}, args...)...) // -S leaves only the standard library.
		command.Dir = dir
		output, _ := command.CombinedOutput()
		if got := command.ProcessState.ExitCode(); got != status || !strings.HasSuffix(string(output), want) {
			t.Fatalf("%v: status %d\n%s", args, got, output)
		}
	}

	write("twice.json", `[{"id": "a"}, {"id": "a"}]`)
	pay("payment 2 needs its own \"id\", as text; nothing was sent\n", 2, "send", b.URL(), "twice.json")
	for _, id := range []string{"a ", "Ɔdɔ", `a\nb`} {
		write("odd.json", `[{"id": "a"}, {"id": "`+id+`"}]`)
		pay("with no space at its ends; nothing was sent\n", 2, "send", b.URL(), "odd.json")
	}
	pay("'missing.json'\n", 2, "send", b.URL(), "missing.json")

	write("payments.json", "\ufeff"+`[{"id": "a"}, {"id": "b", "to": "Ɔdɔ"}, {"id": "c"}, {"id": "d"}]`)
	pay("a done\nb dead letter\nc review\nd dead letter\n", 1, "send", b.URL(), "payments.json")
	dead := read("dead-letter.jsonl")
	write("dead-letter.jsonl", dead+`{"payment": {"i`)
	pay("mend line 3 of dead-letter.jsonl; nothing was sent\n", 2, "redrive", b.URL())
	write("dead-letter.jsonl", dead+dead)
	pay("2 in dead-letter.jsonl\nb done\nd dead letter\n", 1, "redrive", b.URL())
	if left := read("dead-letter.jsonl"); strings.Count(left, "\n") != 1 || !strings.Contains(left, `{"id": "d"}`) {
		t.Errorf("the dead letters are %s", left)
	}
	pay("1 in dead-letter.jsonl\nd done\n", 0, "redrive", b.URL())
	pay("0 in dead-letter.jsonl\n", 0, "redrive", b.URL())
	if review := read("review.jsonl"); strings.Count(review, "\n") != 1 || !strings.Contains(review, `{"id": "c"}`) {
		t.Errorf("in review: %s", review)
	}
	if got := b.Close(); got != (payments.Totals{Calls: 13, Charges: 3}) {
		t.Errorf("got %+v", got)
	}
}
