package handin

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs" // Its parent compiles a regular expression at start-up.

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// diffContext is how many unchanged lines are shown on each side of a change.
const diffContext = 3

// Diff is the lines of a revision, each starting with "-", "+" or a space.
func Diff(change work.Change) []string {
	before := strings.Split(strings.TrimRight(change.Before.Code, "\n"), "\n")
	after := strings.Split(strings.TrimRight(change.After.Code, "\n"), "\n")
	var lines []string
	add := func(sign string, texts []string) {
		for _, text := range texts {
			lines = append(lines, sign+text)
		}
	}
	shown := 0
	for i, edit := range lcs.DiffLines(before, after) {
		same := before[shown:edit.Start]
		switch {
		case i == 0:
			same = same[max(0, len(same)-diffContext):]
		case len(same) > 2*diffContext:
			same = slices.Concat(same[:diffContext], []string{"…"}, same[len(same)-diffContext:])
		}
		add(" ", same)
		add("-", before[edit.Start:edit.End])
		add("+", after[edit.ReplStart:edit.ReplEnd])
		shown = edit.End
	}
	if lines != nil {
		add(" ", before[shown:min(len(before), shown+diffContext)])
	}
	return lines
}

// Attempts lists the checks of a lesson that a revision can be picked from, in the order that they were
// made. The chosen two stay in it after the history has dropped them: only their place goes by the clock.
func Attempts(w *work.Work, lessonID string) []work.Attempt {
	attempts, change := work.History(lessonID).Get(w), work.Revision.Get(w)
	if change.Lesson != lessonID || lessonID == "" {
		return attempts
	}
	for _, chosen := range []work.Attempt{change.After, change.Before} {
		if !slices.ContainsFunc(attempts, chosen.Same) {
			place := 0
			for place < len(attempts) && attempts[place].At.Before(chosen.At) {
				place++
			}
			attempts = slices.Insert(attempts, place, chosen)
		}
	}
	return attempts
}

// RevisionFault says what keeps the chosen checks from being a revision. It is empty if they are one.
func RevisionFault(w *work.Work) words.Message {
	change := work.Revision.Get(w)
	attempts := Attempts(w, change.Lesson)
	switch {
	case change.Lesson == "":
		return words.New("need.revision")
	case len(Diff(change)) == 0:
		return words.New("need.different")
	case slices.IndexFunc(attempts, change.Before.Same) > slices.IndexFunc(attempts, change.After.Same):
		return words.New("need.order")
	}
	return words.Message{}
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
