package checks

import (
	"fmt"
	"strings"
)

// uncallable explains why solve was never called, or is nil.
func (j *Judge) uncallable(run *Execution) *Problem {
	if run.Error != nil || run.Halt != nil && run.Halt.At < 0 {
		return run.Problem()
	}
	if run.Halt != nil && run.Solve == nil {
		return nil // The worker was killed mid-call, and its findings with it.
	}
	parameters := j.exercise.SolveParameters()
	header := "`def solve(" + strings.Join(parameters, ", ") + "):`"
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
		Title:  fmt.Sprintf("Your `solve` has %s, but it needs %d.", Count(takes, "parameter"), given),
		Advice: "Start it with " + header + " The names are your choice; their number and order are not.",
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
			Title:  "There is no function named `solve`.",
			Advice: "Check calls a function that starts with " + header + " Write that line at the left edge, with your code indented under it.",
			Topic:  "indentation",
		}
	}
	problem := &Problem{
		Title:  "Your function is named `" + found + "`, but it must be named `solve`.",
		Advice: "Start it with " + header,
		Line:   lineDefining(run.Code, found),
	}
	if strings.EqualFold(found, "solve") {
		problem.Advice = "Capital letters matter in Python. " + problem.Advice
	}
	return problem
}

// lineDefining finds a line to mark in the editor; no verdict rests on it.
func lineDefining(code, name string) int {
	for i, line := range strings.Split(code, "\n") {
		if line = strings.ReplaceAll(line, " ", ""); strings.HasPrefix(line, "def"+name+"(") || strings.HasPrefix(line, name+"=") {
			return i + 1
		}
	}
	return 0
}

// Count writes a number with its noun: "1 bug", "2 bugs".
func Count(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}
