package policy

import (
	"testing"

	"pgregory.net/rapid"
)

func TestBackoff(t *testing.T) {
	for attempt, want := range map[int]int{0: 1, 1: 2, 2: 4, 3: 8, 4: 16, 5: 30, 6: 30, 63: 30, 64: 30, 1024: 30} {
		if got := Backoff(attempt); got != want {
			t.Errorf("Backoff(%d) = %d, want %d", attempt, got, want)
		}
	}
}

func TestClassify(t *testing.T) {
	for _, test := range []struct {
		failure string
		safe    bool
		want    string
	}{
		{"temporary", true, "retry"},
		{"rate_limit", true, "retry"},
		{"temporary", false, "stop"},
		{"rate_limit", false, "stop"},
		{"authentication", true, "stop"},
		{"validation", true, "stop"},
		{"Temporary", true, "stop"},
		{"", true, "stop"},
	} {
		if got := Classify(test.failure, test.safe); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestEscalate(t *testing.T) {
	for _, test := range []struct {
		outcome  string
		attempts int
		safe     bool
		want     string
	}{
		{"success", 1, true, "done"},
		{"success", 9, false, "done"},
		{"temporary", 1, true, "retry"},
		{"rate_limit", 2, true, "retry"},
		{"temporary", 3, true, "dead letter"},
		{"rate_limit", 4, true, "dead letter"},
		{"temporary", 1, false, "review"},
		{"temporary", 3, false, "review"},
		{"validation", 3, true, "review"},
	} {
		if got := Escalate(test.outcome, test.attempts, test.safe); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestJitter(t *testing.T) {
	for _, test := range []struct {
		attempt    int
		draw, want float64
	}{{0, 0.5, 0.5}, {3, 0.25, 2}, {3, 0, 0}, {7, 0.5, 15}, {1024, 0.75, 22.5}} {
		if got := Jitter(test.attempt, test.draw); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestStatus(t *testing.T) {
	for want, codes := range map[string][]int{
		"success":        {200, 204, 299},
		"rate_limit":     {429},
		"temporary":      {408, 500, 502, 503, 504},
		"authentication": {401, 403},
		"validation":     {400, 422},
		"unknown":        {-200, 0, 199, 300, 402, 404, 409, 501, 505, 2000},
	} {
		for _, code := range codes {
			if got := Status(code); got != want {
				t.Errorf("Status(%d) = %q, want %q", code, got, want)
			}
		}
	}
}

func TestReconcile(t *testing.T) {
	for _, test := range []struct {
		method       string
		hasKey       bool
		lookup, want string
	}{
		{"POST", false, "applied", "done"},
		{"GET", true, "applied", "done"},
		{"POST", false, "absent", "retry"},
		{"POST", true, "unknown", "retry"},
		{"PUT", false, "unknown", "retry"},
		{"DELETE", false, "unknown", "retry"},
		{"POST", false, "unknown", "review"},
		{"PATCH", false, "unknown", "review"},
		{"get", false, "unknown", "review"},
	} {
		if got := Reconcile(test.method, test.hasKey, test.lookup); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestBudget(t *testing.T) {
	for _, test := range []struct {
		tokens   int
		outcome  string
		left     int
		mayRetry bool
	}{
		{70, "success", 71, false},
		{100, "success", 100, false},
		{100, "temporary", 90, true},
		{61, "rate_limit", 51, true},
		{60, "temporary", 50, false},
		{3, "temporary", 0, false},
		{80, "validation", 80, false},
	} {
		if left, mayRetry := Budget(test.tokens, test.outcome); left != test.left || mayRetry != test.mayRetry {
			t.Errorf("%+v: got %d, %t", test, left, mayRetry)
		}
	}
}

func TestAnOutageGetsAtMostFourRetriesFromAnyBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tokens, retries := rapid.IntRange(0, MaxTokens).Draw(t, "tokens"), 0
		failures := rapid.SliceOf(rapid.SampledFrom([]string{Temporary, RateLimit, Validation}))
		for _, outcome := range failures.Draw(t, "outcomes") {
			var mayRetry bool
			if tokens, mayRetry = Budget(tokens, outcome); mayRetry {
				retries++
			}
		}
		if tokens < 0 || retries > 4 {
			t.Fatalf("%d tokens after %d retries", tokens, retries)
		}
	})
}

func TestDeliver(t *testing.T) {
	for _, test := range []struct {
		replies []string
		safe    bool
		want    string
	}{
		{[]string{"success"}, false, "done"},
		{[]string{"temporary", "rate_limit", "success"}, true, "done"},
		{[]string{"temporary"}, true, "dead letter"},
		{[]string{"temporary", "temporary", "temporary", "success"}, true, "dead letter"},
		{[]string{"temporary", "success"}, false, "review"},
		{[]string{"temporary", "temporary", "validation"}, true, "review"},
	} {
		if got := Deliver(test.replies, test.safe); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
