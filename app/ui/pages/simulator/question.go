package simulator

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const noGuess = -1

func (p *Page) question(asked prediction) app.UI {
	var options []app.UI
	for i, option := range asked.options {
		guess := func(ctx app.Context, _ app.Event) {
			p.guess = i
			widget.Reveal(ctx, "guess-reason")
		}
		options = append(options, app.Label().Class("option").Body(
			app.Input().Type("radio").Name("guess").Checked(i == p.guess).OnChange(guess, app.EventScope(i)),
			widget.Say(option),
		))
	}
	return app.Section().Body(
		app.H2().Text(words.Text("simulator.predict")),
		app.FieldSet().Class("question").Body(
			app.Legend().Body(widget.Say(asked.question)),
			app.Div().Body(options...),
			app.Div().ID("guess-reason").Role("status").Body(
				widget.When(p.guess != noGuess, func() app.UI { return p.answer(asked) }),
			),
		),
	)
}

func (p *Page) answer(asked prediction) app.UI {
	verdict, class := words.New("simulator.wrong", "answer", asked.options[asked.answer]), "notice bad"
	if p.guess == asked.answer {
		verdict, class = words.New("simulator.right"), "notice good"
	}
	return app.P().Class(class).Body(
		app.Strong().Body(widget.Say(verdict)), app.Text(" "), widget.Say(asked.reason), app.Text(" "),
		widget.Link(p.Lab, "simulator.html?"+asked.trial+"#bench", words.Text("simulator.try")),
	)
}
