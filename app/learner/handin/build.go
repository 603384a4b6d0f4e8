package handin

import (
	"context"
	"fmt"

	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Builder makes a hand-in's tables by running its code, for the student and for Review alike.
type Builder struct {
	Catalog *exercises.Catalog
	Judge   func(lessonID string) *checks.Judge
	Sandbox python.Sandbox
	Halted  map[string]bool // the lessons whose code had to be stopped, and is not waited for again
}

// Build also returns each lesson's report on its cases. Its error is the sandbox's.
func (b Builder) Build(ctx context.Context, live *work.Work) (Tables, map[string]*checks.CaseReport, error) {
	w := work.New() // The student may type while Python runs.
	w.Replace(live)
	tables, reports := Tables{Basis: basis(w), Tests: map[string][]Outcome{}}, map[string]*checks.CaseReport{}
	for _, id := range tested(w) {
		if b.Catalog.Lesson(id) == nil {
			continue
		}
		report, err := b.Judge(id).TryCases(ctx, b.Sandbox, b.code(w, id), OwnCases(w, id))
		if err != nil {
			return Tables{}, nil, err
		}
		reports[id] = report
		for _, row := range report.Rows {
			tables.Tests[id] = append(tables.Tests[id], outcomeOf(row))
		}
	}
	var err error
	tables.States, tables.Limit, err = states(ctx, b.Sandbox, b.code(w, BackoffLesson), b.code(w, PracticalLesson))
	return tables, reports, err
}

// code is empty for a program that is not written, or not to be run.
func (b Builder) code(w *work.Work, lessonID string) string {
	if b.Halted[lessonID] {
		return ""
	}
	return work.Code(lessonID).Get(w)
}

func casesOf(w *work.Work, lessonID string) []work.Case {
	cases := work.Cases(lessonID).Get(w)
	return cases[:min(len(cases), checks.MaxOwnCases)]
}

// OwnCases gives a lesson's cases in the form that a Judge takes.
func OwnCases(w *work.Work, lessonID string) []checks.OwnCase {
	var own []checks.OwnCase
	for _, c := range casesOf(w, lessonID) {
		own = append(own, checks.OwnCase{Inputs: c.Inputs, Expected: c.Expected})
	}
	return own
}

var results = map[checks.Standing]words.Message{
	checks.Unreadable:       words.New("tables.unfinished"),
	checks.Outside:          words.New("tables.outside"),
	checks.Untried:          words.New("tables.not-run"),
	checks.Agreed:           words.New("tables.agrees"),
	checks.CodeWrong:        words.New("tables.code-wrong"),
	checks.ExpectationWrong: words.New("tables.expectation-wrong"),
	checks.BothWrong:        words.New("tables.both-wrong"),
}

func outcomeOf(row checks.OwnRow) Outcome {
	outcome := Outcome{Result: results[row.Standing]}
	switch {
	case row.Returned():
		outcome.Actual = value(short(python.Repr(row.Value)))
	case row.Reached || row.Halted:
		outcome.Actual = row.Actual()
	}
	return outcome
}

// short cuts what a program gave, which may be of any size.
func short(text string) string {
	if cut := fmt.Sprintf("%.120s", text); cut != text {
		return cut + "…"
	}
	return text
}
