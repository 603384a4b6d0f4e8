// Package cohort checks a class's hand-ins again, and sums them up for a mentor.
// It believes nothing that a hand-in says about its own code.
package cohort

import (
	"context"
	"strings"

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
	Tables        handin.Tables
}

// Course is the lessons and their judges.
type Course struct {
	Catalog *exercises.Catalog
	Judge   func(lessonID string) *checks.Judge
}

func (c Course) check(ctx context.Context, sandbox python.Sandbox, w *work.Work, name string) (*Report, error) {
	report := &Report{}
	builder := handin.Builder{Catalog: c.Catalog, Judge: c.Judge, Sandbox: sandbox, Halted: map[string]bool{}}
	var results []LessonResult
	passed := map[string]bool{}
	for _, summary := range c.Catalog.Outline {
		lesson := c.Catalog.Lesson(summary.ID)
		result := LessonResult{Summary: summary, Verdict: "Not started.", Bugs: Score{Of: len(lesson.Exercise.Mistakes)}}
		result.Quiz = Score{lesson.QuizScore(work.Quiz(summary.ID).Get(w)), len(lesson.Quiz)}
		if result.Started = work.Code(summary.ID).Has(w); result.Started {
			verdict, err := c.Judge(summary.ID).Check(ctx, sandbox, work.Code(summary.ID).Get(w))
			if err != nil {
				return nil, err
			}
			result.Passed, result.Verdict, result.Mistake = verdict.Passed, verdict.Summary().String(), verdict.Mistake
			result.Halted = verdict.Halted
		}
		results, passed[summary.ID], builder.Halted[summary.ID] = append(results, result), result.Passed, result.Halted
	}
	tables, cases, err := builder.Build(ctx, w)
	if err != nil {
		return nil, err
	}
	for _, result := range results {
		if tried := cases[result.ID]; tried != nil {
			result.Bugs.Got = len(tried.Caught)
		}
		report.add(result)
	}
	for _, missing := range handin.ProgressOf(c.Catalog, w, name, func(id string) bool { return passed[id] }).Missing() {
		report.Missing = append(report.Missing, strings.TrimSuffix(missing.String(), "."))
	}
	report.Tables = tables
	return report, nil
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
