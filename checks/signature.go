package checks

import (
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// uncallable explains why the run has no calls to judge, or is nil.
func (j *Judge) uncallable(run *Execution) *Problem {
	if run.unsteady != nil || run.Error != nil || run.Halt != nil && run.Halt.At < 0 {
		return run.Problem()
	}
	if run.Halt != nil && run.Solve == nil {
		return nil // The worker was killed mid-call, and its findings with it.
	}
	parameters := j.exercise.SolveParameters()
	header := "def solve(" + strings.Join(parameters, ", ") + "):"
	if run.Solve == nil {
		return missingSolve(run, header)
	}
	given, takes := len(parameters), run.Solve.Required
	if given > run.Solve.Accepted && !run.Solve.Variadic {
		takes = run.Solve.Accepted
	} else if given >= takes {
		return nil
	}
	return &Problem{
		Title:  words.New("problem.parameters", "count", takes, "needed", given),
		Advice: words.New("advice.parameters", "header", header),
		Line:   lineDefining(run.Code, "solve"),
	}
}

func missingSolve(run *Execution, header string) *Problem {
	found := ""
	for _, name := range run.Functions {
		if strings.EqualFold(name, "solve") || found == "" && lineDefining(run.Code, name) > 0 {
			found = name
		}
	}
	if found == "" {
		return &Problem{
			Title:  words.New("problem.noSolve"),
			Advice: words.New("advice.noSolve", "header", header),
			Topic:  "indentation",
		}
	}
	problem := &Problem{
		Title:  words.New("problem.misnamed", "name", found),
		Advice: words.New("advice.header", "header", header),
		Line:   lineDefining(run.Code, found),
	}
	if strings.EqualFold(found, "solve") {
		problem.Advice = words.New("advice.headerCapitals", "header", header)
	}
	return problem
}

// lineDefining finds a line to mark in the editor; no verdict rests on it.
func lineDefining(code, name string) int {
	for i, line := range python.Lines(code) {
		if line.Indentation == "" && (line.Has("def", name) || line.Starts(name) && line.Has(name, "=")) {
			return i + 1
		}
	}
	return 0
}
