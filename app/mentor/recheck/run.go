package recheck

import (
	"cmp"
	"context"

	"retrylab/app/learner/work"
	"retrylab/checks/python"
)

const (
	triesEach = 2
	// mostUnjudged is how many hand-ins in a row may go unjudged before Python itself is taken to be at fault.
	mostUnjudged = 3
)

// Sandbox is a Python that is thrown away after one hand-in.
type Sandbox interface {
	python.Sandbox
	Close()
}

// Runner checks many hand-ins.
type Runner struct {
	Course
	// Open starts a sandbox that no code has touched.
	Open func() Sandbox
	// Lanes is how many hand-ins run at once, so that one's sandbox starts while another's works.
	Lanes int
}

type outcome struct {
	place  int
	report *Report
	err    error
}

// Run gives each hand-in's report to done, in the caller's goroutine. One that could not
// be judged gets no report, so it is still to be checked, and Run returns the reason.
func (r Runner) Run(ctx context.Context, works []*work.Work, done func(place int, report *Report)) error {
	outcomes := make(chan outcome)
	var failure error
	next, running, unjudged := 0, 0, 0
	for {
		for ; running < r.Lanes && next < len(works) && unjudged < mostUnjudged && ctx.Err() == nil; next++ {
			running++
			go func(place int) {
				report, err := r.try(ctx, works[place])
				outcomes <- outcome{place, report, err}
			}(next)
		}
		if running == 0 {
			return cmp.Or(ctx.Err(), failure)
		}
		result := <-outcomes
		if running--; result.err != nil {
			failure, unjudged = result.err, unjudged+1
		} else if ctx.Err() == nil {
			unjudged = 0
			done(result.place, result.report)
		}
	}
}

func (r Runner) try(ctx context.Context, w *work.Work) (report *Report, err error) {
	for range triesEach {
		sandbox := r.Open()
		report, err = r.Check(ctx, sandbox, w)
		if sandbox.Close(); err == nil || ctx.Err() != nil {
			break
		}
	}
	return report, err
}
