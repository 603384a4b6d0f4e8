package cohort_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/insight"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/match"
	"retrylab/app/mentor/recheck"
	"retrylab/app/test/sample"
)

var reflection = marking.Written[len(marking.Written)-1]

func TestStraysAreNamedAndStopNothing(t *testing.T) {
	good := student(0, unchanged)
	edited := bytes.Replace(student(1, unchanged), []byte("(3,), 8)"), []byte("(4,), 16)"), 1)
	class := drop(t, shelfOn(work.New()), files{
		"a": good, "b": append([]byte("\uFEFF"), good...), "c": good[:900], "d": []byte(`{"cells":[]}`),
		"e": []byte("%PDF-1.7"), "f": bytes.Repeat([]byte(" "), notebookfile.MaxBytes+1), "g.txt": []byte("hello"),
		"h.ipynb.txt": edited, "i": edited, "x/Bo_7_assignsubmission_file/list.csv": sample.Worksheet(2),
	})
	wants := []string{"duplicate of a", "damaged", "did not come from", "PDF", "limit", "not a hand-in", "duplicate of h", "by itself"}
	expect(t, "students and strays", []int{len(class.Students), len(class.Strays())}, []int{2, len(wants)})
	for i, stray := range class.Strays() {
		if !strings.Contains(stray.Why.String(), wants[i]) {
			t.Errorf("%s: %s", stray.Path, stray.Why)
		}
	}
}

func TestANewerZipKeepsTheMarksAndFlagsChangedWriting(t *testing.T) {
	shelf := shelfOn(work.New())
	for _, s := range drop(t, shelf, sample.Submissions(shelf.Catalog, 2)).Students {
		report(shelf, s)
		markAll(s, 3)
	}
	newer := sample.Submissions(shelf.Catalog, 3)
	newer[sample.MoodlePath(1)] = student(1, reflecting("Something else."))
	added, _ := try(t, shelf, newer)
	class := shelf.Class()
	expect(t, "new, known, students, waiting",
		[]int{added.New, added.Known, len(class.Students), len(class.Waiting())}, []int{2, 1, 3, 2})
	resent := class.Students[1]
	for _, part := range marking.Written {
		line := resent.Line(part)
		expect(t, part.ID, []any{line.Got, line.Changed}, []any{3, part.ID == reflection.ID})
	}
	resent.SetLevel(reflection.ID, new(1))
	resent.Count(resent.Versions[0])
	expect(t, "the first version's mark", shelf.Class().Students[1].Line(reflection).Got, 3)
	third := drop(t, shelf, files{sample.MoodlePath(1): student(1, reflecting("A third."))}).Students[1]
	expect(t, "a later version counts", reflection.Answer(third.Work), "A third.")
}

func TestMarksSurviveAChangeOfMindAboutWhoseAFileIs(t *testing.T) {
	shelf := shelfOn(work.New())
	w, _ := sample.Independent(shelf.Catalog, 7)
	class := drop(t, shelf, files{"late": sample.File(shelf.Catalog, w, "Amara"), "list.csv": sample.Worksheet(2)})
	expect(t, "unsure and absent", []any{class.Students[0].Unsure, len(class.Absent)}, []any{true, 2})
	markAll(class.Students[0], 2)
	for _, decision := range []match.Decision{{Entry: "5001"}, {Apart: true}, {}, {Entry: "5000"}} {
		shelf.Class().Students[0].Decide(decision)
		s := shelf.Class().Students[0]
		expect(t, fmt.Sprint(decision), []any{s.Participant().ID, s.Line(reflection).Got}, []any{decision.Entry, 2})
	}
}

func TestTwoTabsSeeEachOthersMarksAndComments(t *testing.T) {
	records := work.New()
	first, second := shelfOn(records), shelfOn(records)
	here, there := drop(t, first, sample.Submissions(first.Catalog, 2)).Students, second.Class().Students
	here[0].SetNote(reflection.ID, "Why?")
	here[0].SaveNote(reflection.ID)
	there[0].SetLevel(reflection.ID, new(2))
	comment := second.Class().Comments(reflection.ID)[0]
	there[1].ToggleComment(comment)
	second.Class().Reword(*comment, "Say why.")
	for _, s := range first.Class().Students {
		expect(t, "remarks", s.Remarks(reflection.ID), []string{"Say why."})
	}
	expect(t, "marks", []any{here[0].Line(reflection).Got, here[1].Line(reflection).Known}, []any{2, false})
}

