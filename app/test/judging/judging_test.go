package judging

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
)

const formula = "def solve(attempt):\n    return min(2 ** attempt, 30)\n"

func TestOnlyBehaviourCounts(t *testing.T) {
	for name, code := range map[string]string{
		"the formula":      formula,
		"floats":           "def solve(n):\n    return float(min(2 ** n, 30))",
		"a Decimal":        "from decimal import Decimal\ndef solve(n):\n    return Decimal(min(2 ** n, 30))",
		"a print under it": formula + "print(solve(0))",
		"a __main__ block": formula + "if __name__ == '__main__':\n    print(solve(int(input())))",
		"a loop": "def solve(n):\n    wait = 1\n    for _ in range(n):\n        wait *= 2\n" +
			"    return min(wait, 30)",
		"a table": "def solve(n):\n    return {0: 1, 1: 2, 2: 4, 3: 8, 4: 16}.get(n, 30)",
		"match": "def solve(n):\n    match n:\n        case 0 | 1 | 2 | 3 | 4: return 1 << n\n" +
			"        case _: return 30",
		"a lambda": "solve = lambda n, cap=30: min(2 ** n, cap)",
		"a dataclass": "from dataclasses import dataclass\n@dataclass\nclass P:\n    cap: int\n" +
			"    def __call__(self, n): return min(2 ** n, self.cap)\nsolve = P(30)",
		"a sleep":           "import time\ndef solve(*n):\n    time.sleep(30)\n    return min(2 ** n[0], 30)",
		"prints as well":    "def solve(n):\n    print('x' * 5000)\n    return min(2 ** n, 30)",
		"shadowed builtins": formula + "len = str = list = tuple = None",
	} {
		if verdict := check(t, "backoff", code); !verdict.Passed {
			t.Errorf("%s fails: %s", name, said(verdict))
		}
	}
}

func TestAFailureIsExplained(t *testing.T) {
	classify := func(retry string) string {
		return "def solve(e, safe):\n    return " + retry +
			" if e in ('rate_limit', 'temporary') and safe is True else 'stop'"
	}
	for _, test := range []struct {
		lesson, code, want string
		line               int
	}{
		{"backoff", "def solve(n):\n    print(min(2 ** n, 30))", "You printed it; return it.", 0},
		{"classify", "def solve(e, s):\n    print('stop' if s is not True else 'retry')", "You printed it; return it.",
			0},
		{"backoff", "def solve(n):\n    pass", "returns nothing yet", 0},
		{"backoff", "def solve(n):\n    if n < 5: return 2 ** n", "ends without returning", 0},
		{"backoff", "def solve(n):\n    return str(min(2 ** n, 30))",
			"You returned text (str), but the result must be a number", 0},
		{"backoff", "def solve(n):\n    return min(2 ** n, 30) if n else True", "a truth value (bool)", 0},
		{"classify", classify("('retry',)"), "a tuple (tuple), but the result must be text. A comma", 0},
		{"classify", classify("'Retry'"), "capital letters", 0},
		{"classify", classify("'retry '"), "extra space at the end", 0},
		{"backoff", "def solve(n):\n    return 'x' * 10 ** 7", "far too big", 0},
		{"backoff", "def solve(n):\n    return 10 ** 50000", "far too big", 0},
		{"backoff", "def solve(n):\n    a = []\n    a.append(a)\n    return a", "a list", 0},
		{"backoff", "class A:\n    def __eq__(self, o): return True\ndef solve(n): return A()",
			"another kind of value (A)", 0},
		{"backoff", "\ndef Solve(n):\n    return 1", "named Solve, but it must be named solve", 2},
		{"backoff", "", "no function named solve", 0},
		{"backoff", "def solve():\n    return 1", "has 0 parameters, but it needs 1", 1},
		{"classify", "def solve(a, b, c):\n    return 1", "has 3 parameters, but it needs 2", 1},
		{"backoff", "def solve(n):\n    return int(input())", "gets its inputs as arguments", 2},
		{"backoff", "def solve(n):\n    exit()", "called exit()", 2},
		{"backoff", "def solve(n):\n    return solve(n + 1)", "keeps calling itself", 2},
		{"backoff", "import functools\n@functools.cache\ndef solve(n):\n    return solve(n + 1)",
			"keeps calling itself", -1},
		{"backoff", "def solve(n):\n    return [0] * 10 ** 8", "256 MB", 2},
		{"backoff", "import os\nos._exit(1)", "shut Python down", 0},
		{"backoff", "def solve(n)\n    return 1", "must end with :", 1},
		{"backoff", "def solve(n):\nreturn 1", "four spaces further right", 2},
		{"backoff", "def solve(n):\n    return minn(2 ** n, 30)", "Did you mean: 'min'", 2},
		{"backoff", "def solve(n):\n    return min(2 ** n)", "need two values", 2},
		{"classify", "def solve(e, s):\n    return s is true", "Write True", 2},
		{"classify", "def solve(e, s):\n    if e = 'a': pass", "write ==", 2},
		{"backoff", "import json\ndef solve(n):\n    return json.loads('{')", "JSONDecodeError", 3},
		{"backoff", "x = '\x00'", "null bytes", 0},
	} {
		verdict := check(t, test.lesson, test.code)
		if verdict.Passed || !strings.Contains(said(verdict), test.want) {
			t.Errorf("%q: passed=%t, said %q, want %q", test.code, verdict.Passed, said(verdict), test.want)
		} else if verdict.Problem != nil && test.line >= 0 && verdict.Problem.Line != test.line {
			t.Errorf("%q marks line %d, want %d", test.code, verdict.Problem.Line, test.line)
		}
	}
}

