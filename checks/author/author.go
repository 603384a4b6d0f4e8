// Package author checks a lesson for its author, and says how to mend each fault.
package author

import (
	"context"
	"fmt"
	"path"

	"retrylab/checks/python"
	"retrylab/exercises"
)

const (
	lessonFile = "lesson.toml"
	quizFile   = "quiz.toml"
)

// Fault is one thing wrong with a lesson.
type Fault struct {
	File    string // from the exercises folder
	Problem string
	Mend    string
}

// Check reads a lesson and runs all its programs in sandbox. It returns every
// fault that it finds. Its error is the sandbox's.
func Check(ctx context.Context, sandbox python.Sandbox, lesson *exercises.Lesson) ([]Fault, error) {
	r := &review{lesson: lesson}
	r.checkParts()
	r.checkQuiz()
	r.checkLeaks()
	if err := r.runExample(ctx, sandbox); err != nil {
		return nil, err
	}
	if err := r.runExercise(ctx, sandbox); err != nil {
		return nil, err
	}
	return r.faults, nil
}

type review struct {
	lesson *exercises.Lesson
	faults []Fault
}

func (r *review) fault(file, mend, problem string, args ...any) {
	r.faults = append(r.faults,
		Fault{File: path.Join(r.lesson.ID, file), Problem: fmt.Sprintf(problem, args...), Mend: mend})
}

func mistakeFile(mistake exercises.Mistake) string {
	return "mistakes/" + mistake.ID + ".py"
}
