package cohort_test

import (
	"testing"

	"retrylab/app/learner/work"
	ct "retrylab/app/mentor/cohort/cohorttest"
	"retrylab/app/test/sample"
)

func TestAClassFileOpensElsewhereAndReplacesNothing(t *testing.T) {
	home, away := ct.ShelfOn(work.New()), ct.ShelfOn(work.New())
	contents := sample.Submissions(home.Catalog, 2)
	contents["list.csv"] = sample.Worksheet(3)
	marked := ct.Drop(t, home, contents).Students[0]
	ct.Report(home, marked)
	ct.MarkAll(marked, 2)
	file := home.Class().File()

	own := ct.Drop(t, away, ct.Files{"other": ct.Student(9)}).ID
	opened := ct.Drop(t, away, ct.Files{"saved": file})
	ct.Expect(t, "the class", string(opened.File()), string(file))
	ct.Expect(t, "the class that was open", away.Others()[0].ID, own)
	ct.MarkAll(opened.Students[0], 3)
	opened = ct.Drop(t, away, ct.Files{"saved": file})
	ct.Expect(t, "opened again", opened.Students[0].Line(ct.Reflection).Got, 3)

	before := away.Records.Records()
	for _, bad := range []string{
		string(file[:len(file)/2]), `{"retryLabClass":2}`, `{"retryLabClass":1,"records":{"class":null}}`,
		`{"retryLabClass":1,"records":{"class":{},"code/backoff":""}}`,
		`{"retryLabClass":1,"records":{"class":{},"class-mark/a/b":7}}`,
	} {
		if _, err := ct.Try(t, away, ct.Files{"bad": []byte(bad)}); err == nil {
			t.Errorf("%.60s was opened", bad)
		}
	}
	ct.Expect(t, "after the refusals", away.Records.Records(), before)
	away.Remove()
	away.Open(own)
	away.Remove()
	ct.Expect(t, "nothing is left", away.Records.Empty(), true)
}

func TestATabStaysWithItsClass(t *testing.T) {
	records := work.New()
	marking, other := ct.ShelfOn(records), ct.ShelfOn(records)
	class := ct.Drop(t, marking, sample.Submissions(marking.Catalog, 2))
	class.Students[0].SetLevel(ct.Reflection.ID, new(1))
	other.StartAnother()
	ct.Expect(t, "the first tab's class", marking.Class().ID, class.ID)
	ct.Expect(t, "a new tab's class", ct.ShelfOn(records).Class().ID, other.Class().ID)
	kept := other.Others()[0]
	ct.Expect(t, "the class that is kept", []any{kept.ID, kept.HandIns, kept.Marks}, []any{class.ID, 2, 1})
}
