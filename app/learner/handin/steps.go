// Package handin works out what a student's hand-in holds and what it lacks.
package handin

import (
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks/python"
)

// The lessons whose functions make up the student's retry policy.
const (
	BackoffLesson   = "backoff"
	PracticalLesson = "escalate"
)

// Step is one thing to do, with the parts of it that are still to do.
type Step struct {
	Title   string
	Missing []string // short instructions
}

// Done reports whether nothing is missing.
func (s Step) Done() bool { return len(s.Missing) == 0 }

func (s *Step) need(done bool, instruction string) {
	if !done {
		s.Missing = append(s.Missing, instruction)
	}
}

// Steps says which of the experiment's five steps are really done.
func Steps(w *work.Work) [5]Step {
	code, passed := work.Code(PracticalLesson), work.PassedCode(PracticalLesson)
	return steps(w, passed.Has(w) && passed.Get(w) == code.Get(w))
}

func steps(w *work.Work, passes bool) [5]Step {
	seen := work.Experiment.Get(w)

	simulate := Step{Title: "Simulate failures"}
	simulate.need(seen.SawRecovery, "Run a temporary failure followed by success")
	simulate.need(seen.SawExhaustion, "Run three failures in a row")

	predict := Step{Title: "Predict, then run the example"}
	predict.need(written(work.Prediction(PracticalLesson).Get(w)), "Write your prediction")
	predict.need(work.ExampleRan(PracticalLesson).Get(w), "Run the example")

	solve := Step{Title: "Complete the function and test it"}
	solve.need(passes, "Pass the checks with your latest code")
	cases := work.Cases(PracticalLesson).Get(w)
	solve.need(hasCase(cases, work.Normal), "Add a normal case")
	solve.need(hasCase(cases, work.Empty), "Add an empty case")
	solve.need(hasCase(cases, work.Failure), "Add a failure case")

	unsafe := Step{Title: "Try a job that is not safe to replay"}
	unsafe.need(seen.SawUnsafe, "Run a failure with replay_safe set to False")

	write := Step{Title: "Write it up"}
	write.need(written(work.Observations.Get(w)), "Write your observations")
	write.need(written(work.Limitation.Get(w)), "Write one limitation")
	write.need(work.NotebookSaved.Get(w), "Download the notebook")

	return [5]Step{simulate, predict, solve, unsafe, write}
}

func written(text string) bool { return strings.TrimSpace(text) != "" }

// hasCase counts only a case that Python can read.
func hasCase(cases []work.Case, kind string) bool {
	return slices.ContainsFunc(cases, func(c work.Case) bool {
		if c.Kind != kind || len(c.Inputs) == 0 {
			return false
		}
		_, err := python.ParseAll(c.Literals())
		return err == nil
	})
}
