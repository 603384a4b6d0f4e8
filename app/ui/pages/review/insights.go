package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/mentor/insight"
	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/marking"
	"retrylab/app/ui/document"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// How much of each list is shown.
const (
	mostMistakes  = 10
	mostNames     = 12
	mostQuestions = 5
	mostPairs     = 3
	mostChecks    = 5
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
			ifRecorded(lesson.Opened.Of > 0, number(lesson.MiddleChecks)),
			ifRecorded(lesson.Opened.Of > 0, outOf(lesson.Opened)),
			ifRecorded(lesson.FirstTries.Of > 0, outOf(lesson.FirstTries)),
		})
	}
	return section("review-lessons", words.New("review.lessons"),
		table([]words.Message{
			words.New("review.lesson"), words.New("review.passed"), words.New("review.middle-checks"),
			words.New("review.opened"), words.New("review.first-tries"),
		}, rows),
		say("muted small", words.New("review.own-account")),
	)
}

func (p *Page) mistakes() app.UI {
	common := insight.Mistakes(p.class)
	var items []app.UI
	for _, found := range common[:min(len(common), mostMistakes)] {
		var names []words.Message
		for _, student := range found.Certain[:min(len(found.Certain), mostNames)] {
			names = append(names, words.New("review.figure", "figure", student.Title()))
		}
		if more := len(found.Certain) - mostNames; more > 0 {
			names = append(names, words.New("review.more", "count", more))
		}
		title := words.New("review.note-lesson", "number", found.Lesson.Number, "verdict", words.Marked(found.Title))
		items = append(items, app.Li().Body(
			say("label", title),
			sayIf(names != nil, "", words.New("review.mistake-count", "count", len(found.Certain), "final", found.HandedIn)),
			sayIf(found.Possible > 0, "", words.New("review.mistake-possible", "count", found.Possible)),
			say("muted", words.Marked(found.Message)),
			sayIf(names != nil, "muted small", words.New("review.figure", "figure", names)),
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
			verdict := map[bool]string{false: words.Text("review.wrong"), true: words.Text("review.right")}[option.Correct]
			options = append(options, app.Li().Body(
				app.Span().Body(widget.Mark(option.Correct, verdict), widget.Inline(p.Lab, option.Text)),
				app.Progress().Aria("hidden", "true").Max(question.Right.Of).Value(question.Chosen[i]),
				widget.Say(number(question.Chosen[i])),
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

func (p *Page) alike() app.UI {
	var groups []app.UI
	for i, group := range p.class.Alike {
		var names, pairs []app.UI
		for _, member := range group.Members {
			names = append(names, p.open(p.class.Students[member]))
		}
		for _, pair := range group.Pairs[:min(len(group.Pairs), mostPairs)] {
			pairs = append(pairs, p.evidence(pair))
		}
		groups = append(groups, box("card",
			app.H3().Body(widget.T("review.note-alike", "group", i+1)),
			box("row members", names...),
			app.Div().Body(pairs...),
		).DataSet("testid", "review-group"))
	}
	return section("review-alike", words.New("review.alike"),
		sayIf(groups == nil, "muted", words.New("review.none-alike")),
		sayIf(groups != nil, "", words.New("review.alike-help")),
		app.Div().Body(groups...),
	)
}

// evidence sets two hand-ins side by side.
func (p *Page) evidence(pair likeness.Pair) app.UI {
	first, second := p.class.Students[pair.A], p.class.Students[pair.B]
	var times []words.Message
	for _, check := range pair.Checks[:min(len(pair.Checks), mostChecks)] {
		at := check.At.Local()
		times = append(times, words.New("format.moment", "date", words.Date(at), "time", at.Format("15:04:05")))
	}
	var answers []app.UI
	for _, i := range pair.Answers {
		part := marking.Written[i]
		answers = append(answers, say("label", part.Title), box("side-by-side",
			box("", app.Bdi().Class("muted small").Text(first.Title()), document.Writing(part.Answer(first.Work))),
			box("", app.Bdi().Class("muted small").Text(second.Title()), document.Writing(part.Answer(second.Work))),
		))
	}
	return app.Details().Body(
		app.Summary().Body(widget.T("review.compare", "first", first.Title(), "second", second.Title())),
		sayIf(pair.Cases > 0, "", words.New("review.shared-cases", "count", pair.Cases)),
		sayIf(times != nil, "", words.New("review.shared-checks", "count", len(pair.Checks))),
		bullets("small", times),
		app.Div().Body(answers...),
	)
}
