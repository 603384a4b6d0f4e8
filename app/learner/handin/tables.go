package handin

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
)

// TestedLessons are the lessons whose cases make up the test table.
var TestedLessons = []string{BackoffLesson, "classify", PracticalLesson}

// Basis sums what the tables are made from.
func Basis(w *work.Work) string {
	var sums strings.Builder
	for _, id := range TestedLessons {
		sums.WriteString(work.Sum(work.Code(id).Get(w)) + work.Sum(w.Record(work.Cases(id).Key())))
	}
	return work.Sum(sums.String())
}

// Fresh reports whether the saved tables come from the present code and cases.
func Fresh(w *work.Work) bool { return work.Tables.Get(w).Basis == Basis(w) }

// OwnCases gives a lesson's cases in the form that a Judge takes.
func OwnCases(w *work.Work, lessonID string) []checks.OwnCase {
	var own []checks.OwnCase
	for _, c := range work.Cases(lessonID).Get(w) {
		own = append(own, checks.OwnCase{Inputs: c.Inputs, Expected: c.Expected})
	}
	return own
}

// Gather runs the student's code to fill in the tables.
func Gather(ctx context.Context, sandbox python.Sandbox, judge func(lessonID string) *checks.Judge, w *work.Work) (work.Evidence, error) {
	frozen := work.New() // The student may type while Python runs.
	frozen.Replace(w)
	evidence := work.Evidence{Basis: Basis(frozen)}
	for _, id := range TestedLessons {
		report, err := judge(id).TryCases(ctx, sandbox, work.Code(id).Get(frozen), OwnCases(frozen, id))
		if err != nil {
			return evidence, err
		}
		evidence.Tests = append(evidence.Tests, TestRows(id, work.Cases(id).Get(frozen), report)...)
	}
	var err error
	evidence.States, evidence.Limit, err = States(ctx, sandbox, work.Code(BackoffLesson).Get(frozen), work.Code(PracticalLesson).Get(frozen))
	return evidence, err
}

var results = map[checks.Standing]string{
	checks.Unreadable:       "Unfinished",
	checks.Outside:          "Outside the contract",
	checks.Untried:          "Not run",
	checks.Agreed:           "Agrees",
	checks.CodeWrong:        "The code is wrong",
	checks.ExpectationWrong: "The expectation is wrong",
	checks.BothWrong:        "Both are wrong",
}

// TestRows sets a lesson's cases beside the report of running them.
func TestRows(lessonID string, cases []work.Case, report *checks.CaseReport) []work.TestRow {
	rows := make([]work.TestRow, len(report.Rows))
	for i, row := range report.Rows {
		rows[i] = work.TestRow{
			Name: lessonID + ", " + short(cases[i].Kind), Inputs: short(strings.Join(cases[i].Inputs, ", ")),
			Expected: short(cases[i].Expected), Actual: short(row.Actual().String()), Result: results[row.Standing],
		}
	}
	return rows
}

func short(text string) string {
	if cut := fmt.Sprintf("%.120s", text); cut != text {
		return cut + "…"
	}
	return text
}

// Table is rows of text under headings.
type Table struct {
	Head []string
	Rows [][]string
}

// StateTable joins the policy's states with the owners that the student named.
func StateTable(w *work.Work, states []work.StateRow) Table {
	table := Table{Head: []string{"When", "Next state", "Wait", "Owner"}}
	for _, row := range states {
		owner := "not needed"
		if slices.Contains(Escalations, row.State) {
			if owner = short(work.Owner(row.State).Get(w)); !written(owner) {
				owner = "nobody yet"
			}
		}
		table.Rows = append(table.Rows, []string{row.When, row.State, row.Wait, owner})
	}
	return table
}

// TestTable lays out the student's cases.
func TestTable(tests []work.TestRow) Table {
	table := Table{Head: []string{"Case", "Inputs", "Expected", "Actual", "Result"}}
	for _, row := range tests {
		table.Rows = append(table.Rows, []string{row.Name, row.Inputs, row.Expected, row.Actual, row.Result})
	}
	return table
}
