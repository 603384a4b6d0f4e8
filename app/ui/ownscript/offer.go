// Package ownscript offers a student the script that is built on their own solution.
package ownscript

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/script"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// Page is the prose page that explains the script, and ends in the Offer.
const Page = "real"

// Offer is the download, or how to earn it.
type Offer struct {
	app.Compo
	Lab *lab.Lab

	ctx      app.Context
	building widget.Task
	refused  bool
}

// OnMount implements app.Mounter.
func (o *Offer) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	o.ctx = ctx
	o.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (o *Offer) OnDismount() { o.building.Stop() }

// Render implements app.Composer.
func (o *Offer) Render() app.UI {
	passed := script.Solution(o.Lab.Work()) != ""
	note := words.New("script.pass-first")
	if passed {
		note = words.New("script.ready")
	}
	return app.Div().Class("card").DataSet("testid", "own-script").Body(
		app.P().Body(widget.SayLinked(o.Lab, note)),
		&widget.Button{Label: words.Text("script.download"), Class: "primary", TestID: "download-script",
			Disabled: !passed, OnPress: o.download},
		app.Div().Role("status").Body(
			o.building.Status(o.Lab.Python, words.Text("script.building")),
			widget.When(o.refused, func() app.UI {
				return app.P().Class("notice bad").Body(widget.SayLinked(o.Lab, words.New("script.fails")))
			}),
		),
	)
}

func (o *Offer) download(app.Context) {
	l := o.Lab
	code, judge, lesson := script.Solution(l.Work()), l.Judge(script.Lesson), l.Catalog.Lesson(script.Lesson)
	o.refused = false
	widget.Start(o.ctx, &o.building, func(ctx context.Context) (string, error) {
		return script.Build(ctx, l.Python, judge, lesson, code)
	}, func(_ app.Context, text string) {
		if o.refused = text == ""; !o.refused {
			bridge.Download(script.FileName, "text/x-python", []byte(text))
		}
	})
}
