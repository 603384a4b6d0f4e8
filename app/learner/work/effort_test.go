package work_test

import (
	"maps"
	"testing"

	"retrylab/app/learner/work"
)

func TestEveryCheckIsCountedThoughHistoryForgets(t *testing.T) {
	w := work.New()
	work.History("backoff").Set(w, []work.Attempt{{Code: "from the first release"}})
	for range 30 {
		work.RecordAttempt(w, "backoff", work.Attempt{Code: "the same"})
	}
	if made := work.ChecksMade(w, "backoff"); made != 31 {
		t.Errorf("%d checks", made)
	}
}

func TestOnlyFirstTriesAndEarlyLooksAreRecorded(t *testing.T) {
	w := work.New()
	work.Quiz("backoff").Set(w, map[string]string{"old": "a"}) // Its first try is not known.
	for _, answer := range [][2]string{{"old", "b"}, {"new", "a"}, {"new", "b"}} {
		work.RecordAnswer(w, "backoff", answer[0], answer[1])
	}
	first, latest := work.FirstAnswers("backoff").Get(w), work.Quiz("backoff").Get(w)
	if !maps.Equal(first, map[string]string{"new": "a"}) ||
		!maps.Equal(latest, map[string]string{"old": "b", "new": "b"}) {
		t.Errorf("first %v, latest %v", first, latest)
	}
	work.PassedCode("classify").Set(w, "passed")
	work.RecordSolutionOpened(w, "backoff")
	work.RecordSolutionOpened(w, "classify")
	if !work.SolutionOpenedEarly("backoff").Get(w) || work.SolutionOpenedEarly("classify").Get(w) {
		t.Errorf("records %v", w.Records())
	}
}

func TestADownloadIsOutOfDateAfterWorkButNotAfterANote(t *testing.T) {
	w := work.New()
	work.Reflection.Set(w, "first")
	work.RecordDownload(w, "Bo")
	work.Language.Set(w, "sw")
	if !work.Downloaded(w, "Bo") || work.Downloaded(w, "Bo Li") {
		t.Error("a note made it out of date, or a new name did not")
	}
	if work.Reflection.Set(w, "second"); work.Downloaded(w, "Bo") {
		t.Error("an edit did not make it out of date")
	}
}
