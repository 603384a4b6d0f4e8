package work

import (
	"maps"
	"slices"
	"strings"
	"time"

	"retrylab/exercises/words"
)

// The limits of one lesson's history.
const (
	MaxAttempts     = 20
	maxHistoryBytes = 100_000
)

// Attempt is one press of Check.
type Attempt struct {
	Code    string        `json:"code"`
	Passed  bool          `json:"passed"`
	Verdict words.Message `json:"verdict,omitzero"`
	Mistake string        `json:"mistake,omitempty"` // the ID of the known mistake that the code has
	Partial bool          `json:"partial,omitempty"` // that mistake explains only some of the wrong results
	Summary string        `json:"summary,omitempty"` // the verdict in English, as the first release saved it
	At      time.Time     `json:"at"`
}

// Said is the verdict, whichever release saved it.
func (a Attempt) Said() words.Message {
	if a.Verdict.Empty() {
		return words.Marked(a.Summary)
	}
	return a.Verdict
}

// RecordAttempt counts a check, and adds it to a lesson's history. Checking the same code
// again replaces the last entry. When the history is full the oldest entries
// go, but never the latest failure: it is the "before" of the student's fix.
func RecordAttempt(w *Work, lessonID string, attempt Attempt) {
	attempt.At = attempt.At.UTC().Truncate(time.Second)
	checksMade(lessonID).Set(w, ChecksMade(w, lessonID)+1)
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

// ChecksMade counts a lesson's checks. Work from the first release has only its history to go by.
func ChecksMade(w *Work, lessonID string) int {
	if count := checksMade(lessonID); count.Has(w) {
		return count.Get(w)
	}
	return len(History(lessonID).Get(w))
}

// RecordSolutionOpened notes that a lesson's solution was shown. It counts only before passing.
func RecordSolutionOpened(w *Work, lessonID string) {
	if !PassedCode(lessonID).Has(w) {
		SolutionOpenedEarly(lessonID).Set(w, true)
	}
}

// RecordAnswer saves the option chosen for a question of a quiz, and remembers the first try.
func RecordAnswer(w *Work, lessonID, questionID, optionID string) {
	if _, answered := Quiz(lessonID).Get(w)[questionID]; !answered {
		addAnswer(w, FirstAnswers(lessonID), questionID, optionID)
	}
	addAnswer(w, Quiz(lessonID), questionID, optionID)
}

func addAnswer(w *Work, field Field[map[string]string], questionID, optionID string) {
	answers := map[string]string{}
	maps.Copy(answers, field.Get(w))
	answers[questionID] = optionID
	field.Set(w, answers)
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
