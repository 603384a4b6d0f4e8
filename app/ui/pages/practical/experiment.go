// Package practical is lesson 3's guided experiment. The lesson and the
// notebook both show it, on the same saved work.
package practical

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/pages/submission"
	"retrylab/app/ui/widget"
)

// Experiment is the five steps, which tick themselves off. It links to the
// anchors example, practice and cases of the page that it is on.
type Experiment struct {
	app.Compo
	Lab *lab.Lab

	pause submission.Pause
}

// OnMount implements app.Mounter.
func (e *Experiment) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.Lab.Watch(ctx)
}

// Render implements app.Composer.
func (e *Experiment) Render() app.UI {
	bodies := [][]app.UI{{
		app.P().Text("One job calls a service. You choose the service’s replies, and watch what the policy does."),
		&bench{Lab: e.Lab},
	}, {
		app.P().Text("A prediction tests what you believe. If the output surprises you, find the line that explains it."),
		e.links("#example", "Go to the example"),
	}, {
		app.P().Text("When your function is written, step 1 shows it beside the reference."),
		e.links("#practice", "Go to the function", "#cases", "Go to your cases"),
	}, {
		app.P().Body(widget.Marked("Some jobs must not be repeated, such as a payment with no key. Set `replay_safe` to `False`, and look for the retry.")),
		&bench{Lab: e.Lab, SafetySwitch: true},
	}, {
		e.writing("observations", "Your observations: what did you see in each run?", work.Observations),
		e.writing("limitation", "One limitation: what would be different with a real service?", work.Limitation),
		&submission.Export{Lab: e.Lab, TestID: "download-experiment"},
	}}
	var steps []app.UI
	done := 0
	for i, step := range handin.Steps(e.Lab.Work()) {
		status, state := "To do: "+strings.Join(step.Missing, ". ")+".", "todo"
		if step.Done() {
			status, state = "✓ Done", "done"
			done++
		}
		steps = append(steps, app.Li().DataSet("testid", "experiment-step").DataSet("state", state).Body(
			app.H3().Text(step.Title),
			app.P().Class("step-status").Text(status),
			app.Div().Body(bodies[i]...),
		))
	}
	return app.Section().ID("experiment").Class("experiment").Body(
		app.H2().Text("The experiment"),
		app.P().Text("Every record and reply here is fictional. No network, credential or real message is used, and no wait takes real time."),
		app.P().Class("muted").Role("status").Textf("%d of %d steps done. Each step ticks itself off.", done, len(steps)),
		app.Ol().Class("experiment-steps").Body(steps...),
	)
}

// links takes each link followed by its text.
func (e *Experiment) links(pairs ...string) app.UI {
	var links []app.UI
	for i := 0; i < len(pairs); i += 2 {
		links = append(links, widget.Link(e.Lab, pairs[i], pairs[i+1]).Class("button"))
	}
	return app.Div().Class("row").Body(links...)
}

func (e *Experiment) writing(id, label string, field work.Field[string]) app.UI {
	return &widget.Field{ID: id, Label: label, Rows: 4, Value: field.Get(e.Lab.Work()), OnInput: func(_ app.Context, text string) {
		field.Set(e.Lab.Work(), text)
		e.pause.Typed(e.Lab)
	}}
}
