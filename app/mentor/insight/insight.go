// Package insight sums up how a class got on. Most of it is the files' own account, which a student can edit.
package insight

import (
	"slices"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/recheck"
	"retrylab/exercises"
)

// Lesson is how the class got on with one lesson. A Score of none means that no file recorded it.
type Lesson struct {
	exercises.Summary
	Passed       recheck.Score // of those who started it
	MiddleChecks int           // the median, over Opened.Of students
	Opened       recheck.Score // the solution, before passing
	FirstTries   recheck.Score // quiz answers that were right at once
}

// Lessons sums up the core lessons, and any other that somebody started.
func Lessons(class *cohort.Class) []Lesson {
	var lessons []Lesson
	for _, summary := range class.Catalog.Outline {
		lesson := Lesson{Summary: summary}
		var checks []int
		for _, student := range class.Students {
			if report := student.Report(); report != nil && report.Lesson(summary.ID).Started {
				count(&lesson.Passed, report.Passed(summary.ID))
			}
			if effort := student.Effort[summary.ID]; effort.Recorded {
				count(&lesson.Opened, effort.Opened)
				checks = append(checks, effort.Checks)
			}
			lesson.FirstTries.Add(FirstTries(class.Catalog.Lesson(summary.ID), student.Work))
		}
		if slices.Sort(checks); len(checks) > 0 {
			lesson.MiddleChecks = checks[len(checks)/2]
		}
		if summary.Core || lesson.Passed.Of+lesson.FirstTries.Of > 0 {
			lessons = append(lessons, lesson)
		}
	}
	return lessons
}

// FirstTries counts a student's first answers to a quiz, and the right ones among them.
func FirstTries(lesson *exercises.Lesson, w *work.Work) recheck.Score {
	answers := work.FirstAnswers(lesson.ID).Get(w)
	return recheck.Score{Got: lesson.QuizScore(answers), Of: min(len(answers), len(lesson.Quiz))}
}

func count(score *recheck.Score, holds bool) {
	if score.Of++; holds {
		score.Got++
	}
}

// Mistake is a known mistake, and who made it in any check.
type Mistake struct {
	Lesson exercises.Summary
	exercises.Mistake
	Certain  []*cohort.Student
	Possible int // others, whose code matched it only in part
	HandedIn int // of Certain, those whose final code still has it
}

// Mistakes lists the known mistakes in the class's history and final code, commonest first.
func Mistakes(class *cohort.Class) []*Mistake {
	var common []*Mistake
	for _, summary := range class.Catalog.Outline {
		for _, known := range class.Catalog.Lesson(summary.ID).Exercise.Mistakes {
			mistake := &Mistake{Lesson: summary, Mistake: known}
			for _, student := range class.Students {
				mistake.count(student)
			}
			if len(mistake.Certain)+mistake.Possible > 0 {
				common = append(common, mistake)
			}
		}
	}
	slices.SortStableFunc(common, func(a, b *Mistake) int { return len(b.Certain) - len(a.Certain) })
	return common
}

func (m *Mistake) count(student *cohort.Student) {
	certain, matched := student.Effort[m.Lesson.ID].Mistakes[m.ID]
	if report := student.Report(); report != nil {
		if final := report.Lesson(m.Lesson.ID); final.Mistake == m.ID {
			if matched = true; !final.Partial {
				certain, m.HandedIn = true, m.HandedIn+1
			}
		}
	}
	if certain {
		m.Certain = append(m.Certain, student)
	} else if matched {
		m.Possible++
	}
}

// Question is a quiz question, and the options that the class chose first.
type Question struct {
	Lesson exercises.Summary
	exercises.Question
	Chosen []int // for each option
	Right  recheck.Score
}

// Questions lists those that somebody first got wrong, hardest first.
func Questions(class *cohort.Class) []*Question {
	var hard []*Question
	for _, summary := range class.Catalog.Outline {
		var firsts []map[string]string
		for _, student := range class.Students {
			firsts = append(firsts, work.FirstAnswers(summary.ID).Get(student.Work))
		}
		for _, asked := range class.Catalog.Lesson(summary.ID).Quiz {
			question := &Question{Lesson: summary, Question: asked, Chosen: make([]int, len(asked.Options))}
			for _, answers := range firsts {
				for i, option := range asked.Options {
					if answers[asked.ID] == option.ID {
						question.Chosen[i]++
						count(&question.Right, option.Correct)
					}
				}
			}
			if question.wrong() > 0 {
				hard = append(hard, question)
			}
		}
	}
	slices.SortStableFunc(hard, func(a, b *Question) int { return b.wrong() - a.wrong() })
	return hard
}

func (q *Question) wrong() int { return q.Right.Of - q.Right.Got }
