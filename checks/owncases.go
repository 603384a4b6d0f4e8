package checks

import (
	"context"
	"errors"
	"slices"
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// MaxOwnCases is how many cases of one lesson are run.
const MaxOwnCases = 50

// OwnCase is a case as the learner typed it: Python literals.
type OwnCase struct {
	Inputs   []string
	Expected string
}

// Standing is how an own case came out.
type Standing int

// The standings. From Agreed on, the case was graded.
const (
	Unreadable Standing = iota // a field is blank or not a literal
	Outside                    // the inputs are outside the contract
	Untried                    // ready to run
	Agreed
	CodeWrong
	ExpectationWrong
	BothWrong
)

// OwnRow is an own case beside the learner's code and the reference.
type OwnRow struct {
	Standing    Standing
	Unread      []*python.LiteralError // for each input, then the expectation; nil where fine
	Why         words.Message          // why it is Outside
	Expectation python.Value
	Row         // Expected is the reference's answer
	Problem     *Problem
}

// CaseReport is the result of running own cases, and of the bug hunt.
type CaseReport struct {
	Rows     []OwnRow
	Problem  *Problem // why solve could not be called, or trusted
	Repaired *python.Repaired
	Caught   []*exercises.Mistake
	Missed   []*exercises.Mistake
}

// Tally counts the cases on which the learner, their code and the reference agree, out of those
// that the code ran. notRun counts the ones that it did not get to.
func (r *CaseReport) Tally() (agreed, graded, notRun int) {
	for _, row := range r.Rows {
		switch {
		case row.Standing == Agreed:
			agreed, graded = agreed+1, graded+1
		case row.Ran():
			graded++
		case row.Standing >= Untried:
			notRun++
		}
	}
	return agreed, graded, notRun
}

// Read makes what it can of a case without running anything.
func (j *Judge) Read(own OwnCase) OwnRow {
	texts := make([]string, len(j.exercise.Parameters), len(j.exercise.Parameters)+1)
	copy(texts, own.Inputs)
	texts = append(texts, own.Expected)
	row := OwnRow{Unread: make([]*python.LiteralError, len(texts))}
	values := make([]python.Value, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = python.Parse(text); strings.TrimSpace(text) == "" {
			row.Unread[i] = &python.LiteralError{Message: words.New("literal.blank")}
		} else {
			errors.As(err, &row.Unread[i])
		}
	}
	last := len(texts) - 1
	if slices.ContainsFunc(row.Unread[:last], func(e *python.LiteralError) bool { return e != nil }) {
		return row
	}
	row.Inputs, row.Expectation = values[:last], values[last]
	expected, err := j.contract.Answer(row.Inputs)
	if err != nil {
		row.Standing, row.Unread[last] = Outside, nil
		row.Why, _ = errors.AsType[words.Message](err)
	} else if row.Unread[last] == nil {
		row.Standing, row.Expected = Untried, expected
	}
	return row
}

// TryCases runs the learner's cases on their code, and on the known mistakes.
// Only a case whose expectation is right can catch a mistake.
func (j *Judge) TryCases(
	ctx context.Context, sandbox python.Sandbox, code string, cases []OwnCase,
) (*CaseReport, error) {
	report := &CaseReport{}
	var places []int
	var probes, sound []probe
	for i, own := range cases[:min(len(cases), MaxOwnCases)] {
		row := j.Read(own)
		report.Rows = append(report.Rows, row)
		if row.Standing != Untried {
			continue
		}
		places, probes = append(places, i), append(probes, probe{row.Inputs, row.Expected})
		if j.equal(row.Expected, row.Expectation) {
			sound = append(sound, probe{row.Inputs, row.Expected})
		}
	}
	if len(probes) > 0 {
		run, rows, err := j.call(ctx, sandbox, code, probes, nil)
		if err != nil {
			return nil, err
		}
		report.Repaired = run.Repaired
		if report.Problem = j.uncallable(run); report.Problem != nil {
			run.Calls = nil
			rows = j.rows(probes, run.Result)
		}
		for i, row := range rows {
			j.grade(&report.Rows[places[i]], row, run)
		}
	}
	var err error
	report.Caught, report.Missed, err = j.hunt(ctx, sound)
	return report, err
}

func (j *Judge) grade(own *OwnRow, row Row, run *Execution) {
	own.Row, own.Problem = row, run.problemWith(row)
	codeWrong := !row.Right && row.Ran()
	switch expectationRight := j.equal(row.Expected, own.Expectation); {
	case expectationRight && row.Right:
		own.Standing = Agreed
	case expectationRight && codeWrong:
		own.Standing = CodeWrong
	case codeWrong:
		own.Standing = BothWrong
	case !expectationRight:
		own.Standing = ExpectationWrong
	}
}
