// Package script makes a program for a student's own computer out of their passing solution.
package script

import (
	"context"
	_ "embed"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/pyvalue"
)

// The lesson that the script comes from, and the script's name.
const (
	Lesson   = "request"
	FileName = "pay.py"
)

// placeholder starts the line of a lesson's script that the student's code replaces.
const placeholder = "from your_code import"

//go:embed trials.py
var findTrials string

// Solution is the latest code that passed, or "".
func Solution(w *work.Work) string {
	for _, attempt := range slices.Backward(work.History(Lesson).Get(w)) {
		if attempt.Passed {
			return attempt.Code
		}
	}
	return ""
}

// Build puts code into the lesson's script, and checks the result as a whole.
// It gives "" if that does not pass. Its error is the sandbox's.
func Build(
	ctx context.Context, sandbox python.Sandbox, judge *checks.Judge, lesson *exercises.Lesson, code string,
) (string, error) {
	code, err := withoutTrials(ctx, sandbox, code)
	if code == "" {
		return "", err
	}
	before, rest, _ := strings.Cut(lesson.Exercise.Script, placeholder)
	_, after, _ := strings.Cut(rest, "\n")
	script := before + strings.TrimSpace(code) + "\n\n" + after
	verdict, err := judge.Check(ctx, sandbox, script)
	if err != nil || !verdict.Passed {
		return "", err
	}
	return script, nil
}

// withoutTrials turns the lines that tried the code out into comments. It gives "" if they cannot be found.
func withoutTrials(ctx context.Context, sandbox python.Sandbox, code string) (string, error) {
	result, err := python.Run(ctx, sandbox, python.Job{Code: findTrials, Calls: [][]python.Value{{code}}})
	if err != nil || len(result.Calls) != 1 {
		return "", err
	}
	trials, found := result.Calls[0].Value.([]python.Value)
	if !found {
		return "", nil
	}
	lines := strings.Split(code, "\n")
	for _, trial := range trials {
		span := pyvalue.Items(trial)
		for line := span[0].(int64); line <= min(span[1].(int64), int64(len(lines))); line++ {
			lines[line-1] = "# " + lines[line-1]
		}
	}
	return strings.Join(lines, "\n"), nil
}
