package handin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
)

func toDo(w *work.Work, name string) string {
	var ids []string
	for _, task := range handin.OwnProgress(sample.Catalog(), w, name).ToDo() {
		ids = append(ids, task.ID)
	}
	return strings.Join(ids, " ")
}

func TestEachTaskIsUndoneOnlyByItsOwnWork(t *testing.T) {
	const lesson = handin.PracticalLesson
	seen := func(state work.ExperimentState) func(*work.Work) {
		return func(w *work.Work) { work.Experiment.Set(w, state) }
	}
	text := func(field work.Field[string], text string) func(*work.Work) {
		return func(w *work.Work) { field.Set(w, text) }
	}
	quiz := func(change func(map[string]string)) func(*work.Work) {
		return func(w *work.Work) {
			answers := work.Quiz(lesson).Get(w)
			change(answers)
			work.Quiz(lesson).Set(w, answers)
		}
	}
	question := sample.Catalog().Lesson(lesson).Quiz[0]
	for i, test := range []struct {
		undo func(*work.Work)
		want string
	}{
		{func(*work.Work) {}, ""},
		{text(work.Code("backoff"), "edited"), "backoff"},
		{text(work.Code(lesson), "edited"), "escalate function"},
		{text(work.Code("jitter"), "edited"), ""},
		{work.Quiz("classify").Clear, "classify"},
		{quiz(func(answers map[string]string) { delete(answers, question.ID) }), "escalate"},
		{quiz(func(answers map[string]string) { answers[question.ID] = "no such option" }), "escalate"},
		{seen(work.ExperimentState{SawRecovery: true, SawUnsafe: true}), "simulate"},
		{seen(work.ExperimentState{SawRecovery: true, SawExhaustion: true}), "unsafe"},
		{text(work.Prediction(lesson), " \n"), "predict"},
		{work.ExampleRan(lesson).Clear, "predict"},
		{func(w *work.Work) {
			cases := work.Cases(lesson).Get(w)
			cases[2].Inputs[0] = "temporary"
			work.Cases(lesson).Set(w, cases)
		}, "cases"},
		{work.Limitation.Clear, "observe"},
		{handin.Owners[1].Field.Clear, "tables"},
		{work.Revision.Clear, "revision"},
		{work.RevisionReason.Clear, "revision"},
		{work.Reflection.Clear, "reflect"},
	} {
		w := sample.Finished(sample.Catalog())
		test.undo(w)
		if got := toDo(w, "Ama"); got != test.want {
			t.Errorf("change %d leaves %q to do, want %q", i, got, test.want)
		}
	}
	if got := toDo(sample.Finished(sample.Catalog()), " "); got != handin.HandInStep {
		t.Errorf("work with no name leaves %q to do", got)
	}
}

func TestReviewGoesByItsOwnCheckAndSaysEachThingOnce(t *testing.T) {
	passes := func(id string) bool { return id != handin.PracticalLesson }
	progress := handin.ProgressOf(sample.Catalog(), sample.Finished(sample.Catalog()), "Ama", passes)
	if got := fmt.Sprint(progress.Missing()); progress.Complete() || got != "[Pass lesson 3 with your latest code.]" {
		t.Errorf("got %s", got)
	}
}

func TestPassedGoesByTheLatestCheckOfThePresentCode(t *testing.T) {
	w := work.New()
	for _, move := range []struct {
		code            string
		checked, passes bool
		want            bool
	}{
		{"a", true, true, true},
		{"b", false, false, false},
		{"b", true, true, true},
		{"a", false, false, true},
		{"b", true, false, false},
	} {
		work.Code("backoff").Set(w, move.code)
		if move.checked {
			work.RecordAttempt(w, "backoff", work.Attempt{Code: move.code, Passed: move.passes})
		}
		if move.passes {
			work.PassedCode("backoff").Set(w, move.code)
		}
		if got := handin.Passed(w, "backoff"); got != move.want {
			t.Fatalf("after %+v: got %v", move, got)
		}
	}
}

func TestARevisionRunsForward(t *testing.T) {
	check := func(code string, second int64) work.Attempt {
		return work.Attempt{Code: code, At: time.Unix(second, 0).UTC()}
	}
	// The third was made in the same second as the second, and the fourth after the clock was put back.
	history := []work.Attempt{check("a", 100), check("b", 200), check("c", 200), check("a\n", 5)}
	older, oldest := check("y", 4), check("x", 3)
	for _, test := range []struct {
		before, after work.Attempt
		want          string
	}{
		{history[0], history[1], ""},
		{history[1], history[0], "need.order"},
		{history[1], history[2], ""},
		{history[2], history[1], "need.order"},
		{history[2], history[3], ""},
		{history[3], history[2], "need.order"},
		{history[1], history[1], "need.different"},
		{history[0], history[3], "need.different"},
		{oldest, history[1], ""},
		{history[1], oldest, "need.order"},
		{oldest, older, ""},
		{older, oldest, "need.order"},
	} {
		w := work.New()
		work.History("backoff").Set(w, history)
		work.Revision.Set(w, work.Change{Lesson: "backoff", Before: test.before, After: test.after})
		if got := handin.RevisionFault(w).ID; got != test.want {
			t.Errorf("from %q to %q: got %q, want %q", test.before.Code, test.after.Code, got, test.want)
		}
	}
}

func TestDiff(t *testing.T) {
	change := work.Change{Before: work.Attempt{Code: "a\nb\n"}, After: work.Attempt{Code: "a\nc"}}
	if got := handin.Diff(change); !slices.Equal(got, []string{" a", "-b", "+c"}) {
		t.Errorf("got %q", got)
	}
	lines := func(letters string) work.Attempt {
		return work.Attempt{Code: strings.Join(strings.Split(letters, ""), "\n")}
	}
	long := handin.Diff(work.Change{Before: lines("abcdXefghijkYlmno"), After: lines("abcdefghijkZlmno")})
	if got, want := strings.Join(long, ""), " b c d-X e f g … i j k-Y+Z l m n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
