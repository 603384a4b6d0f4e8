package checks

import (
	"context"

	"retrylab/checks/python"
)

// Execution is a run of a learner's program.
type Execution struct {
	*python.Result
	Code     string           // as it ran
	Repaired *python.Repaired // set when that differs from what was typed
	calling  bool
}

// Execute runs a job. Code that fails to compile because of pasted or
// auto-corrected characters is repaired and run again.
func Execute(ctx context.Context, sandbox python.Sandbox, job python.Job) (*Execution, error) {
	result, err := python.Run(ctx, sandbox, job)
	if err != nil {
		return nil, err
	}
	run := &Execution{Result: result, Code: job.Code, calling: job.Calls != nil}
	if !syntaxError(result) {
		return run, nil
	}
	repaired := python.Repair(job.Code)
	if repaired.Code == job.Code {
		return run, nil
	}
	job.Code = repaired.Code
	second, err := python.Run(ctx, sandbox, job)
	if err != nil {
		return nil, err
	}
	if syntaxError(second) && second.Error.Message == result.Error.Message && second.Error.Frames.Line() == result.Error.Frames.Line() {
		return run, nil // Those characters were not what stopped it.
	}
	run.Result, run.Code, run.Repaired = second, repaired.Code, &repaired
	return run, nil
}

func syntaxError(result *python.Result) bool {
	return result.Error != nil && result.Error.Syntax
}

// Problem explains why the program did not reach its end, or is nil.
func (e *Execution) Problem() *Problem {
	switch {
	case e.Error != nil:
		return ExplainError(e.Code, e.Error)
	case e.Halt != nil:
		return explainHalt(e.Halt, e.calling)
	default:
		return nil
	}
}

func (e *Execution) problemWith(row Row) *Problem {
	switch {
	case row.Halted:
		return e.Problem()
	case row.Error != nil:
		return ExplainError(e.Code, row.Error)
	default:
		return nil
	}
}
