package judging

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"retrylab/checks"
	"retrylab/checks/python"
)

func TestEveryAdviceRuleHasAnExample(t *testing.T) {
	given := map[string]bool{}
	for _, example := range samples(t, "advice.txtar") {
		code := "def solve(attempt):\n    " + strings.ReplaceAll(example.code, "\n", "\n    ")
		run := execute(t, python.Job{Code: code, Calls: [][]python.Value{{int64(0)}}})
		problem := run.Problem()
		if len(run.Calls) == 1 && run.Calls[0].Error != nil {
			problem = checks.ExplainError(run.Code, run.Calls[0].Error)
		}
		if problem == nil {
			t.Errorf("%s runs", example.name)
			continue
		}
		got := strings.TrimSpace(problem.Advice.ID + " " + problem.Advice.Args["fix"].Text)
		if got != strings.TrimPrefix(example.want, "none") {
			t.Errorf("%s: got %q for %q, want %s", example.name, got, problem.Python, example.want)
		}
		given[problem.Advice.ID] = true
	}
	for _, table := range []string{"advice.go", "syntaxadvice.go", "runningadvice.go"} {
		source, err := os.ReadFile("../../../checks/" + table)
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range regexp.MustCompile(`advice\.\w+`).FindAllString(string(source), -1) {
			if !given[id] {
				t.Errorf("%s has no example in testdata/advice.txtar", id)
			}
		}
	}
}

func TestCheckPointsAtWhatRunWouldHide(t *testing.T) {
	const printsAbove = "def solve(n):\n    print(min(2 ** n, 30))\n    return 0"
	for _, test := range []struct {
		lesson, code, words string
		want                bool
	}{
		{"backoff", printsAbove, "You printed it", true},
		{"backoff", "def solve(n):\n    print(2 ** n)\n    return 0", "You printed it", true},
		{"backoff", "def solve(n):\n    print(1)\n    return n", "You printed it", false},
		{"backoff", "def solve(n):\n    return 0\n    return min(2 ** n, 30)", "ends at the first return", true},
		{"classify", `def solve(e, s): return "retry" if e is "temporary" else "stop"`, "Line 1 compares text", true},
		{"classify", `def solve(e, s): return 'e is "a"'  # e is "b"`, "compares text", false},
	} {
		if got := said(check(t, test.lesson, test.code)); strings.Contains(got, test.words) != test.want {
			t.Errorf("%q is told %q", test.code, got)
		}
	}
}

func TestPastedSolutionsAreRepairedAndPass(t *testing.T) {
	for _, code := range []string{
		"\u200f```python\u200e\n" + formula + "\u202a```\u202c",
		"```def solve(attempt):\n    return min(2 ** attempt, 30)```",
		">>> def solve(n):\n...     return min(2 ** n, 30)\n...\n>>> solve(3)\n8\n>>> ",
		"$ python3\nPython 3.12.1 (main) [GCC] on linux\nType \"help\" for more.\n" +
			">>> solve = lambda n: min(2 ** n, 30)",
		"In [1]: def solve(n):\n   ...:     return min(2 ** n, 30)\n   ...:\n\nIn [2]: solve(3)\nOut[2]: 8",
		"def solve(attempt):\n    return min(٢ ** attempt، ٣٠)",
		"def solve（n）：\n    return min（२ ** n、 ३०）",
	} {
		if verdict := check(t, "backoff", code); !verdict.Passed || verdict.Repaired == nil {
			t.Errorf("%q: %s %+v", code, said(verdict), verdict.Repaired)
		}
	}
}

func TestOutputIsWhatATerminalShows(t *testing.T) {
	const prints = `print("wait 10", end="\r"); print("\033[32mdone\033[0m\033[K")`
	if got := execute(t, python.Job{Code: prints}).Output; got != "done\n" {
		t.Errorf("a run shows %q", got)
	}
	if got := check(t, "backoff", "def solve(n): "+prints).Lead.Printed; got != "done\n" {
		t.Errorf("a check shows %q", got)
	}
}
