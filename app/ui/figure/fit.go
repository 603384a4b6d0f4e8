package figure

import (
	"errors"
	"fmt"

	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/policy"
)

// Fit says why a lesson cannot show the figure that it names. It is for the lesson's author.
func Fit(lesson *exercises.Lesson) error {
	if lesson.Figure == "" {
		return nil
	}
	kind := kinds[lesson.Figure]
	if kind == nil {
		return errors.New("there is no such figure")
	}
	contract, judged := policy.For(lesson.ID)
	if kind.calls == nil || !judged {
		return nil
	}
	for _, inputs := range kind.everyCall(nil) {
		if len(inputs) != len(lesson.Exercise.Parameters) {
			return fmt.Errorf("it is made for %d inputs", len(inputs))
		}
		if _, err := contract.Answer(inputs); err != nil {
			return fmt.Errorf("its input (%s) is outside the lesson's contract", python.Reprs(inputs))
		}
	}
	return nil
}
