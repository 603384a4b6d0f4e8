package handin

import (
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// The steps of the practical. Addresses and saved work refer to these IDs.
const (
	SimulateStep = "simulate"
	PredictStep  = "predict"
	FunctionStep = "function"
	CasesStep    = "cases"
	UnsafeStep   = "unsafe"
	ObserveStep  = "observe"
	TablesStep   = "tables"
	RevisionStep = "revision"
	ReflectStep  = "reflect"
	HandInStep   = "hand-in"
)

// StepLink is the address of a step.
func StepLink(id string) string { return "practical.html?step=" + id }

func steps(lesson *exercises.Lesson, w *work.Work, name string, passes bool) []Task {
	var tasks []*Task
	step := func(id string, title words.Message) *Task {
		task := &Task{ID: id, Title: title, Link: StepLink(id)}
		tasks = append(tasks, task)
		return task
	}
	seen, cases := work.Experiment.Get(w), work.Cases(lesson.ID).Get(w)

	simulate := step(SimulateStep, words.New("step.simulate"))
	simulate.need(seen.SawRecovery, words.New("need.recovery"))
	simulate.need(seen.SawExhaustion, words.New("need.exhaustion"))

	predict := step(PredictStep, words.New("step.predict"))
	predict.write(w, Prediction)
	predict.need(work.ExampleRan(lesson.ID).Get(w), words.New("need.example"))

	step(FunctionStep, words.New("step.function")).need(passes, passIt(lesson))

	test := step(CasesStep, words.New("step.cases"))
	test.need(hasCase(cases, work.Normal), words.New("need.normal"))
	test.need(hasCase(cases, work.Empty), words.New("need.empty"))
	test.need(hasCase(cases, work.Failure), words.New("need.failure"))

	step(UnsafeStep, words.New("step.unsafe")).need(seen.SawUnsafe, words.New("need.unsafe"))
	step(ObserveStep, words.New("step.observe")).write(w, Observations, Limitation)
	step(TablesStep, words.New("step.tables")).write(w, Owners...)

	revise := step(RevisionStep, words.New("step.revision"))
	fault := RevisionFault(w)
	revise.need(fault.Empty(), fault)
	revise.write(w, RevisionReason)

	step(ReflectStep, words.New("step.reflect")).write(w, Reflection)
	step(HandInStep, words.New("step.hand-in")).need(Written(name), words.New("need.name"))

	listed := make([]Task, len(tasks))
	for i, task := range tasks {
		listed[i] = *task
	}
	return listed
}

func (t *Task) write(w *work.Work, parts ...Part) {
	for _, part := range parts {
		t.need(Written(part.Field.Get(w)), part.instruction)
	}
}

// Written reports whether text holds more than spaces.
func Written(text string) bool { return strings.TrimSpace(text) != "" }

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
