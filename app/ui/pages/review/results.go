package review

import (
	"context"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/export"
	"retrylab/app/mentor/insight"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

func (d *detail) lessons(report *recheck.Report) app.UI {
	var lessons []app.UI
	for _, summary := range d.Page.Lab.Catalog.Outline {
		result := report.Lesson(summary.ID)
		if summary.Core || result.Started || result.Quiz.Got+result.Bugs.Got > 0 {
			lessons = append(lessons, d.lesson(d.Page.Lab.Catalog.Lesson(summary.ID), result))
		}
	}
	return app.Div().Body(app.H3().Body(widget.T("review.lessons")), app.Div().Body(lessons...))
}

func (d *detail) lesson(lesson *exercises.Lesson, result recheck.Lesson) app.UI {
	effort, first := d.Student.Effort[lesson.ID], insight.FirstTries(lesson, d.Student.Work)
	verdict := checks.Verdict{Partly: result.Partial}
	isMade := func(mistake exercises.Mistake) bool { return mistake.ID == result.Mistake }
	if i := slices.IndexFunc(lesson.Exercise.Mistakes, isMade); i >= 0 {
		verdict.Mistake = &lesson.Exercise.Mistakes[i]
	}
	var failures []words.Message
	for _, failure := range result.Failures {
		failures = append(failures, export.Failure(failure))
	}
	fact := func(label words.Message, value app.UI) app.UI {
		return app.Div().Body(app.Dt().Body(widget.Say(label)), app.Dd().Body(value))
	}
	opened := map[bool]words.Message{false: words.New("review.no"), true: words.New("review.yes")}[effort.Opened]
	whole := d.lessonID == lesson.ID && d.verdict != nil
	return box("card lesson-result",
		app.P().Class("label").Body(tick(result.Passed), widget.Say(handin.LessonTitle(lesson.Summary))),
		box("",
			sayIf(!result.Started, "", words.New("review.not-started")),
			say("", result.Verdict), bullets("", failures), say("", verdict.Diagnosis()),
			buttonIf(result.Started && !result.Passed, words.New("review.whole-verdict"), "quiet name screen-only",
				"review-verdict", func() { d.check(lesson.ID) }),
		).Hidden(whole),
		widget.When(whole, exercise.Findings{Lab: d.Page.Lab, Lesson: lesson, Verdict: d.verdict}.View),
		widget.When(d.lessonID == lesson.ID, func() app.UI { return d.checking.Status(d.Page.Lab.Python, "") }),
		app.Dl().Class("facts").Body(
			fact(words.New("review.quiz"), widget.Say(outOf(result.Quiz))),
			fact(words.New("review.first-tries"), ifRecorded(first.Of > 0, outOf(first))),
			fact(words.New("review.bugs"), widget.Say(outOf(result.Bugs))),
			fact(words.New("review.checks"), ifRecorded(effort.Recorded, verbatim(effort.Checks))),
			fact(words.New("review.opened"), ifRecorded(effort.Recorded, opened)),
		),
	)
}

// check runs one lesson again, to show the verdict as the student sees it.
func (d *detail) check(lessonID string) {
	d.lessonID, d.verdict = lessonID, nil
	widget.Start(d.ctx, &d.checking, func(ctx context.Context) (*checks.Verdict, error) {
		sandbox := bridge.OpenSandbox()
		defer sandbox.Close()
		return d.Page.Lab.Judge(lessonID).Check(ctx, sandbox, work.Code(lessonID).Get(d.Student.Work))
	}, func(_ app.Context, verdict *checks.Verdict) { d.verdict = verdict })
}
