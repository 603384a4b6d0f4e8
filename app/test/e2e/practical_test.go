package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/checks"
)

const phoneWidth, phoneHeight = 360, 640

func withinThreeScreens(t *testing.T, p *browsertest.Page, selector, what string) {
	t.Helper()
	p.Settle()
	p.FitsWidth()
	height := p.Eval(`document.querySelector(%s).scrollHeight`, selector).Int()
	if t.Logf("%s is %d px tall", what, height); height > 3*phoneHeight {
		t.Errorf("%s is over three screens", what)
	}
}

// openWithWork gives a student some work, and then loads a page afresh.
func openWithWork(t *testing.T, w *work.Work, page string) *browsertest.Page {
	t.Helper()
	p := browsertest.Open(t, "notebook")
	file := notebookfile.Notebook{Catalog: sample.Catalog(), Work: w}.Export("Ama")
	p.Upload(testID("import-notebook"), fileWith(t, "ama.ipynb", file))
	p.WaitText(testID("profile"), "Ama")
	p.Go(page)
	return p
}

func goToStep(p *browsertest.Page, id string) {
	p.Click(testID("all-steps"))
	p.Click(testID("step-" + id))
	p.WaitFor(stepOnShow(id))
}

func TestTheModuleIsCompletedThroughThePracticalOnAPhone(t *testing.T) {
	p := browsertest.Open(t, "index")
	p.Resize(phoneWidth, phoneHeight)
	file := completeModule(t, p, func(screen string) {
		if p.Count(testID("practical-step")) > 0 {
			withinThreeScreens(t, p, "html", screen)
		}
		if !slices.Contains(handin.CoreLessons, screen) {
			p.Axe()
		}
	})
	p.WaitText(testID("record"), "Self-checked")
	p.WaitText(testID("record"), "ENG/027")
	if pages := p.PrintedPages(); pages != 1 {
		t.Errorf("the record takes %d pages", pages)
	}

	p.Go("review")
	p.Upload(testID("review-files"), fileWith(t, "osun.ipynb", file))
	p.WaitFor(testID("review-row") + `[data-passed="3"]`)
	p.Click(testID("review-open"))
	p.WaitText(testID("review-detail"), "Nothing is missing")
	p.WaitFor(testID("hand-in-document"))
	shown := p.Eval(`document.querySelector(%s).textContent`, testID("hand-in-document")).Str()
	if got := strings.Count(shown, typedAsIs); got != len(handin.Parts) {
		t.Errorf("%d answers are as they were typed, want %d:\n%s", got, len(handin.Parts), shown)
	}
}

func TestNoStepIsOverThreeScreensHoweverMuchWorkThereIs(t *testing.T) {
	const lesson = handin.PracticalLesson
	w, exercise := sample.Finished(sample.Catalog()), sample.Catalog().Lesson(lesson).Exercise
	cases := work.Cases(lesson).Get(w)
	for len(cases) < checks.MaxOwnCases {
		cases = append(cases, work.Case{ID: work.NewID(), Kind: work.Failure, Inputs: cases[2].Inputs, Expected: "0"})
	}
	work.Cases(lesson).Set(w, cases)
	endless := "def solve(*inputs):\n" + strings.Repeat("    pass\n", 80) + "    return 'retry'\n"
	work.Code(lesson).Set(w, endless)
	last := work.Attempt{Code: endless, At: time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC)}
	work.Revision.Set(w, work.Change{Lesson: lesson, Before: work.Revision.Get(w).Before, After: last})
	work.HintsShown(lesson).Set(w, len(exercise.Hints))
	work.Quiz("backoff").Clear(w)
	for _, part := range handin.Parts {
		part.Field.Set(w, strings.Repeat("The waits grow, and then they stop growing. ", 100))
	}
	p := openWithWork(t, w, "practical")
	p.Resize(phoneWidth, phoneHeight)
	presses := map[string][2]string{
		handin.SimulateStep: {"run-exhaustion", testID("timeline-own")},
		handin.PredictStep:  {"run-example", testID("example-output") + " .output"},
		handin.FunctionStep: {"check", testID("verdict") + `[data-state="fail"]`},
		handin.CasesStep:    {"run-cases", testID("bug-hunt") + " .notice"},
		handin.UnsafeStep:   {"run-unsafe", testID("timeline-own")},
		handin.TablesStep:   {"open-tests", testID("tables") + `[data-state="current"]`},
	}
	steps := handin.OwnProgress(sample.Catalog(), w, "").Steps
	for _, step := range steps {
		goToStep(p, step.ID)
		if press, ok := presses[step.ID]; ok {
			p.Click(testID(press[0]))
			p.WaitFor(press[1])
		}
		withinThreeScreens(t, p, ".practical", step.ID+", full,")
	}

	p = browsertest.Open(t, "practical")
	p.Resize(phoneWidth, phoneHeight)
	for _, step := range steps {
		goToStep(p, step.ID)
		withinThreeScreens(t, p, "html", step.ID+", empty,")
	}
}

