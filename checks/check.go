package checks

import (
	"context"
	"slices"

	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Verdict is the result of a Check.
type Verdict struct {
	Passed       bool
	Halted       bool // the run was cut short
	Right, Total int
	Notes        []words.Message // what else the program did, which the verdict does not rest on
	Named        []Row
	Lead         *Row               // the simplest failing input, if solve could be called and trusted
	Difference   words.Message      // what to notice about Lead's result
	Problem      *Problem           // an error, a halt, or a solve that cannot be called
	Mistake      *exercises.Mistake // the known mistake that the program behaves like
	Partly       bool               // Mistake accounts for some failures, not all
	Repaired     *python.Repaired   // the code that was judged, if it needed repair
}

// Summary says the verdict in one line.
func (v *Verdict) Summary() words.Message {
	switch {
	case v.Passed:
		return words.New("verdict.summaryPassed", "count", v.Total)
	case v.Mistake != nil && !v.Partly:
		return words.New("verdict.summaryMistake", "right", v.Right, "count", v.Total,
			"mistake", words.Marked(v.Mistake.Title))
	case v.Problem != nil:
		return v.Problem.Title
	case v.Halted:
		return words.New("verdict.summaryHalted", "right", v.Right, "count", v.Total)
	default:
		return words.New("verdict.summary", "right", v.Right, "count", v.Total)
	}
}

// Diagnosis names and explains the Mistake, if there is one. A partial match is worded as a guess.
func (v *Verdict) Diagnosis() words.Message {
	if v.Mistake == nil {
		return words.Message{}
	}
	title, message := words.Marked(v.Mistake.Title), words.Marked(v.Mistake.Message)
	if v.Partly {
		return words.New("verdict.partDiagnosis", "title", title, "message", message)
	}
	return words.New("verdict.diagnosis", "title", title, "message", message)
}

// Check runs code in sandbox over the whole sweep. Its error is the sandbox's.
func (j *Judge) Check(ctx context.Context, sandbox python.Sandbox, code string) (*Verdict, error) {
	run, rows, err := j.call(ctx, sandbox, code, j.sweep, j.named)
	if err != nil {
		return nil, err
	}
	verdict := &Verdict{Total: len(j.sweep), Repaired: run.Repaired, Halted: run.Halt != nil}
	verdict.Notes = notes(run.Result)
	if verdict.Problem = j.uncallable(run); verdict.Problem != nil {
		return verdict, nil
	}

	for i, place := range j.named {
		verdict.Named = append(verdict.Named, rows[place])
		verdict.Named[i].Name = j.exercise.Cases[i].Name
	}
	verdict.Right = countRight(rows)
	if verdict.Passed = verdict.Right == verdict.Total; verdict.Passed {
		return verdict, nil
	}

	lead := slices.IndexFunc(rows, func(row Row) bool { return row.Ran() && !row.Right })
	row := rows[lead]
	verdict.Lead = &row
	verdict.Problem = run.problemWith(row)
	if row.Returned() {
		verdict.Difference = Sentences(difference(row, rows), identityTest(run.Code))
	}
	if run.Halt == nil && !silent(rows) {
		verdict.Mistake, verdict.Partly, err = j.nameMistake(ctx, rows, lead)
	}
	return verdict, err
}

func notes(result *python.Result) []words.Message {
	var notes []words.Message
	if len(result.Waits) > 0 {
		notes = append(notes, words.New("verdict.slept", "seconds", result.Waits[0].Seconds))
	}
	if result.Truncated {
		notes = append(notes, words.New("verdict.outputCut"))
	}
	return notes
}
