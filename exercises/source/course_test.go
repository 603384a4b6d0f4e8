package source_test

import (
	"os"
	"testing"

	"retrylab/exercises/source"
)

func TestTheCourseLoadsInOrder(t *testing.T) {
	lessons, _, err := source.Load(os.DirFS(".."))
	if err != nil {
		t.Fatal(err)
	}
	if len(lessons) == 0 {
		t.Fatal("no lessons were found")
	}
	for i, lesson := range lessons {
		if lesson.Number != i+1 {
			t.Errorf("%s is number %d, at place %d", lesson.ID, lesson.Number, i+1)
		}
	}
}
