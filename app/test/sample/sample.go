// Package sample makes the work of fictional students, for tests and benchmarks.
package sample

import (
	"fmt"
	"time"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

var cases = map[string][]work.Case{
	"backoff": {
		{ID: "a", Kind: work.Normal, Inputs: []string{"3"}, Expected: "8"},
		{ID: "b", Kind: work.Empty, Inputs: []string{"0"}, Expected: "1"},
	},
	"classify": {
		{ID: "a", Kind: work.Normal, Inputs: []string{`'temporary'`, "True"}, Expected: `'retry'`},
		{ID: "b", Kind: work.Failure, Inputs: []string{`"validation"`, "True"}, Expected: `"stop"`},
	},
	"escalate": {
		{ID: "a", Kind: work.Normal, Inputs: []string{`"success"`, "1", "True"}, Expected: `"done"`},
		{ID: "b", Kind: work.Empty, Inputs: []string{`""`, "1", "True"}, Expected: `"review"`},
		{ID: "c", Kind: work.Failure, Inputs: []string{`"temporary"`, "3", "True"}, Expected: `"dead letter"`},
	},
}

// Finished is the work of a student who has done all of the core lessons and the hand-in.
func Finished(catalog *exercises.Catalog) *work.Work {
	w := work.New()
	at := time.Date(2027, 1, 1, 9, 0, 0, 0, time.UTC)
	for _, id := range handin.CoreLessons {
		lesson := catalog.Lesson(id)
		solution := lesson.Exercise.Solution.Source
		mistake := lesson.Exercise.Mistakes[0]
		before := work.Attempt{Code: mistake.Source, Verdict: words.Marked(mistake.Title), Mistake: mistake.ID, At: at}
		after := work.Attempt{Code: solution, Passed: true, Verdict: words.Marked("Passed."), At: at.Add(time.Minute)}
		work.History(id).Set(w, []work.Attempt{before, after})
		work.Revision.Set(w, work.Change{Lesson: id, Before: before, After: after})
		work.Code(id).Set(w, solution)
		work.PassedCode(id).Set(w, solution)
		work.Prediction(id).Set(w, "The waits grow, and then they stop growing.")
		work.ExampleRan(id).Set(w, true)
		work.Cases(id).Set(w, cases[id])
		answers := map[string]string{}
		for _, question := range lesson.Quiz {
			for _, option := range question.Options {
				if option.Correct {
					answers[question.ID] = option.ID
				}
			}
		}
		work.Quiz(id).Set(w, answers)
	}
	work.Experiment.Set(w, work.ExperimentState{SawRecovery: true, SawExhaustion: true, SawUnsafe: true})
	work.Observations.Set(w, "The waits were 2**0 and 2**1 s. There was no wait after the third call.")
	work.Limitation.Set(w, "Every reply arrives. A real one can be lost.")
	work.NotebookSaved.Set(w, true)
	work.Owner(policy.Review).Set(w, "The support desk, on the same day")
	work.Owner(policy.DeadLetter).Set(w, "The engineer on call")
	work.RevisionReason.Set(w, "A failing check showed that my tests were in the wrong order.")
	work.Reflection.Set(w, "I would look the order up by its key, and send it again only if it is absent.")
	return w
}

// HandIn is the notebook of student number n, and how many core lessons it passes.
// Every third student has left a known mistake in one lesson.
func HandIn(catalog *exercises.Catalog, n int) (file []byte, passed int) {
	w, passed := Finished(catalog), len(handin.CoreLessons)
	if n%3 == 2 {
		id := handin.CoreLessons[n/3%len(handin.CoreLessons)]
		mistakes := catalog.Lesson(id).Exercise.Mistakes
		work.Code(id).Set(w, mistakes[n%len(mistakes)].Source)
		passed--
	}
	return notebookfile.Notebook{Catalog: catalog, Work: w}.Export(fmt.Sprintf("Student %d", n+1)), passed
}
