package sim

import "retrylab/exercises/policy"

// The inputs that a model passes to Functions are few, so that a student's
// Python can be evaluated on all of them before a run.
const (
	LastAttempt = 31 // later retries wait as this one does
	Draws       = 64 // how many values a jitter's draw can take
	CutOffCalls = 20 // a policy that still says "retry" after this many calls is stopped
)

// Outcomes are the ways that a call can end.
var Outcomes = []string{
	policy.Success, policy.Temporary, policy.RateLimit,
	policy.Authentication, policy.Validation, policy.Unknown,
}

// Draw is the middle of one of Draws equal parts of [0, 1).
func Draw(part int) float64 { return (float64(part) + 0.5) / Draws }

// Functions holds one function for each lesson that a model can use; those that
// a student has not brought are nil. Waits are seconds, and never negative.
type Functions struct {
	Backoff   func(attempt int) float64
	Escalate  func(outcome string, attempts int, replaySafe bool) string
	Jitter    func(attempt int, draw float64) float64
	Reconcile func(lookup string) string // for a POST with no key
	Budget    func(tokens int, outcome string) (left int, mayRetry bool)
}

// Reference is the course's own answer to each lesson.
func Reference() Functions {
	return Functions{
		Backoff:   func(attempt int) float64 { return float64(policy.Backoff(attempt)) },
		Escalate:  policy.Escalate,
		Jitter:    policy.Jitter,
		Reconcile: func(lookup string) string { return policy.Reconcile("POST", false, lookup) },
		Budget:    policy.Budget,
	}
}

// A waiter gives the seconds to wait after a client's nth failure, from 1.
type waiter func(failures int, random *stream) float64

func noWait(int, *stream) float64 { return 0 }

func (f Functions) backoffWait(failures int, _ *stream) float64 {
	return f.Backoff(min(failures-1, LastAttempt))
}

func (f Functions) jitterWait(failures int, random *stream) float64 {
	return f.Jitter(min(failures-1, LastAttempt), random.draw())
}
