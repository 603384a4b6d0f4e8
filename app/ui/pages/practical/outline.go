package practical

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// outline shows where the student is, and leads to any step. On a phone its list is folded.
type outline struct {
	app.Compo
	Lab   *lab.Lab
	Steps []handin.Task
	At    int

	open bool
}

// CompoID folds the list again at each step.
func (o *outline) CompoID() string { return o.Steps[o.At].ID }

func (o *outline) Render() app.UI {
	var segments, items []app.UI
	for i, step := range o.Steps {
		segments = append(segments, app.Span().DataSet("state", stateOf(step)).DataSet("here", i == o.At))
		items = append(items, o.item(i, step))
	}
	expanded := "false"
	if o.open {
		expanded = "true"
	}
	return app.Nav().Class("steps").Aria("label", words.Text("practical.steps")).OnKeyDown(o.escape).Body(
		app.P().Class("kicker").Body(widget.T("practical.title")),
		app.Button().Type("button").ID("all-steps").Class("where").DataSet("testid", "all-steps").
			Aria("expanded", expanded).Aria("controls", "step-list").
			OnClick(func(app.Context, app.Event) { o.open = !o.open }).Body(
			app.Strong().Body(widget.T("practical.where", "number", o.At+1, "total", len(o.Steps))),
			app.Span().Class("unfold").Body(widget.T("practical.all-steps")),
			app.Span().Class("segments").Aria("hidden", "true").Body(segments...),
		),
		app.Ol().ID("step-list").OnClick(func(app.Context, app.Event) { o.open = false }).Body(items...),
	)
}

func (o *outline) item(i int, step handin.Task) app.UI {
	number := app.Span().Class("number").Text(i + 1)
	if step.Done() {
		number = app.Span().Class("number").Role("img").Aria("label", words.Text("document.done")).Text("✓")
	}
	link := app.A().Href(o.Lab.Href(step.Link)).DataSet("testid", "step-"+step.ID).DataSet("state", stateOf(step))
	if i == o.At {
		link = link.Aria("current", "step")
	}
	return app.Li().Body(link.Body(number, widget.Say(step.Title)))
}

func (o *outline) escape(ctx app.Context, key app.Event) {
	if o.open && key.Get("key").String() == "Escape" {
		o.open = false
		widget.Focus(ctx, "all-steps")
	}
}