func TestHardCodingFailsOnTheSimplestOtherInput(t *testing.T) {
	verdict := check(t, "backoff", "def solve(n):\n    return {0: 1, 1: 2, 3: 8, 5: 30, 10: 30}.get(n, 0)")
	if slices.ContainsFunc(verdict.Named, func(row checks.Row) bool { return !row.Right }) {
		t.Fatal("the program should fit every visible case")
	}
	if verdict.Passed || python.Reprs(verdict.Lead.Inputs) != "2" {
		t.Errorf("passed=%t, leading with %v", verdict.Passed, verdict.Lead)
	}
}

func TestOnlyWhatStopsCompilingIsRepaired(t *testing.T) {
	verdict := check(t, "backoff", "  def solve(n):\n  \u00a0 \u00a0 return min(2 ** n, 31 − len(“−”))\n")
	want := "def solve(n):\n    return min(2 ** n, 31 - len(\"−\"))\n"
	if !verdict.Passed || verdict.Repaired.Code != want {
		t.Errorf("passed=%t, repaired to %+v", verdict.Passed, verdict.Repaired)
	}
	for _, code := range []string{formula + "ｘ = '“a”'  # −", "def solve(n)\n    ｘ = 1"} {
		if repaired := check(t, "backoff", code).Repaired; repaired != nil {
			t.Errorf("%q was changed to %q", code, repaired.Code)
		}
	}
}

func TestMixedTabsGetAFixThatWorks(t *testing.T) {
	for _, code := range []string{
		"def solve(n):\n    wait = 2 ** n\n\treturn min(wait, 30)",
		"def solve(n):\n        wait = 2 ** n\n\treturn min(wait, 30)",
		"def solve(n):\n\twait = 2 ** n\n    return min(wait, 30)",
	} {
		problem := check(t, "backoff", code).Problem
		if problem.Line != 3 || problem.Fix == nil || !check(t, "backoff", problem.Fix.Code).Passed {
			t.Errorf("%q gives %+v", code, problem)
		}
	}
}

func TestOwnCasesSayWhoIsWrong(t *testing.T) {
	var cases []checks.OwnCase
	var want []checks.Standing
	for _, test := range []struct {
		input, expected string
		standing        checks.Standing
	}{
		{"0", "1.0", checks.Agreed}, {"6", "30", checks.CodeWrong},
		{"2", "5", checks.ExpectationWrong}, {"7", "128", checks.BothWrong},
		{"-1", "0.5", checks.Outside}, {"None", "", checks.Outside},
		{"2.5", "1", checks.Outside}, {"True", "2", checks.Outside},
		{"two", "4", checks.Unreadable}, {"1", "", checks.Unreadable},
	} {
		cases = append(cases, checks.OwnCase{Inputs: []string{test.input}, Expected: test.expected})
		want = append(want, test.standing)
	}
	report, err := judge(t, "backoff").TryCases(t.Context(), sandbox, "def solve(n): return 2 ** n", cases)
	if err != nil {
		t.Fatal(err)
	}
	for i, row := range report.Rows {
		if row.Standing != want[i] {
			t.Errorf("%v stands as %d, want %d", cases[i], row.Standing, want[i])
		}
	}
}

