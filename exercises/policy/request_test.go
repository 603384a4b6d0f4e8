package policy

import (
	"testing"

	"retrylab/exercises/pyvalue"
)

func TestAPaymentsEndingAndWaits(t *testing.T) {
	for _, test := range []struct {
		replies []any
		state   string
		waited  float64
	}{
		{[]any{int64(299)}, Done, 0},
		{[]any{int64(501), int64(200)}, Review, 0},
		{[]any{"refused", "timeout", "dropped", int64(200)}, DeadLetter, 3},
		{[]any{"reset", int64(408), int64(404)}, Review, 3},
		{[]any{"429 Retry-After: 120", "503 Retry-After: 1", "200"}, Done, 122},
		{[]any{"503 Retry-After: soon", "503 Retry-After: Sun, 06 Nov 1994 08:49:37 GMT"}, DeadLetter, 3},
	} {
		errand, err := ReadErrand([]any{test.replies})
		if err != nil {
			t.Fatal(err)
		}
		visit, waited := errand.Reference(errand.ID), 0.0
		for _, call := range visit.Calls {
			waited += call.Waited
		}
		if visit.State != test.state || waited != test.waited {
			t.Errorf("%v: %s after %v s", test.replies, visit.State, waited)
		}
		if sent, timed := errand.auditRequests(visit.Calls), auditRetries(visit); !sent.Empty() || !timed.Empty() {
			t.Errorf("%v: the reference is told: %s %s", test.replies, sent, timed)
		}
	}
}

func TestRepliesOutsideTheContractAreNotGraded(t *testing.T) {
	for _, replies := range []any{
		nil, "timeout", []any{}, []any{int64(302)}, []any{200.0}, []any{true}, []any{"temporary"},
		[]any{"429 Retry-After: 1.5"}, []any{"429 Retry-After: +5"}, []any{"429 Retry-After: 99999999999"},
		[]any{"429 Retry-After: Fri, 15 Jan 2027 08:02:00 GMT"},
	} {
		if answer, err := contracts["request"].Answer([]any{replies}); err == nil {
			t.Errorf("%v gives %v", replies, answer)
		}
	}
}

func TestAForgedTraceOfPaymentsIsNotJudged(t *testing.T) {
	call, end := []any{"call", 5.0, "POST", "/", "k", "id", nil}, []any{"return", Done}
	for _, trace := range []any{
		nil, "text", []any{}, []any{call}, []any{end, call}, []any{call[:3], end}, []any{call[:3]},
		[]any{call, []any{"wait", "long"}, end}, []any{pyvalue.Dict{}, end},
		[]any{append([]any{[]any{}}, call[1:]...), end},
	} {
		if _, broken := auditRequest([]any{[]any{"200"}}, trace); broken.ID != "audit.damaged" {
			t.Errorf("%v: %q", trace, broken.ID)
		}
	}
}
