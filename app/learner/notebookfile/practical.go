package notebookfile

import (
	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/exercises/words"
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

// initialText is what one of the practical's own cells says until the student changes it.
func initialText(id string) string {
	switch id {
	case "about-predict":
		return section(words.New("cells.predict-title"), words.New("cells.fictional"), words.New("cells.predict"))
	case "about-policy":
		return section(words.New("cells.policy-title"), words.New("cells.policy"))
	case "keep-backoff":
		return "backoff = solve\n# " + words.Text("cells.guarded") +
			"\n[guarded(backoff, attempt) for attempt in range(7)]"
	case "about-jobs":
		return section(words.New("cells.jobs-title"), words.New("cells.jobs"))
	case "run-jobs":
		return `escalate = solve
run_job(escalate, backoff, ["temporary", "success"])
print()
run_job(escalate, backoff, ["temporary"] * 3)`
	case "run-unsafe":
		return "# " + words.Text("cells.unsafe") + "\n" + `run_job(escalate, backoff, ["temporary"], replay_safe=False)`
	}
	return ""
}

func section(title words.Message, body ...words.Message) string {
	text := "## " + said(title)
	for _, paragraph := range body {
		text = paragraphs(text, said(paragraph))
	}
	return text
}
