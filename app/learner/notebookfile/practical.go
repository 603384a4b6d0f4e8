package notebookfile

import (
	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
)

// practical is the notebook that every student starts with.
func practical() []work.Cell {
	text := func(id string) work.Cell { return work.Cell{ID: id, Kind: work.TextCell} }
	code := func(id string) work.Cell { return work.Cell{ID: id, Kind: work.CodeCell} }
	return []work.Cell{
		text("about-predict"),
		text(work.Prediction(handin.PracticalLesson).Key()),
		code(work.ExampleCode(handin.PracticalLesson).Key()),
		text("about-policy"),
		code(work.Code(handin.BackoffLesson).Key()),
		code("keep-backoff"),
		code(work.Code(handin.PracticalLesson).Key()),
		text("about-jobs"),
		code("run-jobs"),
		code("run-unsafe"),
	}
}

// initialText is what the practical's own cells say until the student changes them.
var initialText = map[string]string{
	"about-predict": `## Predict, then run

Every order and reply here is fictional. No network, password or real message is used.

Order A gets a temporary failure, then a success. Order B gets three temporary failures. For each one: how many calls are made, which waits happen, and how does it end?`,

	"about-policy": `## Your policy

Your functions from lessons 1 and 3 come next. Both are called ` + "`solve`" + `, so the cell between them gives the first one another name.`,

	"keep-backoff": `backoff = solve
# guarded(f, x) is f(x), but it stops a loop that never ends.
[guarded(backoff, attempt) for attempt in range(7)]`,

	"about-jobs": `## Follow some jobs

` + "`run_job`" + ` gives your policy one reply after another. Change the replies and run it again.`,

	"run-jobs": `escalate = solve
run_job(escalate, backoff, ["temporary", "success"])
print()
run_job(escalate, backoff, ["temporary"] * 3)`,

	"run-unsafe": `# This job is not safe to replay.
run_job(escalate, backoff, ["temporary"], replay_safe=False)`,
}
