// Package checks judges a learner's Python against the reference policies.
// Python returns values; every comparison and every message is made here.
package checks

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/policy"
)

// Judge judges one lesson's exercise.
type Judge struct {
	exercise *exercises.Exercise
	contract policy.Contract
	sweep    []probe
	named    []int // where each named case is in the sweep

	lines func() [][][]int // findLines, once needed

	trusted  python.Sandbox
	catches  catches
	mutex    sync.Mutex
	mistakes [][]Row // each known mistake's rows over the sweep, once needed
}

// probe is an input and the reference's answer to it.
type probe struct {
	inputs   []python.Value
	expected python.Value
}

// NewJudge prepares a lesson. The lesson's own wrong programs will run in trusted.
func NewJudge(lesson *exercises.Lesson, trusted python.Sandbox) (*Judge, error) {
	contract, ok := policy.For(lesson.ID)
	if !ok {
		return nil, fmt.Errorf("there is no contract for %q in exercises/policy", lesson.ID)
	}
	judge := &Judge{exercise: &lesson.Exercise, contract: contract, trusted: trusted}
	if err := judge.buildSweep(); err != nil {
		return nil, fmt.Errorf("lesson %q: %w", lesson.ID, err)
	}
	judge.lines = sync.OnceValue(judge.findLines)
	return judge, nil
}

func (j *Judge) job(code string, probes []probe) python.Job {
	job := python.Job{Code: code, Seed: batchSeed}
	job.Calls = make([][]python.Value, len(probes))
	for i, probe := range probes {
		job.Calls[i] = probe.inputs
	}
	return staged(j.exercise, j.contract, job)
}

// call runs the learner's code on the probes, and gives a row for each. favourites are places among them.
func (j *Judge) call(
	ctx context.Context, sandbox python.Sandbox, code string, probes []probe, favourites []int,
) (run *Execution, rows []Row, err error) {
	run, err = batch{
		job:         j.job(code, probes),
		favourites:  favourites,
		allowChance: j.contract.Chance,
		same: func(input int, a, b python.Call) bool {
			return reflect.DeepEqual(a, b) || j.sameResult(j.row(probes[input], a), j.row(probes[input], b))
		},
		doubted: func(result *python.Result) int {
			rows = j.rows(probes, result)
			if wrong := slices.IndexFunc(rows, func(row Row) bool { return row.Reached && !row.Right }); wrong >= 0 {
				return wrong
			}
			if len(favourites) > 0 && len(result.Calls) == len(probes) { // Right answers may have leant on the order.
				return slices.Max(favourites)
			}
			return -1
		},
	}.run(ctx, sandbox)
	return run, rows, err
}

// Label writes an input as the student would: a call, or, where a driver makes
// the call, the inputs by name.
func (j *Judge) Label(inputs []python.Value) string {
	if j.exercise.Driver == "" {
		return CallText(inputs)
	}
	label := ""
	for i, input := range inputs {
		label += ", " + j.exercise.Parameters[i].Name + "=" + python.Repr(input)
	}
	return label[2:]
}
