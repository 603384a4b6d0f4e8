package author

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"retrylab/exercises"
)

// What a finished lesson has.
const (
	minMistakes  = 8
	minCases     = 3
	minHints     = 2
	minQuestions = 3
	maxQuestions = 4
	minOptions   = 2
)

// shortestLeak lets a message quote a name or a small value from the solution.
const shortestLeak = 10

// statementStart is what stands before the expression in a line of Python.
var statementStart = regexp.MustCompile(`^\s*(return |if |elif |while |\w+ = )`)

func (r *review) checkParts() {
	exercise := r.lesson.Exercise
	r.atLeast("mistakes", "known mistakes", len(exercise.Mistakes), minMistakes)
	r.atLeast(lessonFile, "named cases", len(exercise.Cases), minCases)
	r.atLeast(lessonFile, "hints", len(exercise.Hints), minHints)
	seen := map[string]bool{}
	for _, named := range exercise.Cases {
		r.unique(lessonFile, "case", named.ID, seen)
	}
	if r.lesson.Figure == "" && !strings.Contains(string(r.lesson.Explanation), "<figcaption>") {
		r.fault("lesson.md", "Name a live figure, or put an SVG or a table in a <figure>, with a <figcaption>.",
			"There is no figure with a caption.")
	}
}

func (r *review) checkQuiz() {
	quiz := r.lesson.Quiz
	r.atLeast(quizFile, "questions", len(quiz), minQuestions)
	if len(quiz) > maxQuestions {
		r.fault(quizFile, fmt.Sprintf("Keep the best %d.", maxQuestions),
			"There are too many questions: %d.", len(quiz))
	}
	seen, rightPlaces := map[string]bool{}, map[int]bool{}
	for _, question := range quiz {
		r.unique(quizFile, "question", question.ID, seen)
		r.checkOptions(question)
		right := slices.IndexFunc(question.Options, func(option exercises.Option) bool { return option.Correct })
		rightPlaces[right] = true
	}
	if len(quiz) > 1 && len(rightPlaces) == 1 {
		r.fault(quizFile, "Reorder some options, so that the answers cannot be guessed.",
			"The right option is always in the same place.")
	}
}

func (r *review) checkOptions(question exercises.Question) {
	r.atLeast(quizFile, fmt.Sprintf("options in question %q", question.ID), len(question.Options), minOptions)
	seen, right := map[string]bool{}, 0
	for _, option := range question.Options {
		r.unique(quizFile, "option", question.ID+"/"+option.ID, seen)
		if option.Correct {
			right++
		}
	}
	if right != 1 {
		r.fault(quizFile, "Set correct = true on exactly one.", "Question %q has %d right options.", question.ID, right)
	}
}

// checkLeaks looks for the solution's expressions, however spaced, in what a
// student is told about a mistake.
func (r *review) checkLeaks() {
	for line := range strings.Lines(r.lesson.Exercise.Solution.Source) {
		expression := strings.TrimRight(strings.TrimSpace(statementStart.ReplaceAllString(line, "")), ":")
		// Prose may use the solution's words; it is an operator or a call that makes it code.
		if len(unspaced(expression)) < shortestLeak || !strings.ContainsAny(expression, "(*+<>=") {
			continue
		}
		for _, mistake := range r.lesson.Exercise.Mistakes {
			if strings.Contains(unspaced(mistake.Title+mistake.Message+mistake.Nudge), unspaced(expression)) {
				r.fault(mistakeFile(mistake),
					"Describe what the program does wrong, and leave the student to find the code.",
					"Its header gives away `%s` from the solution.", expression)
			}
		}
	}
}

func unspaced(text string) string {
	return strings.Join(strings.Fields(text), "")
}

func (r *review) atLeast(file, things string, count, least int) {
	if count < least {
		r.fault(file, fmt.Sprintf("Add %d more.", least-count), "There are too few %s: %d.", things, count)
	}
}

func (r *review) unique(file, kind, id string, seen map[string]bool) {
	if seen[id] {
		r.fault(file, "Give the newer one another id. Saved work may refer to the older.",
			"The %s id %q is used twice.", kind, id)
	}
	seen[id] = true
}
