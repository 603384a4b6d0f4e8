package notebookfile_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
)

func TestPlainTextIsFencedAndTheToolsAreFolded(t *testing.T) {
	n := book(work.New())
	work.Observations.Set(n.Work, "2**0 and $1*2$\n```\n <b>")
	file := n.Export("")
	cells, _ := notebookfile.Read(file)
	if !slices.ContainsFunc(cells, func(c notebookfile.FileCell) bool {
		return strings.HasSuffix(c.Source, "\n\n````text\n2**0 and $1*2$\n```\n <b>\n````")
	}) {
		t.Error("the observations are not in a fence that they cannot close")
	}
	if folded := bytes.Count(file, []byte(`"source_hidden": true`)); folded != 1 {
		t.Errorf("%d cells are folded", folded)
	}
}

func TestEditsInsideAndAroundTheLabsOwnWordsAreApplied(t *testing.T) {
	file := book(work.New()).Export("")
	for _, test := range []struct{ old, replacement, key, want string }{
		{"### Observations\n\n```text\n", "### Observations\n\n```text\n  2**0 ", "observations", `"  2**0 "`},
		{"### Observations\n\n```text\n\n```", "### Observations\n\n```text\n\n```\nBelow", "observations", `"Below"`},
		{"### Observations\n\n```text\n\n```", "### Observations\n\nNo fence", "observations", `"No fence"`},
		{"### Observations", "### It doubled", "observations", `"### It doubled"`},
		{"Student number: —", "Student number: 20\\_41", "student-number", `"20_41"`},
		{"- [ ] Each", "- [X] Each", "rubric", `{"owners":true}`},
	} {
		got := mustImport(t, work.New(), edit(file, test.old, test.replacement))
		if changed := differences(got.Work, work.New()); len(changed) != 1 || got.Work.Record(test.key) != test.want {
			t.Errorf("%q changed %q, to %s", test.replacement, changed, got.Work.Record(test.key))
		}
	}
	if got := mustImport(t, work.New(), edit(file, "By a student with no name yet", "By Amina")); got.Name != "Amina" {
		t.Errorf("the name is %q", got.Name)
	}
}

func TestACommentBesideACaseStaysWithIt(t *testing.T) {
	const line = `("failure", ("#",), "a # b"),  # why`
	got := mustImport(t, work.New(), edit(rich().Export(name), `("normal", (3,), 8),`, line))
	cells, _ := notebookfile.Read(book(got.Work).Export(name))
	if got.Unapplied != nil || !slices.ContainsFunc(cells, func(c notebookfile.FileCell) bool {
		return strings.HasPrefix(c.Source, "# retrylab: cases/backoff") && strings.Contains(c.Source, line)
	}) {
		t.Errorf("unapplied %q, cases %s", got.Unapplied, got.Work.Record("cases/backoff"))
	}
}

func TestEditsThatCannotBeAppliedAreListed(t *testing.T) {
	for old, want := range map[string]string{
		`("normal", (3,), 8),`: "cases of lesson 1 are as they were",
		"### Test table":       "is made by the lab",
		"You can edit this":    "Cell 1 is made by the lab",
		"- [ ] Each":           "is made by the lab",
	} {
		got := mustImport(t, work.New(), edit(rich().Export(name), old, "my own words"))
		if len(got.Unapplied) != 1 || !strings.Contains(got.Unapplied[0].String(), want) {
			t.Errorf("editing %q: %q", old, got.Unapplied)
		}
	}
}

func TestAnOlderFileLeavesWhatItDoesNotHold(t *testing.T) {
	n := rich()
	work.Language.Set(n.Work, "fr")
	older := n.Export(name)
	work.Language.Set(n.Work, "sw")
	work.Code("jitter").Set(n.Work, "newer")
	work.CellSource(n.Add(99, work.CodeCell)).Set(n.Work, "newer")
	if changed := differences(mustImport(t, n.Work, older).Work, n.Work); changed != nil {
		t.Errorf("it changed %q", changed)
	}
}

