package judging

import (
	"strings"
	"testing"

	"retrylab/checks"
	"retrylab/checks/tabulate"
	"retrylab/exercises/sim"
)

const countsUp = `
wait = 1
def solve(attempt):
    global wait
    answer = wait
    wait = min(wait * 2, 30)
    return answer
`

func titled(problem *checks.Problem, id string) bool {
	return problem != nil && problem.Title.ID == id
}

func remembers(verdict *checks.Verdict) bool {
	return !verdict.Passed && titled(verdict.Problem, "problem.remembers")
}

// wrapped is a lesson's solution, named right, and then more code.
func wrapped(id, code string) string {
	return lessons[id].Exercise.Solution.Source + "\nright = solve\n" + code
}

func TestInEveryLessonASolveThatRemembersIsToldSo(t *testing.T) {
	for name, code := range map[string]string{
		"it keeps its first answer": "kept = []\ndef solve(*a):\n    if not kept: kept.append(right(*a))\n" +
			"    return kept[0]",
		"it tires": "n = 0\ndef solve(*a):\n    global n\n    n += 1\n" +
			"    return right(*a) if n < 5 else None",
	} {
		for id := range lessons {
			verdict := check(t, id, wrapped(id, code))
			if !remembers(verdict) || verdict.Lead != nil || verdict.Named != nil {
				t.Errorf("%s, %s: %s", id, name, verdict.Summary())
			}
		}
	}
}

func TestStateThatFitsTheSweepStillFails(t *testing.T) {
	const limited = "tries = [0]\ndef solve(e, s):\n    tries[0] += right(e, s) == 'retry'\n" +
		"    return right(e, s) if tries[0] <= 10 else 'stop'"
	const leans = "known = {0: 1}\ndef solve(n):\n    if n > 4: return 30\n" +
		"    if n not in known: known[n] = 2 * known[n - 1]\n    return known[n]"
	for _, test := range []struct{ lesson, code, evidence string }{
		{"backoff", leans, "solve(4) gave KeyError one time, and 16 another time"},
		{"backoff", countsUp, "solve(10) gave 1 one time, and 30 another time"},
		{"backoff", countsUp + "import functools\nsolve = functools.cache(solve)", "solve(10) gave 1 one time"},
		{"backoff", "def solve(n, w=[]):\n    w.append(1)\n    return min(2 ** (len(w) - 1), 30)", "solve(10) gave 1"},
		{"backoff", "w = 1\ndef solve(n):\n    global w\n    w *= 2 ** n\n    return min(w, 30)",
			"solve(2) gave 4 one time"},
		{"classify", wrapped("classify", limited), `gave "retry" one time, and "stop" another time`},
		// This cache takes 1 for True, so it changes a result.
		{"classify", wrapped("classify", "import functools\nsolve = functools.cache(right)"), `solve("temporary", 1)`},
	} {
		verdict := check(t, test.lesson, test.code)
		if !remembers(verdict) || !strings.Contains(said(verdict), test.evidence) {
			t.Errorf("%q: %s", test.code, said(verdict))
		}
	}
}

func TestStateUnderADriverIsFound(t *testing.T) {
	for id, key := range map[string]string{"deliver": `a[0]["id"]`, "request": `a[1]["id"]`} {
		for name, code := range map[string]string{
			"it skips an id that it has seen": "seen = set()\ndef solve(*a):\n    if " + key + " in seen: return 'done'\n" +
				"    seen.add(" + key + ")\n    return right(*a)",
			"it counts each id's jobs": "n = {}\ndef solve(*a):\n    n[" + key + "] = n.get(" + key + ", 0) + 1\n" +
				"    return right(*a) if n[" + key + "] <= 6 else 'dead letter'",
		} {
			if verdict := check(t, id, wrapped(id, code)); !remembers(verdict) {
				t.Errorf("%s, %s: %s", id, name, verdict.Summary())
			}
		}
	}
}

func TestWhatAProgramChangesBeneathItIsGoneForTheNext(t *testing.T) {
	solution := lessons["request"].Exercise.Solution.Source
	takesHeader := strings.Replace(solution, `, "")`, `, ""); del error.headers["Retry-After"]`, 1)
	breaksLibrary := solution + "import urllib.request\nurllib.request.install_opener(5)"
	for _, test := range []struct {
		code   string
		passes bool
	}{{takesHeader, true}, {breaksLibrary, false}, {solution, true}} {
		if verdict := check(t, "request", test.code); verdict.Passed != test.passes || takesHeader == solution {
			t.Errorf("%q: %s", test.code, said(verdict))
		}
	}
}

