package insight_test

import (
	"testing"

	"retrylab/app/learner/work"
	ct "retrylab/app/mentor/cohort/cohorttest"
	"retrylab/app/mentor/insight"
	"retrylab/app/mentor/recheck"
	"retrylab/app/test/sample"
)

func TestInsightsClaimOnlyWhatTheFilesRecord(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	history := func(attempt work.Attempt) func(*work.Work) {
		return func(w *work.Work) {
			for _, id := range []string{"backoff", "classify", "escalate"} {
				work.History(id).Clear(w)
				work.FirstAnswers(id).Clear(w)
			}
			work.History("backoff").Set(w, []work.Attempt{attempt})
		}
	}
	said := ct.Reflection.Title
	class := ct.Drop(t, shelf, ct.Files{
		"a": ct.Student(0, history(work.Attempt{Verdict: said, Mistake: "xor"})),
		"b": ct.Student(1, history(work.Attempt{Verdict: said, Mistake: "xor", Partial: true})),
		"c": ct.Student(3, history(work.Attempt{Summary: "From the first release."})),
		"d": ct.Student(4, history(work.Attempt{Summary: "From the first release."})),
	})
	ct.Report(shelf, class.Students[2], recheck.Lesson{ID: "backoff", Started: true, Mistake: "xor"})
	ct.Report(shelf, class.Students[3], recheck.Lesson{ID: "backoff", Started: true, Mistake: "xor", Partial: true})
	found, lesson := insight.Mistakes(shelf.Class())[0], insight.Lessons(class)[0]
	ct.Expect(t, "certain, possible, handed in",
		[]int{len(found.Certain), found.Possible, found.HandedIn}, []int{2, 2, 1})
	ct.Expect(t, "files that record effort and first tries",
		[]int{lesson.Opened.Of, lesson.FirstTries.Of}, []int{2, 0})

	hardest := insight.Questions(ct.Drop(t, shelf, sample.Submissions(shelf.Catalog, 12)))[0]
	chosen := 0
	for _, count := range hardest.Chosen {
		chosen += count
	}
	ct.Expect(t, "first answers", []any{chosen, hardest.Right.Got < 6}, []any{12, true})
}
