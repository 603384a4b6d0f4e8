package judging

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"retrylab/checks/python"
	"retrylab/checks/tabulate"
	"retrylab/exercises/sim"
)

type countingSandbox struct {
	python.Sandbox
	exchanges int
}

func (c *countingSandbox) Exchange(ctx context.Context, request python.Request) (string, error) {
	c.exchanges++
	return c.Sandbox.Exchange(ctx, request)
}

func TestTabulatedSolutionsSimulateAsTheReferenceDoes(t *testing.T) {
	counting := &countingSandbox{Sandbox: sandbox}
	ids := []string{"backoff", "escalate", "jitter", "reconcile", "budget"}
	var own sim.Functions
	for _, id := range ids {
		if err := tabulate.Into(t.Context(), counting, &own, id, lessons[id].Exercise.Solution.Source); err != nil {
			t.Fatalf("%s: %v", id, err)
		}
	}
	for _, scenario := range sim.Scenarios {
		if !reflect.DeepEqual(sim.Run(scenario.Defaults(), own), sim.Run(scenario.Defaults(), sim.Reference())) {
			t.Errorf("%s differs", scenario.ID)
		}
	}
	for _, outcome := range sim.Outcomes {
		for _, safe := range []bool{true, false} {
			got, want := sim.Script([]string{outcome}, safe, own), sim.Script([]string{outcome}, safe, sim.Reference())
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		}
	}
	if counting.exchanges != 2*len(ids) {
		t.Errorf("%d trips to Python, want two for each function: the table, and one call alone", counting.exchanges)
	}
}

func TestAFunctionThatCannotBeTabulatedIsExplained(t *testing.T) {
	for _, test := range []struct{ lesson, code, want string }{
		{"backoff", "def solve(n) return 1", "cannot read your code on line 1. Python says: SyntaxError"},
		{"backoff", "def Solve(n): return 1", "no function named solve"},
		{"backoff", "def solve(n):\n    return 1 / (3 - n) ** 2",
			"on line 2. Python says: ZeroDivisionError: division by zero. The call was solve(3)"},
		{"backoff", "def solve(n):\n    while n == 2: pass\n    return 1",
			"ran too long, and was stopped on line 2. The call was solve(2)"},
		{"backoff", "def solve(n): return int(input())", "waiting for input()"},
		{"backoff", "def solve(n): print(1)", "solve(0) returned None, but the simulation needs a number"},
		{"backoff", "def solve(n): return 2 - n", "solve(3) returned -1"},
		{"backoff", "def solve(n): return True", "returned True"},
		{"jitter", "def solve(n, draw): return float('nan')", "returned nan"},
		{"escalate", "def solve(o, n, safe): return 'dead_letter'",
			"returned \"dead_letter\", but the simulation needs one of"},
		{"reconcile", "def solve(m, k, found): return ['retry']", "returned [\"retry\"]"},
		{"budget", "def solve(t, o): return t + 1, False", "solve(100, \"success\") returned (101, False)"},
		{"budget", "def solve(t, o): return 0.5, False", "returned (0.5, False)"},
	} {
		var own sim.Functions
		err := tabulate.Into(t.Context(), sandbox, &own, test.lesson, test.code)
		if err == nil || !strings.Contains(err.Error(), test.want) || !reflect.ValueOf(own).IsZero() {
			t.Errorf("%q: got %v, want %q and no function", test.code, err, test.want)
		}
	}
}
