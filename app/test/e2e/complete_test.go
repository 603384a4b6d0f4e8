package e2e

import (
	"fmt"
	"slices"
	"testing"

	"retrylab/app/learner/handin"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/exercises"
)

// typedAsIs is writing that Markdown, HTML or mathematics would change.
const typedAsIs = "The waits were 2**0 and 2**1. Next is 1*2*2.\n# <b>$1</b> & `_x_` $2"

// completeModule does the whole module from the home page that p shows, as a student would, and returns
// their notebook. It reads no words, so it works in any language. look is called on each finished screen.
func completeModule(t *testing.T, p *browsertest.Page, look func(screen string)) (notebook []byte) {
	t.Helper()
	home := func() {
		p.Click(".brand")
		p.WaitFor(testID("progress"))
	}
	look("home")
	for _, id := range handin.CoreLessons {
		p.Click(testID("next-task"))
		lesson := sample.Catalog().Lesson(id)
		if id != handin.PracticalLesson {
			solveAfterAMistake(t, p, lesson)
		}
		answerQuiz(p, lesson)
		look(id)
		home()
	}

	p.Click(testID("outline-practical"))
	for _, step := range practicalSteps(t, p, &notebook) {
		p.WaitFor(stepOnShow(step.id))
		step.do()
		p.WaitFor(stepOnShow(step.id) + `[data-state="done"]`)
		look(step.id)
		p.Click(testID("next-step"))
	}
	p.WaitFor(testID("complete"))
	look("complete")
	return notebook
}

func stepOnShow(id string) string { return testID("practical-step") + `[data-step="` + id + `"]` }

type practicalStep struct {
	id string
	do func()
}

func practicalSteps(t *testing.T, p *browsertest.Page, notebook *[]byte) []practicalStep {
	write := func(parts ...handin.Part) {
		for _, part := range parts {
			p.Fill(testID("answer-"+part.ID)+" textarea", typedAsIs)
		}
	}
	return []practicalStep{
		{handin.SimulateStep, func() {
			p.Click(testID("run-recovery"))
			p.WaitFor(testID("timeline-reference") + `[data-ending="done"]`)
			p.Click(testID("run-exhaustion"))
		}},
		{handin.PredictStep, func() {
			p.Fill("#prediction", typedAsIs)
			p.Click(testID("run-example"))
		}},
		{handin.FunctionStep, func() { solveAfterAMistake(t, p, sample.Catalog().Lesson(handin.PracticalLesson)) }},
		{handin.CasesStep, func() { writeCases(p) }},
		{handin.UnsafeStep, func() {
			p.Click(testID("run-unsafe"))
			p.WaitFor(testID("timeline-own") + `[data-ending="review"]`)
		}},
		{handin.ObserveStep, func() { write(handin.Observations, handin.Limitation) }},
		{handin.TablesStep, func() {
			p.WaitState("tables", "current")
			write(handin.Owners...)
		}},
		{handin.RevisionStep, func() {
			p.Click(testID("revise-" + handin.PracticalLesson))
			p.WaitFor(testID("diff"))
			write(handin.RevisionReason)
		}},
		{handin.ReflectStep, func() {
			write(handin.Reflection)
			p.Click(testID("self-review-limits"))
		}},
		{handin.HandInStep, func() {
			p.Fill("#hand-in-name", "Ọ̀ṣun Bello")
			p.Fill("#hand-in-number", "ENG/027")
			p.WaitFor(testID("missing") + `[data-count="0"]`)
			_, *notebook = p.Download(func() { p.Click(testID("download-hand-in")) })
		}},
	}
}

func solveAfterAMistake(t *testing.T, p *browsertest.Page, lesson *exercises.Lesson) {
	t.Helper()
	expect(t, p, lesson.Exercise.Mistakes[0].Source, "fail")
	p.SetEditor(lesson.Exercise.Solution.Source)
	p.WaitState("verdict", "idle")
	expect(t, p, lesson.Exercise.Solution.Source, "pass")
}

func answerQuiz(p *browsertest.Page, lesson *exercises.Lesson) {
	for _, question := range lesson.Quiz {
		right := slices.IndexFunc(question.Options, func(o exercises.Option) bool { return o.Correct })
		option := fmt.Sprintf(`[name="quiz-%s"][data-option="%s"]`, question.ID, question.Options[right].ID)
		p.Click(option)
		p.WaitFor(option + ":checked")
	}
}

func writeCases(p *browsertest.Page) {
	for i, literals := range [][]string{
		{`"success"`, "1", "True", `"done"`},
		{`""`, "1", "True", `"review"`},
		{`"temporary"`, "3", "True", `"dead letter"`},
	} {
		p.Click(testID("add-case"))
		for j, literal := range literals {
			p.Fill(fmt.Sprintf("#case-%d-%d", i+1, j+1), literal)
		}
	}
	p.Click(testID("run-cases"))
	p.WaitFor(testID("bug-hunt") + " .notice")
}
