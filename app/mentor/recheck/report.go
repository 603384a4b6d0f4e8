// Package recheck runs hand-ins again. It believes nothing that a hand-in says about its own code.
package recheck

import (
	"context"
	"fmt"
	"slices"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

const mostFailures = 4

// Score is so many out of a total.
type Score struct {
	Got int `json:"got"`
	Of  int `json:"of"`
}

// Add takes in another score.
func (s *Score) Add(other Score) { s.Got, s.Of = s.Got+other.Got, s.Of+other.Of }

// Failure is an input that the code got wrong. Its texts are Python.
type Failure struct {
	Call     string `json:"call"`
	Expected string `json:"expected"`
	Returned string `json:"returned,omitempty"`
	Raised   string `json:"raised,omitempty"`
	Broke    bool   `json:"broke,omitempty"` // a rule of the lesson, whatever it returned
}

// Lesson is one lesson of a hand-in, checked again.
type Lesson struct {
	ID       string        `json:"id"`
	Started  bool          `json:"started,omitempty"`
	Passed   bool          `json:"passed,omitempty"`
	Halted   bool          `json:"halted,omitempty"` // the code had to be stopped
	Verdict  words.Message `json:"verdict,omitzero"`
	Mistake  string        `json:"mistake,omitempty"`
	Partial  bool          `json:"partial,omitempty"` // Mistake explains only some of the failures
	Failures []Failure     `json:"failures,omitempty"`
	Quiz     Score         `json:"quiz"`
	Bugs     Score         `json:"bugs"`
}

// Report is what checking one hand-in found. It is in no language, so it can be saved and read in any.
type Report struct {
	Lessons []Lesson      `json:"lessons"`
	Core    Score         `json:"core"` // lessons passed
	Further Score         `json:"further"`
	Quiz    Score         `json:"quiz"` // over the core lessons
	Bugs    Score         `json:"bugs"`
	Tables  handin.Tables `json:"tables"`
}

// Lesson is the result of one lesson. It is not Started if the course did not have it then.
func (r *Report) Lesson(id string) Lesson {
	for _, lesson := range r.Lessons {
		if lesson.ID == id {
			return lesson
		}
	}
	return Lesson{ID: id}
}

// Passed reports whether a lesson's code is right.
func (r *Report) Passed(id string) bool { return r.Lesson(id).Passed }

// Course is the lessons and their judges.
type Course struct {
	Catalog *exercises.Catalog
	Judge   func(lessonID string) *checks.Judge
}

// Check runs one hand-in. Its error is the sandbox's, and says nothing about the student.
func (c Course) Check(ctx context.Context, sandbox python.Sandbox, w *work.Work) (*Report, error) {
	report, halted := &Report{}, map[string]bool{}
	for _, summary := range c.Catalog.Outline {
		lesson, err := c.checkLesson(ctx, sandbox, w, summary.ID)
		if err != nil {
			return nil, err
		}
		report.Lessons, halted[summary.ID] = append(report.Lessons, lesson), lesson.Halted
	}
	builder := handin.Builder{Catalog: c.Catalog, Judge: c.Judge, Sandbox: sandbox, Halted: halted}
	tables, tried, err := builder.Build(ctx, w)
	if err != nil {
		return nil, err
	}
	report.Tables = tables
	for i, summary := range c.Catalog.Outline {
		lesson, cases := &report.Lessons[i], tried[summary.ID]
		lesson.Bugs.Of = len(c.Catalog.Lesson(summary.ID).Exercise.Mistakes)
		if cases != nil {
			lesson.Bugs = Score{len(cases.Caught), len(cases.Caught) + len(cases.Missed)}
		}
		report.count(*lesson, summary.Core)
	}
	return report, nil
}

func (c Course) checkLesson(ctx context.Context, sandbox python.Sandbox, w *work.Work, id string) (Lesson, error) {
	lesson := c.Catalog.Lesson(id)
	result := Lesson{ID: id, Started: work.Code(id).Has(w)}
	result.Quiz = Score{lesson.QuizScore(work.Quiz(id).Get(w)), len(lesson.Quiz)}
	if !result.Started {
		return result, nil
	}
	judge := c.Judge(id)
	verdict, err := judge.Check(ctx, sandbox, work.Code(id).Get(w))
	if err != nil {
		return result, err
	}
	if verdict.Mistake != nil {
		// The mistake is kept by its ID, and out of the summary, where its title would fix a language.
		result.Mistake, result.Partial, verdict.Mistake = verdict.Mistake.ID, verdict.Partly, nil
	}
	result.Passed, result.Halted, result.Verdict = verdict.Passed, verdict.Halted, verdict.Summary()
	if verdict.Lead != nil {
		result.Failures = failures(judge, append([]checks.Row{*verdict.Lead}, verdict.Named...))
	}
	return result, nil
}

func failures(judge *checks.Judge, rows []checks.Row) []Failure {
	var found []Failure
	for _, row := range rows {
		failure := Failure{Call: judge.Label(row.Inputs), Expected: python.Repr(row.Expected)}
		failure.Broke = !row.Broken.Empty()
		switch {
		case row.Right || !row.Reached && !row.Halted:
			continue
		case row.Returned():
			failure.Returned = fmt.Sprintf("%.200s", python.Repr(row.Value))
		case row.Error != nil:
			failure.Raised = fmt.Sprintf("%.200s", row.Error.Type)
		}
		if len(found) < mostFailures && !slices.Contains(found, failure) {
			found = append(found, failure)
		}
	}
	return found
}

func (r *Report) count(lesson Lesson, core bool) {
	passed := Score{Of: 1}
	if lesson.Passed {
		passed.Got = 1
	}
	if !core {
		r.Further.Add(passed)
		return
	}
	r.Core.Add(passed)
	r.Quiz.Add(lesson.Quiz)
	r.Bugs.Add(lesson.Bugs)
}
