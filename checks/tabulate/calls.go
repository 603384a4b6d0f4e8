// Package tabulate evaluates a student's function on every input that the
// simulator can give it, in one batch, so that a run needs no more Python.
package tabulate

import (
	"context"
	"fmt"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// Problem says why a student's function cannot be used.
type Problem struct{ words.Message }

// Calls runs a job, and returns its calls only if every one of them returned.
func Calls(ctx context.Context, sandbox python.Sandbox, job python.Job) ([]python.Call, error) {
	run, err := checks.CallEach(ctx, sandbox, job)
	switch {
	case err != nil:
		return nil, fmt.Errorf("running Python: %w", err)
	case run.Halt != nil:
		return nil, explain(job, run.Halt.At, run.Problem())
	case run.Problem() != nil:
		return nil, explain(job, -1, run.Problem())
	}
	for i, call := range run.Calls {
		if call.Error != nil {
			return nil, explain(job, i, checks.ExplainError(run.Code, call.Error))
		}
	}
	return run.Calls, nil
}

func explain(job python.Job, call int, found *checks.Problem) error {
	said := []words.Message{found.Title}
	if found.Python != "" {
		said = append(said, words.New("tabulate.pythonSays", "error", fmt.Sprintf("%.200s", found.Python)))
	}
	if call >= 0 && job.Driver == "" {
		said = append(said, words.New("tabulate.call", "call", checks.CallText(job.Calls[call])))
	}
	return Problem{checks.Sentences(said...)}
}
