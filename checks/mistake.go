package checks

import (
	"context"

	"retrylab/checks/python"
	"retrylab/exercises"
)

// nameMistake finds the known mistake that behaves as rows do. Failing an exact
// match, it takes one whose every wrong result the learner shares, if those
// include the leading failure: beginners often make two mistakes at once.
func (j *Judge) nameMistake(ctx context.Context, rows []Row, lead int) (mistake *exercises.Mistake, partly bool, err error) {
	known, err := j.mistakeRows(ctx)
	if err != nil {
		return nil, false, err
	}
	wrong := 0
	for _, row := range rows {
		if !row.Right {
			wrong++
		}
	}
	most := min(wrong/2, 1) // One shared failure among several may be chance.
	for i, theirs := range known {
		if shared := j.sharedFailures(theirs, rows); shared > most && !theirs[lead].Right {
			mistake, most = &j.exercise.Mistakes[i], shared
		}
	}
	return mistake, mistake != nil && most < wrong, nil
}

// sharedFailures counts the mistake's failures, or is 0 unless the learner has them all.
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

func (j *Judge) sameResult(a, b Row) bool {
	if a.Error != nil || b.Error != nil {
		return a.Error != nil && b.Error != nil && a.Error.Type == b.Error.Type
	}
	return a.Reached && a.Broken.Equal(b.Broken) && j.equal(a.Value, b.Value)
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
