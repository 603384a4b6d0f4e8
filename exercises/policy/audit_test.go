package policy

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"retrylab/exercises/pyvalue"
)

func call(key, reply string) any { return pyvalue.Tuple{"call", key, reply} }
func wait(seconds float64) any   { return pyvalue.Tuple{"wait", seconds} }
func ends(state string) any      { return pyvalue.Tuple{"return", state} }

func TestAuditNamesTheFirstRuleBroken(t *testing.T) {
	fails, works, done := call("a", "temporary"), call("a", "success"), ends("done")
	for _, test := range []struct {
		want string
		safe any
		job  []any
	}{
		{"", true, []any{fails, wait(1), fails, wait(2), fails, ends("dead letter")}},
		{"", true, []any{wait(0), fails, wait(0.5), wait(0.5), works, done}},
		{"", false, []any{fails, ends("review")}},
		{"never sent", true, []any{done}},
		{"no key", true, []any{call("", "success"), done}},
		{"key changed", true, []any{fails, wait(1), call("b", "success"), done}},
		{"before the first call", true, []any{wait(1), works, done}},
		{"no wait before call 2", true, []any{fails, works, done}},
		{"before call 3 was 1 s. It should be 2 s", true, []any{fails, wait(1), fails, wait(1), works, done}},
		{"was NaN s", true, []any{fails, wait(math.NaN()), works, done}},
		{"after the last call", true, []any{works, wait(1), done}},
		{"after a success", true, []any{works, works, done}},
		{"fourth call", true, []any{fails, wait(1), fails, wait(2), fails, wait(4), works, done}},
		{"not safe to replay", int64(1), []any{fails, wait(1), works, done}},
		{"not known to clear", true, []any{call("a", "validation"), wait(1), works, done}},
		{"gave up after call 1", true, []any{fails, ends("dead letter")}},
		{"never ended", true, []any{fails, wait(1), pyvalue.Tuple{"cut off"}}},
	} {
		_, broken := auditDelivery([]any{nil, test.safe}, []any{test.job})
		if !strings.Contains(broken.String(), test.want) || broken.Empty() != (test.want == "") {
			t.Errorf("%+v: got %q", test, broken)
		}
	}
}

func TestAuditComparesTheSecondJobWithTheFirst(t *testing.T) {
	first := []any{call("a", "success"), ends("done")}
	for want, second := range map[string][]any{
		"the same key":    first,
		"different state": {call("b", "success"), ends("review")},
		"In a second job": {ends("done")},
	} {
		steps, broken := auditDelivery([]any{nil, true}, []any{first, second})
		if !strings.Contains(broken.String(), want) || len(steps) != len(first)+1+len(second) {
			t.Errorf("want %q; got %q after %q", want, broken, steps)
		}
	}
}

func TestAuditPutsTheStepsIntoWords(t *testing.T) {
	job := func(key string) any {
		return []any{call(key, "temporary"), wait(1), call(key, "success"), ends("done")}
	}
	steps, broken := auditDelivery([]any{nil, true}, []any{job("a"), job("b")})
	want := []string{
		"Called with key \"a\". The reply was \"temporary\".",
		"Waited 1 s.",
		"Called with key \"a\". The reply was \"success\".",
		"Returned \"done\".",
	}
	if !broken.Empty() || fmt.Sprint(steps) != fmt.Sprint(want) {
		t.Errorf("got %q, %q", steps, broken)
	}
}

func TestADamagedTraceNeverPasses(t *testing.T) {
	job := func(records ...any) any { return []any{records} }
	for _, trace := range []any{
		nil, "text", []any{}, job(), job(nil), job(pyvalue.Tuple{}), job(pyvalue.Tuple{"call"}, ends("done")),
		job(pyvalue.Tuple{"wait", "1"}, ends("done")), job(call("a", "success")),
		job(ends("done"), ends("done")), job(pyvalue.Tuple{"fly"}),
	} {
		if _, broken := auditDelivery([]any{nil, true}, trace); !strings.Contains(broken.String(), "damaged") {
			t.Errorf("%#v: got %q", trace, broken)
		}
	}
}