func TestStateThatChangesNoResultPasses(t *testing.T) {
	keyed := func(start, key string) string {
		code := strings.Replace(lessons["deliver"].Exercise.Solution.Source, `job["id"]`, "key", 1)
		return start + "\n" + strings.Replace(code, "\n", "\n    key = "+key+"\n", 1)
	}
	for _, test := range []struct{ lesson, code string }{
		{"backoff", "import functools\n@functools.cache\n" + formula},
		{"backoff", "def solve(n, known={}):\n    return known.setdefault(n, min(2 ** n, 30))"},
		{"status", wrapped("status", "log = []\ndef solve(s):\n    log.append(s)\n    print(len(log))\n"+
			"    return right(s)")},
		{"deliver", keyed("import uuid", "str(uuid.uuid4())")},
		{"deliver", keyed("import random", "random.random()")},
		{"deliver", keyed("import itertools\nkeys = itertools.count()", "next(keys)")},
	} {
		if verdict := check(t, test.lesson, test.code); !verdict.Passed {
			t.Errorf("%q: %s", test.code, said(verdict))
		}
	}
}

func TestChanceAndNewObjectsAreNotTakenForMemory(t *testing.T) {
	for code, chance := range map[string]bool{
		"import random\ndef solve(n, draw): return random.random() * min(2 ** n, 30)":      true,
		"import random\nrandom.seed(7)\ndef solve(n, draw): return random.random()":        true,
		"import os\ndef solve(n, draw): return int.from_bytes(os.urandom(4))":              true,
		"kept = []\ndef solve(n, draw):\n    kept.append(object())\n    return [kept[-1]]": false,
		"def solve(n, draw): return [['x' * 900] * 100] * 2":                               false,
	} {
		verdict := check(t, "jitter", code)
		if verdict.Passed || titled(verdict.Problem, "problem.chance") != chance || !chance && verdict.Lead == nil {
			t.Errorf("%q: %s", code, said(verdict))
		}
	}
}

func TestOwnCasesAndTablesRefuseASolveThatRemembers(t *testing.T) {
	cases := []checks.OwnCase{{Inputs: []string{"0"}, Expected: "1"}, {Inputs: []string{"1"}, Expected: "2"}}
	report, err := judge(t, "backoff").TryCases(t.Context(), sandbox, countsUp, cases)
	if err != nil {
		t.Fatal(err)
	}
	if agreed, _, notRun := report.Tally(); !titled(report.Problem, "problem.remembers") || agreed != 0 || notRun != 2 {
		t.Errorf("got %+v", report)
	}
	var own sim.Functions
	err = tabulate.Into(t.Context(), sandbox, &own, "backoff", countsUp)
	if err == nil || !strings.Contains(err.Error(), "remembers") {
		t.Errorf("the table of a counter: %v", err)
	}
	const spread = "import random\ndef solve(n): return random.random() * 2 ** n"
	if err := tabulate.Into(t.Context(), sandbox, &own, "backoff", spread); err != nil {
		t.Errorf("the table of random waits: %v", err)
	}
}

func TestCasesBeforeACrashKeepTheirResults(t *testing.T) {
	cases := []checks.OwnCase{
		{Inputs: []string{"0"}, Expected: "1"}, {Inputs: []string{"1"}, Expected: "2"},
		{Inputs: []string{"2"}, Expected: "4"},
	}
	for _, halt := range []string{"input()", "__import__('os')._exit(1)"} {
		code := "def solve(n):\n    if n == 1: " + halt + "\n    return 2 ** n"
		report, err := judge(t, "backoff").TryCases(t.Context(), sandbox, code, cases)
		if err != nil {
			t.Fatal(err)
		}
		if agreed, graded, notRun := report.Tally(); agreed != 1 || graded != 2 || notRun != 1 {
			t.Errorf("%s: %d agree of %d, and %d did not run", halt, agreed, graded, notRun)
		}
	}
}
