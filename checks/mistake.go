package checks

import (
	"context"
	"slices"

	"retrylab/checks/python"
	"retrylab/exercises"
)

// nameMistake finds the known mistake that behaves as rows do. Beginners often
// make two mistakes at once, so failing an exact match it takes the one that
// accounts for the most failures, the leading one among them, and reports that the match is partial.
func (j *Judge) nameMistake(ctx context.Context, rows []Row, lead int) (*exercises.Mistake, bool, error) {
	known, err := j.mistakeRows(ctx)
	if err != nil {
		return nil, false, err
	}
	var named *exercises.Mistake
	most := 0
	for i, theirs := range known {
		if theirs[lead].Right {
			continue
		}
		if shared := j.sharedFailures(theirs, rows); shared > most && j.readsTheSameInputs(theirs, rows) {
			named, most = &j.exercise.Mistakes[i], shared
		}
	}
	return named, named != nil && most < len(rows)-countRight(rows), nil
}

// sharedFailures counts the mistake's failures, or is 0 unless the learner has them all.
// So a message that describes only those failures is true of the learner's program.
func (j *Judge) sharedFailures(mistake, learner []Row) int {
	shared := 0
	for i, row := range mistake {
		if row.Right {
			continue
		}
		if !j.sameResult(row, learner[i]) {
			return 0
		}
		shared++
	}
	return shared
}

// readsTheSameInputs is false if a parameter sways the mistake where it fails, but never sways the
// learner there. A program that always says "retry" has the failures of many mistakes, and has made few.
func (j *Judge) readsTheSameInputs(mistake, learner []Row) bool {
	varies := func(rows []Row, line []int) bool {
		return slices.ContainsFunc(line, func(i int) bool { return !j.sameResult(rows[i], rows[line[0]]) })
	}
	for _, lines := range j.lines() {
		swaysMistake, swaysLearner := false, false
		for _, line := range lines {
			if slices.ContainsFunc(line, func(i int) bool { return !mistake[i].Right }) && varies(mistake, line) {
				swaysMistake, swaysLearner = true, swaysLearner || varies(learner, line)
			}
		}
		if swaysMistake && !swaysLearner {
			return false
		}
	}
	return true
}

func (j *Judge) sameResult(a, b Row) bool {
	return a.Reached && b.Reached && a.Broken.Equal(b.Broken) && sameCall(a.Call, b.Call, j.contract.Tolerance)
}

func (j *Judge) mistakeRows(ctx context.Context) ([][]Row, error) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.mistakes == nil {
		rows, err := j.runMistakes(ctx, j.sweep)
		if err != nil {
			return nil, err
		}
		j.mistakes = rows
	}
	return j.mistakes, nil
}

// runMistakes runs them all in one job, as a job costs more than a few calls do.
// One that cuts the job short starts the next job, to be judged with time to itself.
func (j *Judge) runMistakes(ctx context.Context, probes []probe) ([][]Row, error) {
	var sources []string
	for _, mistake := range j.exercise.Mistakes {
		sources = append(sources, mistake.Source)
	}
	var rows [][]Row
	for len(rows) < len(sources) {
		job := j.job(sources[len(rows)], probes)
		job.More = sources[len(rows)+1:]
		result, err := python.Run(ctx, j.trusted, job)
		if err != nil {
			return nil, err
		}
		if len(result.Calls) < len(probes) {
			rows = append(rows, j.rows(probes, result))
		}
		for calls := result.Calls; len(calls) >= len(probes); calls = calls[len(probes):] {
			rows = append(rows, j.rows(probes, &python.Result{Calls: calls}))
		}
	}
	return rows, nil
}
