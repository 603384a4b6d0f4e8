package policy

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"retrylab/exercises/pyvalue"
)

func TestContractsReadPythonValuesStrictly(t *testing.T) {
	one := int64(1)
	for _, test := range []struct {
		lesson string
		inputs []any
		want   any
	}{
		{"backoff", []any{int64(3)}, int64(8)},
		{"classify", []any{"temporary", one}, "stop"},
		{"classify", []any{[]any{"temporary"}, pyvalue.Dict{}}, "stop"},
		{"escalate", []any{"temporary", one, "True"}, "review"},
		{"jitter", []any{one, int64(0)}, 0.0},
		{"retry-after", []any{nil, one, one}, int64(2)},
		{"reconcile", []any{nil, one, "unknown"}, "review"},
		{"budget", []any{int64(80), nil}, pyvalue.Tuple{int64(80), false}},
		{"deliver", []any{pyvalue.Tuple{"temporary", nil}, true}, "review"},
	} {
		contract, _ := For(test.lesson)
		if got, err := contract.Answer(test.inputs); err != nil || !reflect.DeepEqual(got, test.want) {
			t.Errorf("%+v: got %#v, %v", test, got, err)
		}
	}
}

func TestInputsOutsideAContractAreExplainedByName(t *testing.T) {
	one := int64(1)
	for _, test := range []struct {
		lesson, parameter string
		inputs            []any
	}{
		{"backoff", "attempt", []any{int64(-1)}},
		{"backoff", "attempt", []any{nil}},
		{"backoff", "attempt", []any{2.5}},
		{"backoff", "attempt", []any{true}},
		{"escalate", "attempts", []any{"success", int64(0), true}},
		{"jitter", "attempt", []any{"1", 0.5}},
		{"jitter", "draw", []any{one, 1.0}},
		{"jitter", "draw", []any{one, -0.1}},
		{"jitter", "draw", []any{one, math.NaN()}},
		{"jitter", "draw", []any{one, false}},
		{"status", "status", []any{"200"}},
		{"retry-after", "header", []any{int64(120), one, one}},
		{"retry-after", "now", []any{"120", 1.5, one}},
		{"retry-after", "attempt", []any{"120", one, nil}},
		{"reconcile", "lookup", []any{"GET", true, "Applied"}},
		{"budget", "tokens", []any{int64(101), "success"}},
		{"budget", "tokens", []any{int64(-1), "success"}},
		{"deliver", "replies", []any{[]any{}, true}},
		{"deliver", "replies", []any{"success", true}},
	} {
		contract, _ := For(test.lesson)
		if _, err := contract.Answer(test.inputs); err == nil || !strings.HasPrefix(err.Error(), test.parameter+" ") {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