func TestTheFunctionStepShowsOneTallThingAtATime(t *testing.T) {
	p := openOnPhone(t, "practical?step=function")
	p.Resize(phoneWidth, phoneHeight)
	shows := func(selector, what string) {
		t.Helper()
		p.Wait(`document.querySelector(%s)?.checkVisibility()`, selector)
		withinThreeScreens(t, p, ".practical", what)
	}
	expect(t, p, sample.Catalog().Lesson(handin.PracticalLesson).Exercise.Mistakes[0].Source, "fail")
	openPuzzle(p)
	p.Click("#loose-0")
	shows(".placed li", "the puzzle under a verdict")
	p.Axe()
	p.Check()
	shows(".mistake", "a verdict over the hints")
	p.Click("#hint-4 summary")
	shows("#hint-4 .prose", "a verdict and a hint")
	p.Click(testID("step"))
	shows(testID("stepper"), "the stepper")
	p.ClickText(testID("stepper")+" button", "Close")
	p.Wait(`document.activeElement.matches(%s)`, testID("step"))
	p.Click("#hint-5 summary")
	shows(".placed li", "the puzzle again")
}

func TestThePredictionIsAskedForBeforeTheRunsThatAnswerIt(t *testing.T) {
	p := browsertest.Open(t, "practical")
	p.Fill("#prediction", "Two calls.")
	p.Click(testID("run-recovery"))
	p.Wait(`!document.querySelector("#prediction")`)
	p.Click(testID("next-step"))
	p.Wait(`document.querySelector("#example #prediction")?.value === "Two calls."`)
}

func TestThePracticalKeepsTheStudentsPlace(t *testing.T) {
	p := browsertest.Open(t, "practical")
	p.Click(testID("step-reflect"))
	p.Fill("#reflection", "Look it up first.")
	p.Click(testID("step-function"))
	p.SetEditor("# in the practical")
	for _, id := range []string{handin.ReflectStep, handin.SimulateStep} {
		p.Eval(`history.back()`)
		p.WaitFor(stepOnShow(id))
		p.WaitFor(testID("step-"+id) + `[aria-current="step"]`)
	}
	p.Eval(`history.forward()`)
	p.WaitFor(stepOnShow(handin.ReflectStep) + `[data-state="done"]`)
	p.Go("escalate")
	editorShows(p, "# in the practical")
	for _, address := range []string{"practical", "practical?step=nonsense&fbclid=1"} {
		p.Go(address)
		p.WaitFor(stepOnShow(handin.ReflectStep))
	}
}

func TestAStudentWithNoRevisionMakesOneInTheStep(t *testing.T) {
	p := browsertest.Open(t, "practical?step=revision")
	solveAfterAMistake(t, p, sample.Catalog().Lesson(handin.PracticalLesson))
	p.Click(testID("explain-revision"))
	p.Fill("#revision", "It was wrong.")
	p.WaitState("practical-step", "done")
	choose(p, "#revision-before", "2")
	p.WaitText(testID("step-status"), "whose code differs")
	choose(p, "#revision-after", "1")
	p.WaitText(testID("step-status"), "earlier than")
	p.WaitState("practical-step", "todo")
}

func TestHomeAndTheHandInAgreeOnWhatIsLeft(t *testing.T) {
	w := sample.Finished(sample.Catalog())
	work.Quiz("classify").Clear(w)
	p := openWithWork(t, w, "practical?step=hand-in")
	p.WaitText(testID("missing"), "lesson 2’s quiz")
	p.Click(".brand")
	p.WaitFor(testID("outline-real"))
	p.ClickText(testID("next-task"), "lesson 2’s quiz")
	answerQuiz(p, sample.Catalog().Lesson("classify"))
	p.Click(".brand")
	p.ClickText(testID("go-further"), "Go further")

	p.Go("backoff")
	p.SetEditor("def solve(attempt):\n    return 1\n")
	p.Click(".brand")
	p.WaitText(testID("outline-backoff"), "Changed since it passed")
	p.WaitText(testID("progress"), "2 of 3")
	p.Click(testID("outline-practical"))
	p.WaitText(testID("missing"), "Pass lesson 1")
}

func TestTheExperimentsEndingComesIntoViewOnAPhone(t *testing.T) {
	p := openOnPhone(t, "practical")
	tapAtTheBottom(t, p, testID("run-exhaustion"))
	waitInView(p, ".timeline-ending")
}