func TestAddingAFileAgainChangesNothing(t *testing.T) {
	file := rich().Export(name)
	for kind, file := range map[string][]byte{
		"edited":  edit(edit(file, "### Test table", "mine"), "(3,), 8", "(4,), 16"),
		"partial": edit(file, "retrylab: progress", ""),
		"foreign": []byte(`{"cells":[{"cell_type":"code","source":"x"},{"cell_type":"raw"}]}`),
	} {
		once := mustImport(t, work.New(), file).Work
		if changed := differences(mustImport(t, once, file).Work, once); changed != nil {
			t.Errorf("%s: changed %q", kind, changed)
		}
	}
}

// fill puts as much text as the lab allows in each place that full picks.
func fill(n notebookfile.Notebook, filler string, full func() bool) {
	text := func(limit int) string {
		if full() {
			return strings.Repeat(filler, limit/len(filler))
		}
		return filler
	}
	for _, lesson := range catalog().Outline {
		for _, field := range []func(string) work.Field[string]{
			work.Code, work.ExampleCode, work.PassedCode, work.Prediction,
		} {
			field(lesson.ID).Set(n.Work, text(work.MaxProgramBytes))
		}
		for i := range 7 {
			check := work.Attempt{Code: text(work.MaxProgramBytes-i*len(filler)) + " ", At: time.Unix(int64(i), 0)}
			work.RecordAttempt(n.Work, lesson.ID, check)
			work.Revision.Set(n.Work, work.Change{Lesson: lesson.ID, Before: check})
		}
	}
	for _, part := range handin.Parts {
		part.Field.Set(n.Work, text(work.MaxTextBytes))
	}
	for range 40 {
		cell := n.Cell(work.Cell{ID: n.Add(0, work.CodeCell), Kind: work.CodeCell})
		n.SetSource(cell, text(n.Room(cell)))
		work.CellOutput(cell.ID).Set(n.Work, work.Output{Printed: text(20_000)})
	}
}

func expectImports(t rapid.TB, n notebookfile.Notebook) {
	got, err := notebookfile.Import(catalog(), n.Export(name))
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range differences(got.Work, n.Work) {
		if !strings.HasPrefix(key, "output/") && !strings.HasPrefix(key, "history/") {
			t.Fatalf("%s came back as %.50s", key, got.Work.Record(key))
		}
	}
}

func TestWhateverIsExportedImports(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := book(sample.Finished(catalog()))
		filler := rapid.OneOf(
			rapid.SampledFrom([]string{"\n", "<", `\`, "`", "\x01", "{[", "-->", "# retrylab: progress\n", "🙂"}),
			rapid.StringMatching(`[^\r]{1,4}`),
		).Draw(t, "filler")
		fill(n, filler, func() bool { return rapid.IntRange(0, 199).Draw(t, "size") == 100 })
		expectImports(t, n)
	})
}

func TestTheLargestWorkImports(t *testing.T) {
	n := book(work.New())
	fill(n, "\n", func() bool { return true }) // No character takes more room in the file.
	expectImports(t, n)
}

func FuzzImport(f *testing.F) {
	old, err := os.ReadFile("testdata/first-release.ipynb")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(old, "- [ ]", "- [x]")
	f.Add([]byte(`{"cells":[{"cell_type":"code","source":"x","outputs":[{"output_type":"error"}]}]}`), "", "")
	// With no file, the edit is made to a good one: that gets further than changing bytes at random does.
	good := rich().Export(name)
	for _, seed := range [][2]string{
		{"(3,), 8),", "(4,), 16), # a\n"}, {"By ", "By A"}, {"```text\n", "````text\n`"}, {`"cells":[`, `"cells":[{},`},
		{"retrylab: progress", ""}, {"code/backoff", "cases/deliver"}, {`"rubric":[`, `"rubric":["a",`},
	} {
		f.Add([]byte{}, seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, file []byte, old, replacement string) {
		if len(file) == 0 {
			file = edit(good, old, replacement)
		} else {
			file = bytes.Replace(file, []byte(old), []byte(replacement), 1)
		}
		got, err := importOnto(work.New(), file)
		if err != nil {
			return
		}
		for key, record := range got.Work.Records() {
			if !work.Readable(key, record) {
				t.Fatalf("%s could not be read from storage: %s", key, record)
			}
		}
		if _, err := notebookfile.Import(catalog(), book(got.Work).Export(got.Name)); err != nil {
			t.Fatalf("what was imported cannot make the trip again: %v", err)
		}
	})
}