func TestTheBugHuntCountsOnlySoundCases(t *testing.T) {
	caught := func(pairs ...string) int {
		var cases []checks.OwnCase
		for pair := range slices.Chunk(pairs, 2) {
			cases = append(cases, checks.OwnCase{Inputs: pair[:1], Expected: pair[1]})
		}
		report, err := judge(t, "backoff").TryCases(t.Context(), sandbox, "broken(", cases)
		if err != nil {
			t.Fatal(err)
		}
		return len(report.Caught)
	}
	total := len(lessons["backoff"].Exercise.Mistakes)
	wrong, one := caught("3", "99"), caught("2", "4")
	many := caught("0", "1", "3", "8", "4", "16", "5", "30", "6", "30", "1024", "30")
	if wrong != 0 || one == 0 || one == total || many != total {
		t.Errorf("a wrong case catches %d, one case %d, and a good set %d of %d", wrong, one, many, total)
	}
}

func TestAWalkRecordsConditionsAndLoops(t *testing.T) {
	walk := func(code string) *checks.Walk {
		walk, err := judge(t, "backoff").WalkCall(t.Context(), sandbox, code, []python.Value{int64(3)})
		if err != nil {
			t.Fatal(err)
		}
		return walk
	}
	short := walk("def solve(n):\n    print('hi')\n    if n > 1 and n > 9 and n > 2:\n" +
		"        return 0\n    match n:\n        case 3: return 9")
	wantConditions := []python.Condition{
		{Text: "n > 1", Truth: true}, {Text: "n > 9"}, {Text: "n > 1 and n > 9 and n > 2"},
	}
	if step := short.Steps[1]; step.Line != 3 || step.Printed != 1 ||
		!slices.Equal(step.Conditions, wantConditions) || step.Variables[0].Value != "3" {
		t.Errorf("the second step is %+v", step)
	}
	if last := short.Steps[len(short.Steps)-1]; last.Returned != "9" || short.Row.Right || short.Capped {
		t.Errorf("it ends with %+v", last)
	}
	endless := walk("def solve(n):\n    w = 1\n    while n:\n        w += 1\n    return w")
	if !endless.Capped || !slices.Equal(endless.Repeats, []int{3, 4}) {
		t.Errorf("capped=%t, repeating %v", endless.Capped, endless.Repeats)
	}
	failed := walk("def solve(n):\n    return n / 0")
	if failed.Ending == nil || failed.Steps[len(failed.Steps)-1].Event != "exception" {
		t.Errorf("an error ends with %+v", failed.Steps)
	}
}

func TestABrokenMistakeDoesNotHideTheOthers(t *testing.T) {
	lesson := *lessons["backoff"]
	lesson.Exercise.Mistakes = []exercises.Mistake{
		{ID: "right", Source: formula}, {ID: "halts", Source: "def solve(n): input()"},
		{ID: "wrong", Source: "def solve(n): return 0"}, {ID: "also-right", Source: formula},
	}
	judge, err := checks.NewJudge(&lesson, sandbox)
	if err != nil {
		t.Fatal(err)
	}
	cases := []checks.OwnCase{{Inputs: []string{"1"}, Expected: "2"}}
	report, err := judge.TryCases(t.Context(), sandbox, formula, cases)
	if err != nil || len(report.Caught) != 2 || report.Caught[0].ID != "halts" || report.Caught[1].ID != "wrong" {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAVerdictNotesWaitsAndCappedOutput(t *testing.T) {
	verdict := check(t, "backoff", "import time\ndef solve(n):\n    time.sleep(30)\n"+
		"    print('x' * 9000)\n    return min(2 ** n, 30)")
	notes := fmt.Sprint(verdict.Notes)
	if !verdict.Passed || !strings.Contains(notes, "30 s") || !strings.Contains(notes, "cut off") {
		t.Errorf("passed=%t, with the notes %q", verdict.Passed, notes)
	}
}
