package e2e

import (
	"fmt"
	"testing"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

func TestTheFileRecordsChecksFirstAnswersAndAnEarlyLookAtTheSolution(t *testing.T) {
	p, lesson := browsertest.Open(t, "backoff"), course(t)[0]
	mistake, question := lesson.Exercise.Mistakes[0], lesson.Quiz[0]
	expect(t, p, mistake.Source, "fail")

	// A check that the lab could not judge is no check.
	p.Eval(`((python, run) => {
		python.run = () => ((python.run = run), Promise.reject(new Error("out of order")));
	})(retryLab.python.main, retryLab.python.main.run)`)
	p.SetEditor(formula)
	p.Click(testID("check"))
	p.WaitText(testID("verdict")+`[data-state="idle"]`, "no result was saved")

	openPuzzle(p)
	p.ClickText(testID("hint"), "Show the solution")
	p.WaitFor(".hints pre")
	p.Settle()
	expect(t, p, formula, "pass")
	for _, option := range question.Options[:2] {
		p.Click(fmt.Sprintf(`[name="quiz-%s"][data-option="%s"]`, question.ID, option.ID))
		p.Settle()
	}

	p.Go("notebook")
	_, file := p.Download(func() { p.Click(testID("export-notebook")) })
	imported, err := notebookfile.Import(sample.Catalog(), file)
	succeed(t, err)
	w := imported.Work
	got := fmt.Sprintln(work.ChecksMade(w, lesson.ID), work.History(lesson.ID).Get(w)[0].Mistake,
		work.SolutionOpenedEarly(lesson.ID).Get(w),
		work.FirstAnswers(lesson.ID).Get(w)[question.ID], work.Quiz(lesson.ID).Get(w)[question.ID])
	if want := fmt.Sprintln(2, mistake.ID, true, question.Options[0].ID, question.Options[1].ID); got != want {
		t.Errorf("the file records %s, want %s", got, want)
	}
}
