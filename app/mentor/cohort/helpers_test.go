package cohort_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/app/test/sample"
)

type files = map[string][]byte

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// shelfOn is one tab's view of some saved records.
func shelfOn(records *work.Work) *cohort.Shelf {
	return &cohort.Shelf{Catalog: sample.Catalog(), Records: records, Together: func(change func()) { change() }}
}

func try(t *testing.T, shelf *cohort.Shelf, contents files) (added cohort.Added, err error) {
	var dropped []intake.File
	for _, path := range slices.Sorted(maps.Keys(contents)) {
		data := contents[path]
		dropped = append(dropped, intake.File{
			Path: path, Size: len(data),
			Read: func(limit int) ([]byte, error) { return data[:min(limit, len(data))], nil },
			Text: func(string) (string, error) { return string(data), nil },
		})
	}
	err = shelf.Add(t.Context(), dropped, &added)
	return added, err
}

func drop(t *testing.T, shelf *cohort.Shelf, contents files) *cohort.Class {
	t.Helper()
	if _, err := try(t, shelf, contents); err != nil {
		t.Fatal(err)
	}
	return shelf.Class()
}

// student is the file of an independent student, after a change to their work.
func student(n int, change func(w *work.Work)) []byte {
	w, _ := sample.Independent(sample.Catalog(), n)
	change(w)
	return sample.File(sample.Catalog(), w, sample.Name(n))
}

func unchanged(*work.Work) {}

func reflecting(text string) func(*work.Work) {
	return func(w *work.Work) { work.Reflection.Set(w, text) }
}

// report saves a re-check in which all but the given lessons are right.
func report(shelf *cohort.Shelf, s *cohort.Student, failed ...recheck.Lesson) {
	full := recheck.Score{Got: 3, Of: 3}
	saved := recheck.Report{Lessons: failed, Core: recheck.Score{Got: 3 - len(failed), Of: 3}, Quiz: full, Bugs: full}
	shelf.Records.Put("class-report/"+shelf.Class().ID+"/"+s.ID, work.Encode(saved))
}

func markAll(s *cohort.Student, level int) {
	for _, part := range marking.Written {
		s.SetLevel(part.ID, &level)
	}
}
