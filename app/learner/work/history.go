package work

import (
	"slices"
	"strings"
	"time"
)

// The limits of one lesson's history.
const (
	MaxAttempts     = 20
	maxHistoryBytes = 100_000
)

// Attempt is one press of Check.
type Attempt struct {
	Code    string    `json:"code"`
	Passed  bool      `json:"passed"`
	Summary string    `json:"summary"`
	At      time.Time `json:"at"`
}

// RecordAttempt adds a check to a lesson's history. Checking the same code
// again replaces the last entry. When the history is full the oldest entries
// go, but never the latest failure: it is the "before" of the student's fix.
func RecordAttempt(w *Work, lessonID string, attempt Attempt) {
	attempt.At = attempt.At.UTC().Truncate(time.Second)
	history := History(lessonID).Get(w)
	if last := len(history) - 1; last >= 0 && history[last].Code == attempt.Code {
		history = history[:last]
	}
	history = append(history, attempt)
	for len(history) > 2 && (len(history) > MaxAttempts || codeBytes(history) > maxHistoryBytes) {
		drop := 0
		if !history[0].Passed && !slices.ContainsFunc(history[1:], func(a Attempt) bool { return !a.Passed }) {
			drop = 1
		}
		history = slices.Delete(history, drop, drop+1)
	}
	History(lessonID).Set(w, history)
}

// RecordExampleRun notes a run of a lesson's example. It counts only after a prediction.
func RecordExampleRun(w *Work, lessonID string) {
	if strings.TrimSpace(Prediction(lessonID).Get(w)) != "" {
		ExampleRan(lessonID).Set(w, true)
	}
}

func codeBytes(history []Attempt) int {
	total := 0
	for _, attempt := range history {
		total += len(attempt.Code)
	}
	return total
}

// Same reports whether two attempts are one check.
func (a Attempt) Same(other Attempt) bool { return a.Code == other.Code && a.At.Equal(other.At) }
