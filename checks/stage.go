package checks

import (
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/policy"
)

// Staged is job among its lesson's props: with the driver, and with the calls as that driver takes them.
func Staged(lesson *exercises.Lesson, job python.Job) python.Job {
	contract, _ := policy.For(lesson.ID)
	return staged(&lesson.Exercise, contract, job)
}

func staged(exercise *exercises.Exercise, contract policy.Contract, job python.Job) python.Job {
	job.Driver = exercise.Driver
	if contract.Stage == nil {
		return job
	}
	job.Driver += "\nstart(" + python.Reprs(contract.Stage(contract.Trial)) + ")\n"
	if job.Calls != nil {
		calls := make([][]python.Value, len(job.Calls))
		for i, inputs := range job.Calls {
			calls[i] = contract.Stage(inputs)
		}
		job.Calls = calls
	}
	return job
}