func TestAClassFileOpensElsewhereAndReplacesNothing(t *testing.T) {
	home, away := shelfOn(work.New()), shelfOn(work.New())
	contents := sample.Submissions(home.Catalog, 2)
	contents["list.csv"] = sample.Worksheet(3)
	marked := drop(t, home, contents).Students[0]
	report(home, marked)
	markAll(marked, 2)
	file := home.Class().File()

	own := drop(t, away, files{"other": student(9, unchanged)}).ID
	opened := drop(t, away, files{"saved": file})
	expect(t, "the class", string(opened.File()), string(file))
	expect(t, "the class that was open", away.Others()[0].ID, own)
	markAll(opened.Students[0], 3)
	expect(t, "opened again", drop(t, away, files{"saved": file}).Students[0].Line(reflection).Got, 3)

	before := away.Records.Records()
	for _, bad := range []string{
		string(file[:len(file)/2]), `{"retryLabClass":2}`, `{"retryLabClass":1,"records":{"class":{},"code/backoff":""}}`,
		`{"retryLabClass":1,"records":{"class":{},"class-mark/a/b":7}}`,
	} {
		if _, err := try(t, away, files{"bad": []byte(bad)}); err == nil {
			t.Errorf("%.60s was opened", bad)
		}
	}
	expect(t, "after the refusals", away.Records.Records(), before)
	away.Remove()
	away.Open(own)
	away.Remove()
	expect(t, "nothing is left", away.Records.Empty(), true)
}

func TestIndependentWorkIsNeverAlikeAndCopiesAre(t *testing.T) {
	shelf := shelfOn(work.New())
	expect(t, "groups among 120", len(drop(t, shelf, sample.Submissions(shelf.Catalog, 120)).Alike), 0)

	source, _ := sample.Independent(shelf.Catalog, 0)
	copying := func(keys ...string) func(*work.Work) {
		return func(w *work.Work) {
			for _, key := range keys {
				w.Put(key, source.Record(key))
			}
		}
	}
	class := drop(t, shelf, files{
		sample.MoodlePath(120): student(120, copying("cases/backoff")),
		sample.MoodlePath(121): student(121, copying("history/backoff", "history/classify")),
		sample.MoodlePath(122): student(122, func(w *work.Work) {
			work.Observations.Set(w, "Well, "+strings.ToUpper(work.Observations.Get(source)))
		}),
		sample.MoodlePath(123): student(123, copying("code/backoff", "limitation")),
	})
	var alike []string
	for _, s := range class.Sorted(cohort.ByName, false) {
		if s.Alike > 0 {
			alike = append(alike, s.Moodle.ID)
		}
	}
	expect(t, "alike", alike, []string{"5000", "5120", "5121", "5122"})
	expect(t, "groups", len(class.Alike), 1)
}

func TestInsightsClaimOnlyWhatTheFilesRecord(t *testing.T) {
	shelf := shelfOn(work.New())
	history := func(attempt work.Attempt) func(*work.Work) {
		return func(w *work.Work) {
			for _, id := range []string{"backoff", "classify", "escalate"} {
				work.History(id).Clear(w)
				work.FirstAnswers(id).Clear(w)
			}
			work.History("backoff").Set(w, []work.Attempt{attempt})
		}
	}
	said := reflection.Title
	class := drop(t, shelf, files{
		"a": student(0, history(work.Attempt{Verdict: said, Mistake: "xor"})),
		"b": student(1, history(work.Attempt{Verdict: said, Mistake: "xor", Partial: true})),
		"c": student(3, history(work.Attempt{Summary: "From the first release."})),
		"d": student(4, history(work.Attempt{Summary: "From the first release."})),
	})
	report(shelf, class.Students[2], recheck.Lesson{ID: "backoff", Started: true, Mistake: "xor"})
	report(shelf, class.Students[3], recheck.Lesson{ID: "backoff", Started: true, Mistake: "xor", Partial: true})
	found, lesson := insight.Mistakes(shelf.Class())[0], insight.Lessons(class)[0]
	expect(t, "certain, possible, handed in", []int{len(found.Certain), found.Possible, found.HandedIn}, []int{2, 2, 1})
	expect(t, "files that record effort and first tries", []int{lesson.Opened.Of, lesson.FirstTries.Of}, []int{2, 0})

	hardest := insight.Questions(drop(t, shelf, sample.Submissions(shelf.Catalog, 12)))[0]
	chosen := 0
	for _, count := range hardest.Chosen {
		chosen += count
	}
	expect(t, "first answers", []any{chosen, hardest.Right.Got < 6}, []any{12, true})
}
