// Package tabulate evaluates a student's function on every input that the
// simulator can give it, in one batch, so that a run needs no more Python.
//
// Its errors are sentences for the student, with code marked by backticks.
package tabulate

import (
	"context"
	"fmt"

	"retrylab/checks"
	"retrylab/checks/python"
)

// Problem says why a student's function cannot be used.
type Problem string

func (p Problem) Error() string { return string(p) }

func problem(format string, args ...any) error { return Problem(fmt.Sprintf(format, args...)) }

// Calls runs a job, and returns its calls only if every one of them returned.
func Calls(ctx context.Context, sandbox python.Sandbox, job python.Job) ([]python.Call, error) {
	job.Seed = 1 // A function that uses random still gives the same table each time.
	run, err := checks.Execute(ctx, sandbox, job)
	switch {
	case err != nil:
		return nil, fmt.Errorf("running Python: %w", err)
	case run.Halt != nil:
		return nil, explain(job, run.Halt.At, run.Problem())
	case run.Error != nil:
		return nil, explain(job, -1, run.Problem())
	case run.Solve == nil:
		return nil, Problem("Your code has no function called `solve`.")
	}
	for i, call := range run.Calls {
		if call.Error != nil {
			return nil, explain(job, i, checks.ExplainError(run.Code, call.Error))
		}
	}
	return run.Calls, nil
}

func explain(job python.Job, call int, found *checks.Problem) error {
	text := found.Title
	if found.Python != "" {
		text += fmt.Sprintf(" Python says: `%.200s`.", found.Python)
	}
	if call >= 0 && job.Driver == "" {
		text += " The call was " + callText(job, call) + "."
	}
	return Problem(text)
}

func callText(job python.Job, call int) string {
	return "`solve(" + python.Reprs(job.Calls[call]) + ")`"
}
