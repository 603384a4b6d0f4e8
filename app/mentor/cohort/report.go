// Package cohort checks a class's hand-ins again, and sums them up for a mentor.
// It believes nothing that a hand-in says about its own code.
package cohort

import (
	"context"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
)

// Score is so many out of a total.
type Score struct{ Got, Of int }

func (s *Score) add(other Score) { s.Got, s.Of = s.Got+other.Got, s.Of+other.Of }

// LessonResult is one lesson of a hand-in, checked again.
type LessonResult struct {
	exercises.Summary
	Started bool
	Passed  bool
	Halted  bool // the code had to be stopped
	Verdict string
	Mistake *exercises.Mistake
	Quiz    Score
	Bugs    Score
}

// Report is what checking one hand-in found. It is small, and holds none of the file.
type Report struct {
	Lessons       []LessonResult
	Core, Further Score // lessons passed
	Quiz, Bugs    Score // over the core lessons
	Missing       []string
	Tables        work.Evidence
}

// Course is the lessons and their judges.
type Course struct {
	Catalog *exercises.Catalog
	Judge   func(lessonID string) *checks.Judge
}

func (c Course) check(ctx context.Context, sandbox python.Sandbox, w *work.Work, name string) (*Report, error) {
	report := &Report{}
	runnable, passesPractical := map[string]string{}, false
	for _, summary := range c.Catalog.Outline {
		lesson := c.Catalog.Lesson(summary.ID)
		result := LessonResult{Summary: summary, Verdict: "Not started.", Quiz: Score{lesson.QuizScore(work.Quiz(summary.ID).Get(w)), len(lesson.Quiz)}}
		code := work.Code(summary.ID).Get(w)
		if result.Started = work.Code(summary.ID).Has(w); result.Started {
			verdict, err := c.Judge(summary.ID).Check(ctx, sandbox, code)
			if err != nil {
				return nil, err
			}
			result.Passed, result.Verdict, result.Mistake = verdict.Passed, verdict.Summary().String(), verdict.Mistake
			if result.Halted = verdict.Halted; result.Halted {
				code = "" // A runaway is waited for once only.
			}
		}
		cases, err := c.Judge(summary.ID).TryCases(ctx, sandbox, code, handin.OwnCases(w, summary.ID))
		if err != nil {
			return nil, err
		}
		result.Bugs = Score{len(cases.Caught), len(cases.Caught) + len(cases.Missed)}
		report.Tables.Tests = append(report.Tables.Tests, handin.TestRows(summary.ID, work.Cases(summary.ID).Get(w), cases)...)
		report.add(result)
		runnable[summary.ID] = code
		passesPractical = passesPractical || summary.ID == handin.PracticalLesson && result.Passed
	}
	report.Missing = handin.Missing(w, name, passesPractical)
	var err error
	report.Tables.States, report.Tables.Limit, err = handin.States(ctx, sandbox, runnable[handin.BackoffLesson], runnable[handin.PracticalLesson])
	return report, err
}

func (r *Report) add(result LessonResult) {
	r.Lessons = append(r.Lessons, result)
	passed := Score{Of: 1}
	if result.Passed {
		passed.Got = 1
	}
	if !result.Core {
		r.Further.add(passed)
		return
	}
	r.Core.add(passed)
	r.Quiz.add(result.Quiz)
	r.Bugs.add(result.Bugs)
}
