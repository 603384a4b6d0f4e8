// Package handin works out how far a student has got, what their hand-in holds, and what it lacks.
package handin

import (
	"slices"

	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// The lessons whose functions make up the student's retry policy.
const (
	BackoffLesson   = "backoff"
	PracticalLesson = "escalate"
)

// Task is a core lesson or a step of the practical, with the parts of it that are still to do.
type Task struct {
	ID      string
	Title   words.Message
	Link    string          // where it is done, as the site writes it
	Missing []words.Message // short instructions
}

// Done reports whether nothing is missing.
func (t Task) Done() bool { return len(t.Missing) == 0 }

func (t *Task) need(done bool, instruction words.Message) {
	if !done {
		t.Missing = append(t.Missing, instruction)
	}
}

// Progress is what the module asks for. The home page, the practical and Review all go by it.
type Progress struct {
	Lessons []Task // the core lessons: code that passes, and every quiz question answered
	Steps   []Task // the practical
}

// ProgressOf measures work. passes says whether a lesson's present code passes: Review checks it again.
func ProgressOf(catalog *exercises.Catalog, w *work.Work, name string, passes func(lessonID string) bool) Progress {
	var progress Progress
	for _, summary := range catalog.Outline {
		if summary.Core {
			progress.Lessons = append(progress.Lessons, lessonTask(catalog.Lesson(summary.ID), w, passes(summary.ID)))
		}
	}
	progress.Steps = steps(catalog.Lesson(PracticalLesson), w, name, passes(PracticalLesson))
	return progress
}

// OwnProgress is ProgressOf, going by the checks that the student made.
func OwnProgress(catalog *exercises.Catalog, w *work.Work, name string) Progress {
	return ProgressOf(catalog, w, name, func(lessonID string) bool { return Passed(w, lessonID) })
}

// Passed reports whether a lesson's present code passed when it was last checked.
func Passed(w *work.Work, lessonID string) bool {
	if !work.Code(lessonID).Has(w) {
		return false
	}
	code := work.Code(lessonID).Get(w)
	for _, attempt := range slices.Backward(work.History(lessonID).Get(w)) {
		if attempt.Code == code {
			return attempt.Passed
		}
	}
	return work.PassedCode(lessonID).Has(w) && work.PassedCode(lessonID).Get(w) == code
}

// ToDo lists the tasks that are not done, in the module's order.
func (p Progress) ToDo() []Task {
	return slices.DeleteFunc(slices.Concat(p.Lessons, p.Steps), Task.Done)
}

// Complete reports whether nothing is missing.
func (p Progress) Complete() bool { return len(p.ToDo()) == 0 }

// Missing lists each thing that is still to do, once.
func (p Progress) Missing() []words.Message {
	var missing []words.Message
	for _, task := range p.ToDo() {
		for _, instruction := range task.Missing {
			if !slices.ContainsFunc(missing, instruction.Equal) {
				missing = append(missing, instruction)
			}
		}
	}
	return missing
}

// LessonTitle names a lesson with its number.
func LessonTitle(lesson exercises.Summary) words.Message {
	return words.New("handin.lesson", "number", lesson.Number, "title", lesson.Title)
}

func lessonTask(lesson *exercises.Lesson, w *work.Work, passes bool) Task {
	task := Task{ID: lesson.ID, Title: LessonTitle(lesson.Summary), Link: lesson.ID + ".html"}
	task.need(passes, passIt(lesson))
	task.need(quizAnswered(lesson, w), words.New("need.quiz", "number", lesson.Number))
	if passes {
		task.Link += "#quiz"
	}
	return task
}

func passIt(lesson *exercises.Lesson) words.Message {
	return words.New("need.pass", "number", lesson.Number)
}

func quizAnswered(lesson *exercises.Lesson, w *work.Work) bool {
	answers := work.Quiz(lesson.ID).Get(w)
	for _, question := range lesson.Quiz {
		chosen := func(option exercises.Option) bool { return option.ID == answers[question.ID] }
		if !slices.ContainsFunc(question.Options, chosen) {
			return false
		}
	}
	return true
}
