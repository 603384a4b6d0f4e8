package checks

import (
	"context"
	"slices"

	"retrylab/checks/python"
)

// Walk is a recorded execution, to step through.
type Walk struct {
	*Execution
	Row     *Row     // the call that was walked; nil for a whole program
	Ending  *Problem // what ended it early
	Capped  bool     // it went on past the last recorded step
	Repeats []int    // when Capped, the lines that it keeps going round
}

// WalkCall records solve at work on one input.
func (j *Judge) WalkCall(
	ctx context.Context, sandbox python.Sandbox, code string, inputs []python.Value,
) (*Walk, error) {
	expected, err := j.contract.Answer(inputs)
	if err != nil {
		return nil, err
	}
	probes := []probe{{inputs, expected}}
	walk, err := WalkProgram(ctx, sandbox, j.job(code, probes))
	if err != nil {
		return nil, err
	}
	walk.Row = &j.rows(probes, walk.Result)[0]
	if problem := j.uncallable(walk.Execution); problem != nil {
		walk.Ending = problem
	} else if !walk.Capped {
		walk.Ending = walk.problemWith(*walk.Row)
	}
	return walk, nil
}

// WalkProgram records a job from its first line.
func WalkProgram(ctx context.Context, sandbox python.Sandbox, job python.Job) (*Walk, error) {
	job.Trace = true
	run, err := Execute(ctx, sandbox, job)
	if err != nil {
		return nil, err
	}
	walk := &Walk{Execution: run, Capped: run.Halt != nil && run.Halt.Reason == python.TooManySteps}
	if walk.Capped {
		walk.Repeats = repeatedLines(run.Steps)
	} else {
		walk.Ending = run.Problem()
	}
	return walk, nil
}

// repeatedLines lists the lines that ran more than twice in the later half of steps.
func repeatedLines(steps []python.Step) []int {
	runs := map[int]int{}
	var lines []int
	for _, step := range steps[len(steps)/2:] {
		if runs[step.Line]++; runs[step.Line] == 3 {
			lines = append(lines, step.Line)
		}
	}
	slices.Sort(lines)
	return lines
}
