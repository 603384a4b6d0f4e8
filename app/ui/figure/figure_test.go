package figure

import (
	"os"
	"testing"

	"retrylab/checks/python"
	"retrylab/exercises/policy"
	"retrylab/exercises/source"
)

func TestEveryLessonsFigureExistsAndStaysInsideItsContract(t *testing.T) {
	lessons, _, err := source.Load(os.DirFS("../../../exercises"))
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range lessons {
		kind := kinds[lesson.Figure]
		if kind == nil {
			if lesson.Figure != "" {
				t.Errorf("%s names the figure %q, and there is none", lesson.ID, lesson.Figure)
			}
			continue
		}
		for _, control := range kind.controls {
			if _, err := python.ParseAll(control.values); err != nil {
				t.Errorf("%s, %s: %v", lesson.ID, control.label, err)
			}
		}
		if kind.calls == nil {
			continue
		}
		contract, _ := policy.For(lesson.ID)
		for _, inputs := range kind.everyCall(nil) {
			if _, err := contract.Answer(inputs); err != nil {
				t.Errorf("%s, %s: %v", lesson.ID, python.Reprs(inputs), err)
			}
		}
	}
}
