package handin_test

import (
	"fmt"
	"strings"
	"testing"

	"retrylab/app/build/pyruntime"
	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
	"retrylab/checks"
)

// builder returns a function that fills in work's tables with a real Python.
func builder(t *testing.T) func(*work.Work) {
	t.Helper()
	node, err := pyruntime.StartNode()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	b := handin.Builder{Catalog: sample.Catalog(), Sandbox: node, Judge: func(id string) *checks.Judge {
		judge, err := checks.NewJudge(sample.Catalog().Lesson(id), node)
		if err != nil {
			t.Fatal(err)
		}
		return judge
	}}
	return func(w *work.Work) {
		tables, _, err := b.Build(t.Context(), w)
		if err != nil {
			t.Fatal(err)
		}
		handin.Save(w, tables)
	}
}

func shown(w *work.Work) string {
	tables := handin.Saved(w)
	tests := tables.TestTable(sample.Catalog(), w)
	return fmt.Sprintln(tables.StateTable().Rows, tables.Limit, tests.Rows, tables.Note())
}

func wantShown(t *testing.T, w *work.Work, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got := shown(w); !strings.Contains(got, part) {
			t.Errorf("got %s\nwant %q in it", got, part)
		}
	}
}

func TestTheTablesFollowTheStudentsOwnCode(t *testing.T) {
	build := builder(t)
	const deciding = "solve = lambda o, n, s: "
	for _, test := range []struct{ backoff, escalate, want string }{
		{"", "", "on call 2 retry 2 s] [Temporary failure or rate limit on call 3 dead letter none] [Success done"},
		{"", "", `[Lesson 3, failure "temporary", 3, True "dead letter" "dead letter" Agrees]`},
		{"solve = lambda n: 5 * n", deciding + "'retry' if n < 4 else 'review'", "on call 3 retry 10 s]"},
		{"solve = lambda n: 5 * n", "", "[Lesson 1, normal 3 8 15 The code is wrong]"},
		{"solve = lambda n: 1 / 0", deciding + "'retry'", "retry ZeroDivisionError]] No limit"},
		{"solve = lambda n: float('inf')", "", "inf (not a number)"},
		{"", deciding + "'retry' if o == 'rate_limit' and n < 2 else 'done'", "[Rate limit on call 2 done none]"},
		{"", deciding + "7", "7 (not a state)"},
		{"", deciding + "'retry' if n < 3 else 1 / 0", "unknown: the function gave no state after call 3"},
		{"", "Solve = lambda o, n, s: 'retry'", "[] The lesson 3 function gave no table."},
		{"", "def solve(:", "[] The lesson 3 function gave no table. Python cannot read"},
	} {
		w := sample.Finished(sample.Catalog())
		for id, code := range map[string]string{"backoff": test.backoff, "escalate": test.escalate} {
			if code != "" {
				work.Code(id).Set(w, code)
			}
		}
		build(w)
		wantShown(t, w, test.want)
	}
}

func TestSavedTablesHoldNoEnglishAndNoResultOfOtherCode(t *testing.T) {
	w := sample.Finished(sample.Catalog())
	work.Code("jitter").Set(w, "solve = lambda *inputs: 0")
	work.Cases("jitter").Set(w, []work.Case{{Kind: work.Normal, Inputs: []string{"oops"}}})
	wantShown(t, w, "[Lesson 1, normal 3 8  Not run]", "not filled in")
	builder(t)(w)
	wantShown(t, w, "[Lesson 1, normal 3 8 8 Agrees]", "Unfinished")
	for _, english := range []string{"Agrees", "Temporary failure", "at most"} {
		if strings.Contains(fmt.Sprint(w.Records()), english) {
			t.Errorf("%q is saved", english)
		}
	}
	if !handin.Fresh(w) {
		t.Error("the tables are stale at once")
	}
	work.Code("backoff").Set(w, "edited")
	wantShown(t, w, "[Lesson 1, normal 3 8  Not run]", "not filled in")
}

func TestTablesOfTheFirstReleaseStillShow(t *testing.T) {
	w := work.New()
	w.Put("code/backoff", `"x"`)
	w.Put("cases/backoff", `[{"id":"a","kind":"normal","inputs":["3"],"expected":"8"}]`)
	w.Put("tables", `{"basis":"11ggskxushqef","limit":"Limit: **3**.",
		"states":[{"when":"Success","state":"done","wait":"none"}],
		"tests":[{"name":"backoff, normal","inputs":"3","expected":"8","actual":"9","result":"The code is wrong"}]}`)
	wantShown(t, w, "[[Success done none]] Limit: **3**. [[Lesson 1, normal 3 8 9 The code is wrong]] \n")
	if handin.Fresh(w) {
		t.Error("they would stay in English for ever")
	}
}
