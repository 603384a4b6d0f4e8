package cohort_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	ct "retrylab/app/mentor/cohort/cohorttest"
	"retrylab/app/mentor/marking"
	"retrylab/app/test/sample"
)

func TestStraysAreNamedAndStopNothing(t *testing.T) {
	good := ct.Student(0)
	edited := bytes.Replace(ct.Student(1), []byte("(3,), 8)"), []byte("(4,), 16)"), 1)
	class := ct.Drop(t, ct.ShelfOn(work.New()), ct.Files{
		"a": good, "b": append([]byte("\uFEFF"), good...), "c": good[:900], "d": []byte(`{"cells":[]}`),
		"e": []byte("%PDF-1.7"), "f": bytes.Repeat([]byte(" "), notebookfile.MaxBytes+1),
		"g.txt": []byte("hello"), "h.ipynb.txt": edited, "i": edited,
		"x/Bo_7_assignsubmission_file/list.csv": sample.Worksheet(2),
	})
	wants := []string{
		"duplicate of a", "damaged", "did not come from", "PDF", "limit", "not a hand-in", "duplicate of h",
		"by itself",
	}
	ct.Expect(t, "students and strays", []int{len(class.Students), len(class.Strays())}, []int{2, len(wants)})
	for i, stray := range class.Strays() {
		if !strings.Contains(stray.Why.String(), wants[i]) {
			t.Errorf("%s: %s", stray.Path, stray.Why)
		}
	}
}

func TestADropThatIsCutShortSavesNothing(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	files := ct.Chosen(sample.Submissions(shelf.Catalog, 3))
	added := &cohort.Added{}
	files[2].Read = func(int) ([]byte, error) {
		if added.Read > 0 {
			cancel()
		}
		return nil, ctx.Err()
	}
	ct.Expect(t, "the error", shelf.Add(ctx, files, added), context.Canceled)
	ct.Expect(t, "files read, and nothing saved", []any{added.Read, shelf.Records.Empty()}, []any{2, true})
}

func TestTheWrongDropIsTakenBackWithoutLaterMarks(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	first, _ := ct.Try(t, shelf, ct.Files{sample.MoodlePath(0): ct.Student(0), "grades.csv": sample.Worksheet(2)})
	wrong, _ := ct.Try(t, shelf, ct.Files{"x": ct.Student(7), "y": []byte("%PDF-"), "z.csv": []byte("Name\nBo\n")})
	ct.MarkAll(shelf.Class().Students[0], 2)
	wrong.Change.Undo()
	class := shelf.Class()
	ct.Expect(t, "students, strays, list, mark",
		[]any{len(class.Students), len(class.Strays()), class.List.File, class.Students[0].Line(ct.Reflection).Got},
		[]any{1, 0, "grades.csv", 2})
	ct.Expect(t, "the first drop has no undo", first.Change == nil, true)
}

func TestOfTwoDownloadsInOneZipTheLaterCounts(t *testing.T) {
	again := strings.Replace(sample.MoodlePath(0), ".ipynb", " (1).ipynb", 1)
	class := ct.Drop(t, ct.ShelfOn(work.New()), ct.Files{
		sample.MoodlePath(0): ct.Student(0), again: ct.Student(0, ct.Reflecting("On second thoughts.")),
	})
	ct.Expect(t, "students, and the file", []any{len(class.Students), class.Students[0].Path}, []any{1, again})
}

func TestANewerZipKeepsTheMarksAndFlagsChangedWriting(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	for _, s := range ct.Drop(t, shelf, sample.Submissions(shelf.Catalog, 2)).Students {
		ct.Report(shelf, s)
		ct.MarkAll(s, 3)
	}
	newer := sample.Submissions(shelf.Catalog, 3)
	newer[sample.MoodlePath(1)] = ct.Student(1, ct.Reflecting("Something else."))
	added, _ := ct.Try(t, shelf, newer)
	class := shelf.Class()
	ct.Expect(t, "new, known, students, waiting",
		[]int{added.New, added.Known, len(class.Students), len(class.Waiting())}, []int{2, 1, 3, 2})
	resent := class.Students[1]
	for _, part := range marking.Written {
		line := resent.Line(part)
		ct.Expect(t, part.ID, []any{line.Got, line.Changed}, []any{3, part.ID == ct.Reflection.ID})
	}
	resent.SetLevel(ct.Reflection.ID, new(1))
	resent.Count(resent.Versions[0])
	ct.Expect(t, "the first version's mark", shelf.Class().Students[1].Line(ct.Reflection).Got, 3)
	third := ct.Drop(t, shelf, ct.Files{sample.MoodlePath(1): ct.Student(1, ct.Reflecting("A third."))}).Students[1]
	ct.Expect(t, "a later version counts", ct.Reflection.Answer(third.Work), "A third.")
}
