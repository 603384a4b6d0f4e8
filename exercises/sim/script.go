package sim

import "retrylab/exercises/policy"

// Call is one call of a scripted job, and what the policy made of it.
type Call struct {
	At       float64 // seconds since the first call
	Outcome  string
	Decision string
	Wait     float64 // seconds until the next call, if there is one
}

// Timeline is the calls of one job. There is always at least one.
type Timeline []Call

// Ending is the last decision. It is policy.Retry only for a job that was cut off.
func (t Timeline) Ending() string { return t[len(t)-1].Decision }

// CutOff reports whether the policy was stopped after CutOffCalls calls.
func (t Timeline) CutOff() bool { return t.Ending() == policy.Retry }

// Script runs one job under f.Escalate and f.Backoff. The service answers at
// once with each of the outcomes in turn, and then repeats the last; there must
// be at least one. The wait after the nth call is f.Backoff(n - 1).
func Script(outcomes []string, replaySafe bool, f Functions) Timeline {
	job := scripted{outcomes: outcomes, replaySafe: replaySafe, functions: f}
	var e engine
	e.start([]event{newEvent(0, 0)})
	e.run(&job, CutOffCalls)
	return job.calls
}

type scripted struct {
	outcomes   []string
	replaySafe bool
	functions  Functions
	calls      Timeline
}

func (s *scripted) step(_ int, now instant) (instant, bool) {
	attempts := len(s.calls) + 1
	call := Call{At: now.in(second), Outcome: s.outcomes[min(attempts, len(s.outcomes))-1]}
	call.Decision = s.functions.Escalate(call.Outcome, attempts, s.replaySafe)
	more := call.Decision == policy.Retry && attempts < CutOffCalls
	if more {
		call.Wait = s.functions.backoffWait(attempts, nil)
	}
	s.calls = append(s.calls, call)
	return now + fromSeconds(call.Wait), more
}
