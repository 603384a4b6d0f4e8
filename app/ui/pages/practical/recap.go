package practical

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/timeline"
	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// recap lets the student look at the experiment's three runs again while they write about them.
func recap() app.UI {
	var runs []app.UI
	for _, run := range []struct {
		title  words.Message
		script []string
		safe   bool
	}{
		{words.New("recap.recovery"), recovery, true},
		{words.New("recap.exhaustion"), exhaustion, true},
		{words.New("recap.unsafe"), recovery, false},
	} {
		summary := timeline.Summary(sim.Script(run.script, run.safe, sim.Reference()), timeline.Own{})
		runs = append(runs, app.Li().Body(app.Strong().Body(widget.Say(run.title)), app.Br(), widget.Say(summary)))
	}
	return app.Div().Body(
		intro(words.New("practical.observe")),
		app.Details().Body(app.Summary().Body(widget.T("recap.title")), app.Ul().Class("small").Body(runs...)),
	)
}
