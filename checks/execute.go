package checks

import (
	"context"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// Execution is a run of a learner's program.
type Execution struct {
	*python.Result
	Code     string           // as it ran
	Repaired *python.Repaired // set when that differs from what was typed
	calling  bool
	unsteady *Problem // solve gave two results for one input
}

// Execute runs a job, and gives its output as a terminal would show it.
func Execute(ctx context.Context, sandbox python.Sandbox, job python.Job) (*Execution, error) {
	run, err := runRepairing(ctx, sandbox, job)
	if err != nil {
		return nil, err
	}
	run.Output = python.AsShown(run.Output)
	for i := range run.Calls {
		run.Calls[i].Printed = python.AsShown(run.Calls[i].Printed)
	}
	return run, nil
}

// runRepairing repairs code that pasted or auto-corrected characters stop from compiling.
func runRepairing(ctx context.Context, sandbox python.Sandbox, job python.Job) (*Execution, error) {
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
	if before, after := result.Error, second.Error; syntaxError(second) &&
		after.Message == before.Message && after.Frames.Line() == before.Frames.Line() {
		return run, nil // Those characters were not what stopped it.
	}
	run.Result, run.Code, run.Repaired = second, repaired.Code, &repaired
	return run, nil
}

func syntaxError(result *python.Result) bool {
	return result.Error != nil && result.Error.Syntax
}

// Problem explains why the program did not reach its end, or gave no calls. Otherwise it is nil.
func (e *Execution) Problem() *Problem {
	switch {
	case e.unsteady != nil:
		return e.unsteady
	case e.Error != nil:
		return ExplainError(e.Code, e.Error)
	case e.Halt != nil:
		return explainHalt(e.Halt, e.calling)
	case e.calling && e.Solve == nil:
		return &Problem{Title: words.New("problem.noSolve")}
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
