package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/mentor/insight"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// How much of each list is shown.
const (
	mostMistakes  = 10
	mostNames     = 12
	mostQuestions = 5
)

func (p *Page) insights() app.UI {
	return box("insights", p.lessons(), p.mistakes(), p.hardQuestions(), p.alike())
}

func (p *Page) lessons() app.UI {
	var rows [][]app.UI
	for _, lesson := range insight.Lessons(p.class) {
		rows = append(rows, []app.UI{
			widget.Say(handin.LessonTitle(lesson.Summary)),
			widget.Say(outOf(lesson.Passed)),
			ifRecorded(lesson.Opened.Of > 0, verbatim(lesson.MiddleChecks)),
			ifRecorded(lesson.Opened.Of > 0, outOf(lesson.Opened)),
			ifRecorded(lesson.FirstTries.Of > 0, outOf(lesson.FirstTries)),
		})
	}
	return section("review-lessons", words.New("review.lessons"),
		table("stacking", rows,
			words.New("review.lesson"), words.New("review.passed"), words.New("review.middle-checks"),
			words.New("review.opened"), words.New("review.first-tries"),
		),
		say("muted small", words.New("review.own-account")),
	)
}

func (p *Page) mistakes() app.UI {
	common := insight.Mistakes(p.class)
	var items []app.UI
	for _, found := range common[:min(len(common), mostMistakes)] {
		var names []words.Message
		for _, student := range found.Certain[:min(len(found.Certain), mostNames)] {
			names = append(names, verbatim(student.Title()))
		}
		if more := len(found.Certain) - mostNames; more > 0 {
			names = append(names, words.New("review.more", "count", more))
		}
		title := words.New("review.note-lesson", "number", found.Lesson.Number, "verdict", words.Marked(found.Title))
		items = append(items, app.Li().Body(
			say("label", title),
			sayIf(names != nil, "",
				words.New("review.mistake-count", "count", len(found.Certain), "final", found.HandedIn)),
			sayIf(found.Possible > 0, "", words.New("review.mistake-possible", "count", found.Possible)),
			say("muted", words.Marked(found.Message)),
			sayIf(names != nil, "muted small", verbatim(names)),
		))
	}
	return section("review-mistakes", words.New("review.mistakes"),
		sayIf(items == nil, "muted", words.New("review.no-mistakes")),
		app.Ol().Class("findings").Body(items...),
	)
}

func (p *Page) hardQuestions() app.UI {
	hard := insight.Questions(p.class)
	var items []app.UI
	for _, question := range hard[:min(len(hard), mostQuestions)] {
		var options []app.UI
		for i, option := range question.Options {
			options = append(options, app.Li().Body(
				app.Span().Body(tick(option.Correct), widget.Inline(p.Lab, option.Text)),
				app.Progress().Aria("hidden", "true").Max(question.Right.Of).Value(question.Chosen[i]),
				widget.Say(verbatim(question.Chosen[i])),
			))
		}
		items = append(items, app.Li().Body(
			say("muted small", handin.LessonTitle(question.Lesson)),
			app.P().Class("label").Body(widget.Inline(p.Lab, question.Prompt)),
			app.Ul().Class("plain drawn").Body(options...),
		))
	}
	return widget.When(items != nil, func() app.UI {
		return section("review-quiz", words.New("review.hard-questions"), app.Ol().Class("findings").Body(items...))
	})
}
