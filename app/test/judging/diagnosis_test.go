package judging

import (
	"os"
	"strings"
	"testing"

	"retrylab/checks"
)

// sample is a program from a file in testdata, where each follows a line "-- name: want --".
type sample struct{ name, want, code string }

func samples(t *testing.T, file string) []sample {
	t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	var found []sample
	for _, part := range strings.Split(string(text), "\n-- ")[1:] {
		heading, code, _ := strings.Cut(part, " --\n")
		name, want, _ := strings.Cut(heading, ": ")
		found = append(found, sample{name, want, code})
	}
	return found
}

func diagnosis(verdict *checks.Verdict) string {
	switch {
	case verdict.Passed:
		return "passed"
	case verdict.Mistake == nil:
		return "none"
	case verdict.Partly:
		return verdict.Mistake.ID + "?"
	default:
		return verdict.Mistake.ID
	}
}

func TestBeginnersAreToldOfTheMistakeThatTheyMade(t *testing.T) {
	for _, id := range []string{"backoff", "classify", "escalate"} {
		programs := samples(t, id+".txtar")
		if len(programs) < 30 {
			t.Errorf("%s has only %d programs", id, len(programs))
		}
		for _, program := range programs {
			if got := diagnosis(check(t, id, program.code)); got != program.want {
				t.Errorf("%s, %s: got %s, want %s", id, program.name, got, program.want)
			}
		}
	}
}

func TestSlipsInTheFurtherLessonsAreNamedTruly(t *testing.T) {
	for _, test := range []struct{ lesson, right, slip, want string }{
		{"retry-after", "timegm(date) - now", "now - timegm(date)", "backwards"},
		{"retry-after", "max(backoff, timegm(date) - now)", "now - timegm(date)", "none"},
		{"retry-after", "timegm(date) - now", "abs(now - timegm(date))", "none"},
		{"status", "200 <= status <= 299", `status == "200"`, "misses-200?"},
		{"status", "<= 299", "<= 308", "includes-300?"},
		{"status", "(401, 403)", "(401, 402)", "forgets-403?"},
		{"reconcile", "method in IDEMPOTENT", `method == "GET" or "PUT"`, "blind-retry"},
		{"reconcile", "method in IDEMPOTENT or has_key is True", `method == "GET" or has_key`, "none"},
		{"budget", "max(tokens - 10, 0)", "min(tokens - 10, 0)", "none"},
		{"jitter", "draw * backoff", "(1 - draw) * backoff", "none"},
		{"deliver", "range(3)", "range(1, 4)", "starts-at-two"},
	} {
		code := strings.Replace(lessons[test.lesson].Exercise.Solution.Source, test.right, test.slip, 1)
		if got := diagnosis(check(t, test.lesson, code)); got != test.want {
			t.Errorf("%s with %s: got %s, want %s", test.lesson, test.slip, got, test.want)
		}
	}
}
