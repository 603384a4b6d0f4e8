package handin

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"retrylab/app/work"
)

// Diff is the lines of a revision, each starting with "-", "+" or a space.
func Diff(change work.Change) []string {
	before := strings.TrimRight(change.Before.Code, "\n") + "\n"
	after := strings.TrimRight(change.After.Code, "\n") + "\n"
	var lines []string
	for line := range strings.Lines(udiff.Unified("before", "after", before, after)) {
		if strings.HasPrefix(line, "@@") {
			line = " …"
		}
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	const header = 3 // two file names and the first hunk's position
	return lines[min(header, len(lines)):]
}

// Attempts lists the checks of a lesson that a revision can be picked from,
// oldest first. The chosen two stay in it after the history has dropped them.
func Attempts(w *work.Work, lessonID string) []work.Attempt {
	attempts := work.History(lessonID).Get(w)
	if change := work.Revision.Get(w); change.Lesson == lessonID {
		for _, chosen := range []work.Attempt{change.Before, change.After} {
			if !slices.ContainsFunc(attempts, chosen.Same) {
				attempts = append(attempts, chosen)
			}
		}
	}
	slices.SortStableFunc(attempts, func(a, b work.Attempt) int { return a.At.Compare(b.At) })
	return attempts
}

// Suggest picks a lesson's latest fix, or else its latest change. The lesson must have two Attempts.
func Suggest(w *work.Work, lessonID string) work.Change {
	attempts := Attempts(w, lessonID)
	after := len(attempts) - 1
	for i := 1; i < len(attempts); i++ {
		if attempts[i].Passed && !attempts[i-1].Passed {
			after = i
		}
	}
	return work.Change{Lesson: lessonID, Before: attempts[after-1], After: attempts[after]}
}
