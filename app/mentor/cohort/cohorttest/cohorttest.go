// Package cohorttest makes classes for tests, with no browser and no Python.
package cohorttest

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

// Files are contents by path.
type Files = map[string][]byte

// Reflection is the last written part.
var Reflection = marking.Written[len(marking.Written)-1]

// Expect fails the test unless two values are deeply equal.
func Expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// ShelfOn is one tab's view of some saved records.
func ShelfOn(records *work.Work) *cohort.Shelf {
	return &cohort.Shelf{Catalog: sample.Catalog(), Records: records, Together: func(change func()) { change() }}
}

// Chosen is files as a browser hands them over.
func Chosen(contents Files) (chosen []intake.File) {
	for _, path := range slices.Sorted(maps.Keys(contents)) {
		data := contents[path]
		chosen = append(chosen, intake.File{
			Path: path, Size: len(data),
			Read: func(limit int) ([]byte, error) { return data[:min(limit, len(data))], nil },
			Text: func(string) (string, error) { return string(data), nil },
		})
	}
	return chosen
}

// Try adds files that may be refused.
func Try(t *testing.T, shelf *cohort.Shelf, contents Files) (added cohort.Added, err error) {
	err = shelf.Add(t.Context(), Chosen(contents), &added)
	return added, err
}

// Drop adds files, and gives the class that has them.
func Drop(t *testing.T, shelf *cohort.Shelf, contents Files) *cohort.Class {
	t.Helper()
	if _, err := Try(t, shelf, contents); err != nil {
		t.Fatal(err)
	}
	return shelf.Class()
}

// Student is the file of independent student number n, after any changes to their work.
func Student(n int, changes ...func(w *work.Work)) []byte {
	w, _ := sample.Independent(sample.Catalog(), n)
	for _, change := range changes {
		change(w)
	}
	return sample.File(sample.Catalog(), w, sample.Name(n))
}

// Reflecting is a change for Student.
func Reflecting(text string) func(*work.Work) {
	return func(w *work.Work) { work.Reflection.Set(w, text) }
}

// Report saves a re-check in which all but the given lessons are right.
func Report(shelf *cohort.Shelf, s *cohort.Student, failed ...recheck.Lesson) {
	full := recheck.Score{Got: 3, Of: 3}
	saved := recheck.Report{Lessons: failed, Core: recheck.Score{Got: 3 - len(failed), Of: 3}, Quiz: full, Bugs: full}
	shelf.Records.Put("class-report/"+shelf.Class().ID+"/"+s.ID, work.Encode(saved))
}

// MarkAll gives every written part one level.
func MarkAll(s *cohort.Student, level int) {
	for _, part := range marking.Written {
		s.SetLevel(part.ID, &level)
	}
}
