package export_test

import (
	"errors"
	"strings"
	"testing"

	"retrylab/app/build/catalogue"
	"retrylab/app/build/toolchain"
	"retrylab/app/learner/work"
	ct "retrylab/app/mentor/cohort/cohorttest"
	"retrylab/app/mentor/export"
	"retrylab/app/mentor/recheck"
	"retrylab/app/test/sample"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// The student came by a link, and so never chose a language: only their file says which they read.
func TestAFileInAnyLanguageGetsTheSameFeedbackInItsOwn(t *testing.T) {
	root, rootErr := toolchain.Root()
	courses, err := catalogue.Courses(root)
	if err := errors.Join(rootErr, err); err != nil {
		t.Fatal(err)
	}
	var catalogs []*exercises.Catalog
	for _, course := range courses {
		catalogs = append(catalogs, exercises.Decode(course.Data))
	}
	defer words.Use(words.Current())
	failed := recheck.Lesson{ID: "backoff", Started: true, Failures: []recheck.Failure{{Call: "solve(5)"}}}
	ids := map[string]bool{}
	for _, writer := range catalogs {
		w, _ := sample.Independent(sample.Catalog(), 0)
		words.Use(&writer.Language)
		file, title := sample.File(writer, w, "Bo"), words.Text("feedback.title", "name", "Bo")
		pages := map[string]bool{}
		for _, reader := range catalogs {
			words.Use(&reader.Language)
			shelf := ct.ShelfOn(work.New())
			shelf.Catalog = reader
			student := ct.Drop(t, shelf, ct.Files{"a": file}).Students[0]
			ct.Report(shelf, student, failed)
			ct.MarkAll(student, 2)
			page := string(export.Page(shelf.Class(), student).Data)
			if !strings.Contains(page, `lang="`+writer.Language.Tag+`"`) || !strings.Contains(page, title) {
				t.Errorf("from %s to %s: %s", writer.Language.Tag, reader.Language.Tag, page)
			}
			pages[page], ids[student.ID] = true, true
		}
		ct.Expect(t, "different pages for "+writer.Language.Tag, len(pages), 1)
	}
	ct.Expect(t, "different hand-ins", len(ids), 1)
}
