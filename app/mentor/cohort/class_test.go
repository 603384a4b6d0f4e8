package cohort_test

import (
	"fmt"
	"strings"
	"testing"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	ct "retrylab/app/mentor/cohort/cohorttest"
	"retrylab/app/mentor/match"
	"retrylab/app/test/sample"
)

func TestMarksSurviveAChangeOfMindAboutWhoseAFileIs(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	w, _ := sample.Independent(shelf.Catalog, 7)
	late := sample.File(shelf.Catalog, w, "Amara")
	class := ct.Drop(t, shelf, ct.Files{"late": late, "list.csv": sample.Worksheet(2)})
	ct.Expect(t, "unsure and absent", []any{class.Students[0].Unsure, len(class.Absent)}, []any{true, 2})
	ct.MarkAll(class.Students[0], 2)
	for _, decision := range []match.Decision{{Entry: "5001"}, {Apart: true}, {}, {Entry: "5000"}} {
		shelf.Class().Students[0].Decide(decision)
		s := shelf.Class().Students[0]
		ct.Expect(t, fmt.Sprint(decision),
			[]any{s.Participant().ID, s.Line(ct.Reflection).Got}, []any{decision.Entry, 2})
	}
}

func TestTwoTabsSeeEachOthersMarksAndComments(t *testing.T) {
	records := work.New()
	first, second := ct.ShelfOn(records), ct.ShelfOn(records)
	here, there := ct.Drop(t, first, sample.Submissions(first.Catalog, 2)).Students, second.Class().Students
	here[0].SetNote(ct.Reflection.ID, "Why?")
	here[0].SaveNote(ct.Reflection.ID)
	there[0].SetLevel(ct.Reflection.ID, new(2))
	comment := second.Class().Comments(ct.Reflection.ID)[0]
	there[1].ToggleComment(comment)
	second.Class().Reword(*comment, "Say why.")
	for _, s := range first.Class().Students {
		ct.Expect(t, "remarks", s.Remarks(ct.Reflection.ID), []string{"Say why."})
	}
	ct.Expect(t, "marks", []any{here[0].Line(ct.Reflection).Got, here[1].Line(ct.Reflection).Known}, []any{2, false})
}

func TestIndependentWorkIsNeverAlikeAndCopiesAre(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	ct.Expect(t, "groups among 120", len(ct.Drop(t, shelf, sample.Submissions(shelf.Catalog, 120)).Alike), 0)

	source, _ := sample.Independent(shelf.Catalog, 0)
	copying := func(keys ...string) func(*work.Work) {
		return func(w *work.Work) {
			for _, key := range keys {
				w.Put(key, source.Record(key))
			}
		}
	}
	class := ct.Drop(t, shelf, ct.Files{
		sample.MoodlePath(120): ct.Student(120, copying("cases/backoff")),
		sample.MoodlePath(121): ct.Student(121, copying("history/backoff", "history/classify")),
		sample.MoodlePath(122): ct.Student(122, func(w *work.Work) {
			work.Observations.Set(w, "Well, "+strings.ToUpper(work.Observations.Get(source)))
		}),
		sample.MoodlePath(123): ct.Student(123, copying("code/backoff", "limitation")),
	})
	var alike []string
	for _, s := range class.Sorted(cohort.ByName, false) {
		if s.Alike > 0 {
			alike = append(alike, s.Moodle.ID)
		}
	}
	ct.Expect(t, "alike", alike, []string{"5000", "5120", "5121", "5122"})
	ct.Expect(t, "groups", len(class.Alike), 1)
}

func TestUndoPutsBackOnlyWhatHasNotChangedAgain(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	blank := ct.Reflecting("")
	class := ct.Drop(t, shelf, ct.Files{"a": ct.Student(0, blank), "b": ct.Student(1, blank)})
	zeroed := shelf.Undoable(class.ZeroBlanks)
	ct.Expect(t, "blanks", shelf.Class().Blanks(), 0)
	class.Students[1].SetLevel(ct.Reflection.ID, new(1))
	zeroed.Undo()
	ct.Expect(t, "blanks after the undo", shelf.Class().Blanks(), 1)

	removed := shelf.Undoable(class.Students[1].Remove)
	ct.Expect(t, "students", len(shelf.Class().Students), 1)
	removed.Undo()
	ct.Expect(t, "the mark", shelf.Class().Students[1].Line(ct.Reflection).Got, 1)
}
