package notebookfile_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"retrylab/app/build/catalogue"
	"retrylab/app/build/toolchain"
	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// inEachLanguage calls use with each language in force, and with one in which every word differs.
func inEachLanguage(t *testing.T) func(use func(*exercises.Catalog)) {
	t.Helper()
	root, rootErr := toolchain.Root()
	courses, coursesErr := catalogue.Courses(root)
	pseudo, pseudoErr := catalogue.Pseudo(root)
	if err := errors.Join(rootErr, coursesErr, pseudoErr); err != nil {
		t.Fatal(err)
	}
	catalogs := []*exercises.Catalog{exercises.Decode(pseudo)}
	for _, course := range courses {
		catalogs = append(catalogs, exercises.Decode(course.Data))
	}
	return func(use func(*exercises.Catalog)) {
		defer words.Use(words.Current())
		for _, c := range catalogs {
			words.Use(&c.Language)
			use(c)
		}
	}
}

// editedElsewhere makes the edits that students make in Jupyter. It looks for none of the lab's words.
func editedElsewhere(file []byte, author string) []byte {
	for _, change := range [][2]string{
		{author, "Amina_K"}, {"- [ ]", "- [x]"}, {"The waits were", "So: the waits were"},
		{`("normal", (3,), 8),`, `("normal", (4,), 16),  # mine`},
	} {
		file = resave(file, func(cell object) []object {
			if source := cell["source"].(string); !strings.Contains(source, "retrylab: progress") {
				cell["source"] = strings.Replace(source, change[0], change[1], 1)
			}
			return colab(cell)
		})
	}
	return file
}

func expectEdits(t *testing.T, got *notebookfile.Imported, from *work.Work) {
	t.Helper()
	changed, first := differences(got.Work, from), work.Cases("backoff").Get(got.Work)[0]
	if !slices.Equal(changed, []string{"cases/backoff", "observations", "rubric"}) || got.Unapplied != nil ||
		got.Name != "Amina_K" || !work.Rubric.Get(got.Work)["limits"] || first.Expected+first.Comment != "16# mine" ||
		work.Observations.Get(got.Work) != strings.Replace(work.Observations.Get(from), "The", "So: the", 1) {
		t.Errorf("in %s: name %q, changed %q, unapplied %q, observations %q",
			words.Current().Tag, got.Name, changed, got.Unapplied, work.Observations.Get(got.Work))
	}
}

func importIn(t *testing.T, c *exercises.Catalog, file []byte) *notebookfile.Imported {
	t.Helper()
	got, err := notebookfile.Import(c, file)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestANotebookImportsTheSameInEveryLanguage(t *testing.T) {
	each, w := inEachLanguage(t), rich().Work
	work.StudentNumber.Set(w, "EN/2027_04")
	each(func(writer *exercises.Catalog) {
		file := notebookfile.Notebook{Catalog: writer, Work: w}.Export("Bo Li")
		edited := editedElsewhere(file, "Bo Li")
		each(func(reader *exercises.Catalog) {
			if changed := differences(importIn(t, reader, file).Work, w); changed != nil {
				t.Errorf("from %s to %s: changed %q", writer.Language.Tag, reader.Language.Tag, changed)
			}
			expectEdits(t, importIn(t, reader, edited), w)
		})
	})
}

// testdata/first-release.ipynb was downloaded from the first release. It must open for ever, so never edit it.
func TestANotebookOfTheFirstReleaseOpensWhole(t *testing.T) {
	file, err := os.ReadFile("testdata/first-release.ipynb")
	if err != nil {
		t.Fatal(err)
	}
	inEachLanguage(t)(func(c *exercises.Catalog) {
		got := importIn(t, c, file)
		w := got.Work
		own := work.Cells.Get(w)[1].ID
		for i, pair := range [][2]any{
			{got.Origin, notebookfile.Whole},
			{got.Name, "Ọ̀ṣun Ade"},
			{len(w.Records()), 38}, // those of its progress cell, two cells and an output
			{work.Observations.Get(w), "The waits were **1 s** and **2 s**. There was no wait after the third call."},
			{work.Code("jitter").Get(w), "def solve(*inputs):\n    return 1\n"},
			{work.History("backoff").Get(w)[1].Said().String(), "Passed."},
			{work.ChecksMade(w, "backoff"), 2},
			{work.CellSource(own).Get(w) + work.CellOutput(own).Get(w).Printed, "print('mine')mine\n"},
			{work.CellSource("about-jobs").Get(w), "My own note."},
			{work.CellSource("about-policy").Has(w), false},
			{len(handin.Saved(w).Tests["escalate"]), 3},
		} {
			if pair[0] != pair[1] {
				t.Errorf("in %s, check %d: got %#v, want %#v", c.Language.Tag, i, pair[0], pair[1])
			}
		}
		expectEdits(t, importIn(t, c, editedElsewhere(file, got.Name)), w)
	})
}
