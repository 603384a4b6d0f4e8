package lesson

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// quiz gives the reason for each answer as it is chosen.
type quiz struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson
}

func (q *quiz) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	q.Lab.Watch(ctx)
}

func (q *quiz) Render() app.UI {
	answers := work.Quiz(q.Lesson.ID).Get(q.Lab.Work())
	var questions []app.UI
	for i, question := range q.Lesson.Quiz {
		questions = append(questions, q.question(i+1, question, answers[question.ID]))
	}
	return app.Section().ID("quiz").Body(
		app.H2().Text(words.Text("quiz.title")),
		app.Div().Body(questions...),
		app.P().Class("muted").DataSet("testid", "quiz-score").Hidden(len(answers) == 0).
			Text(words.Text("quiz.score", "right", q.Lesson.QuizScore(answers), "count", len(questions))),
	)
}

func (q *quiz) question(number int, question exercises.Question, answer string) app.UI {
	var options []app.UI
	reasonID := "reason-" + question.ID
	for _, option := range question.Options {
		choose := func(ctx app.Context, _ app.Event) {
			work.RecordAnswer(q.Lab.Work(), q.Lesson.ID, question.ID, option.ID)
			q.Lab.Changed()
			widget.Reveal(ctx, reasonID)
		}
		options = append(options, app.Label().Class("option").DataSet("chosen", option.ID == answer).Body(
			app.Input().Type("radio").Name("quiz-"+question.ID).DataSet("option", option.ID).
				Checked(option.ID == answer).OnChange(choose, app.EventScope(question.ID, option.ID)),
			widget.Inline(q.Lab, option.Text),
		))
	}
	chosen := slices.IndexFunc(question.Options, func(o exercises.Option) bool { return o.ID == answer })
	return app.FieldSet().Class("question").Body(
		app.Legend().Body(app.Textf("%d. ", number), widget.Inline(q.Lab, question.Prompt)),
		app.Div().Body(options...),
		app.Div().ID(reasonID).Role("status").Body(
			widget.When(chosen >= 0, func() app.UI { return q.reason(question.Options[chosen]) })),
	)
}

func (q *quiz) reason(option exercises.Option) app.UI {
	class, said := "notice bad", "✗ "+words.Text("quiz.wrong")
	if option.Correct {
		class, said = "notice good", "✓ "+words.Text("quiz.right")
	}
	return app.P().Class(class).Body(app.Strong().Text(said+" "), widget.Inline(q.Lab, option.Reason))
}
