package practice

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retrylab/app/build/pyruntime"
	"retrylab/app/learner/script"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/source"
)

const courseDir = "../../../exercises"

var (
	pyodide *pyruntime.Node
	lesson  *exercises.Lesson
	judge   *checks.Judge
)

func TestMain(m *testing.M) {
	if err := prepare(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer pyodide.Close()
	m.Run()
}

func prepare() error {
	lessons, _, err := source.Load(os.DirFS(courseDir))
	if err != nil {
		return err
	}
	lesson = lessons[slices.IndexFunc(lessons, func(l *exercises.Lesson) bool { return l.ID == "request" })]
	if pyodide, err = pyruntime.StartNode(); err != nil {
		return err
	}
	judge, err = checks.NewJudge(lesson, pyodide)
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rightPrograms() map[string]string {
	programs := map[string]string{}
	for _, file := range must(filepath.Glob("testdata/right/*.py")) {
		programs[filepath.Base(file)] = string(must(os.ReadFile(file)))
	}
	return programs
}

// solutionWith is the solution after each pair of old and new text is replaced.
func solutionWith(t *testing.T, pairs ...string) string {
	t.Helper()
	code := lesson.Exercise.Solution.Source
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(code, pair[0]) {
			t.Fatalf("the solution has no %q", pair[0])
		}
		code = strings.Replace(code, pair[0], pair[1], 1)
	}
	return code
}

const ownTrial = "\nprint(solve('https://any.example/pay', {'id': 'mine'}))\n"

func TestRightProgramsPassInAnyStyle(t *testing.T) {
	programs := rightPrograms()
	programs["tried out"] = solutionWith(t) + ownTrial
	programs["a countdown"] = solutionWith(t, "time.sleep(max(2 ** attempt, asked))",
		"for _ in range(10 * max(2 ** attempt, asked)): time.sleep(0.1)")
	programs["a deadline"] = solutionWith(t, "time.sleep(max(2 ** attempt, asked))",
		"end = time.monotonic() + max(2 ** attempt, asked); sum(range(200_000)); time.sleep(end - time.monotonic())")
	programs["the page's recipe"] = string(must(os.ReadFile(courseDir+"/pages/real/with_urllib.py"))) + "solve = pay"
	for name, code := range programs {
		if verdict := must(judge.Check(t.Context(), pyodide, code)); !verdict.Passed {
			t.Errorf("%s: %s %+v", name, verdict.Summary(), verdict.Lead)
		}
	}
}

func TestANearMissIsToldWhichRuleItBreaks(t *testing.T) {
	const wait = "max(2 ** attempt, asked)"
	for _, test := range []struct{ replies, old, new, want string }{
		{"[200]", "timeout=10", "timeout=None", "request.no-timeout"},
		{"[200]", "timeout=10", "timeout=0", "request.no-timeout"},
		{"[200]", ".encode())", ".encode(), method='PUT')", "request.not-post"},
		{"[200]", "Request(url,", "Request('http://pay.example/v3/payments',", "request.wrong-url"},
		{"[200]", "dumps(payment)", "dumps({'id': payment['id']})", "request.wrong-body"},
		{"[200]", `payment["id"])`, `"pay-103")`, "request.wrong-key"},
		{"[200]", "range(3)", "range(0)", "request.never-sent"},
		{"[200]", "        try:", "        time.sleep(1)\n        try:", "audit.waitBeforeFirst"},
		{"[200]", `return "done"`, `header = ""`, "audit.afterSuccess"},
		{"[503]", "range(3)", "range(2)", "audit.gaveUp"},
		{"[503]", wait, "0", "request.no-wait"},
		{"[503]", wait, wait + " - 0.01", "request.short-wait"},
		{"[503]", wait, wait + " + 1.01", "request.long-wait"},
		{`["503 Retry-After: 120", 200]`, wait, "min(30, " + wait + ")", "request.short-wait"},
		{`["429 Retry-After: 0", "429 Retry-After: 1", 200]`, wait, "asked or 2 ** attempt", "request.short-wait"},
		{`[500, "502 Retry-After: 7"]`, wait, "2 ** attempt + asked", "request.long-wait"},
		{`["429 Retry-After: 9", "timeout", 200]`, "OSError:\n            header = \"\"",
			"OSError: pass", "request.long-wait"},
	} {
		if !slices.Contains(lesson.Exercise.Parameters[0].Values, test.replies) {
			t.Errorf("%s is not swept", test.replies)
		}
		inputs := must(python.ParseAll([]string{test.replies}))
		row := must(judge.WalkCall(t.Context(), pyodide, solutionWith(t, test.old, test.new), inputs)).Row
		if row.Right || row.Broken.ID != test.want {
			t.Errorf("with %q: %s, %q, error %v", test.new, row.Broken.ID, row.Broken, row.Error)
		}
	}
}

func TestAWaitThatIsRandomOrEndlessIsToldWhichRuleItBreaks(t *testing.T) {
	for want, code := range map[string]string{
		"request.long-wait": "import random\n" + solutionWith(t, "asked))", "asked) + random.uniform(0, 1.5))"),
		"audit.neverEnded":  solutionWith(t, "if attempt < 2:", "while True:"),
	} {
		verdict := must(judge.Check(t.Context(), pyodide, code))
		if verdict.Lead == nil || verdict.Lead.Broken.ID != want {
			t.Errorf("want %s, got %s", want, verdict.Summary())
		}
	}
}

func TestRunMeetsTheService(t *testing.T) {
	calls := func(path, key string) (lines string) {
		for _, reply := range []string{"503", "timeout", "200"} {
			lines += "POST " + path + " Idempotency-Key: " + key + " → " + reply + "\n"
		}
		return lines
	}
	for code, want := range map[string]string{
		solutionWith(t):            calls("/v3/payments", "pay-103") + "'done'\n",
		solutionWith(t) + ownTrial: calls("/pay", "mine") + "done\n",
	} {
		run := must(python.Run(t.Context(), pyodide, checks.Staged(lesson, python.Job{Code: code})))
		if run.Output != want || run.Error != nil || len(run.Waits) != 2 {
			t.Errorf("printed %q, waited %v, raised %v", run.Output, run.Waits, run.Error)
		}
	}
}

// triedOut has each way of trying solve out. None may run in the downloaded script.
const triedOut = `
LIMIT = 10
def main():
    return solve("http://pay.example/", {"id": "trial"})
result = main()
shown = [result]
for _ in range(2):
    assert solve("http://pay.example/",
                 {"id": "trial"}) == "done"
if __name__ == "__main__":
    raise SystemExit
print("trial")
`

func ownScript(t *testing.T) string {
	t.Helper()
	// The lab has imported urllib's modules already. A real Python has not.
	code := solutionWith(t, "timeout=10", "timeout=LIMIT", "from urllib.request import Request, urlopen",
		"import urllib", "= Request", "= urllib.request.Request", "urlopen(", "urllib.request.urlopen(") + triedOut
	return must(script.Build(t.Context(), pyodide, judge, lesson, code))
}

func TestTheScriptKeepsTheSolutionAndNotItsTrials(t *testing.T) {
	definitions, trials, _ := strings.Cut(triedOut, "result =")
	want := definitions
	for line := range strings.Lines("result =" + trials) {
		want += "# " + line
	}
	if text := ownScript(t); !strings.Contains(text, want) || !strings.Contains(text, "timeout=LIMIT") {
		t.Errorf("got\n%s", text)
	}
}

func TestAScriptThatWouldNotPassIsNotBuilt(t *testing.T) {
	code := solutionWith(t, "timeout=10", "timeout=os") + "os = 10\n" // The script's own import replaces it.
	if !must(judge.Check(t.Context(), pyodide, code)).Passed {
		t.Fatal("the code does not pass by itself")
	}
	if text := must(script.Build(t.Context(), pyodide, judge, lesson, code)); text != "" {
		t.Errorf("got\n%s", text)
	}
}

func TestOneProgramsDefaultTimeoutDoesNotHelpTheNext(t *testing.T) {
	unlimited := solutionWith(t, ", timeout=10", "")
	if !must(judge.Check(t.Context(), pyodide, "import socket\nsocket.setdefaulttimeout(4)\n"+unlimited)).Passed {
		t.Error("a default timeout is not accepted")
	}
	if verdict := must(judge.Check(t.Context(), pyodide, unlimited)); verdict.Right > 0 {
		t.Error(verdict.Summary())
	}
}
