// Package handover holds the ways in which a student's work leaves the lab: as a download,
// through another app, and on paper. Each fills in the hand-in's tables first.
package handover

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// downloadPatience is how long the tables wait for a Python that is not on the device yet.
// Once it is there, they wait however slow the device is.
const downloadPatience = 3 * time.Second

// Filler brings the saved tables up to date. It runs the student's code, so
// it is for when they have done something, and never for a page that has only loaded.
type Filler struct {
	task widget.Task
	then func(app.Context)
}

// Fill calls then once the tables are up to date, or cannot be: work never depends on
// Python to get out. ctx is the one that the component was mounted with.
func (f *Filler) Fill(ctx app.Context, l *lab.Lab, then func(app.Context)) {
	w := l.Work()
	if handin.Fresh(w) {
		f.Stop()
		then(ctx)
		return
	}
	f.then = then
	widget.Start(ctx, &f.task, func(running context.Context) (*handin.Tables, error) {
		running, giveUp := context.WithCancel(running)
		defer giveUp()
		defer time.AfterFunc(downloadPatience, func() {
			if !l.Python.Ready() && bridge.Delivered().Percent < 100 {
				giveUp()
			}
		}).Stop()
		builder := handin.Builder{Catalog: l.Catalog, Judge: l.Judge, Sandbox: l.Python}
		if tables, _, err := builder.Build(running, w); err == nil {
			return &tables, nil
		}
		return nil, nil // The tables will say that they are old.
	}, func(ctx app.Context, tables *handin.Tables) {
		if w != l.Work() { // Somebody else's profile is open by now.
			return
		}
		if tables != nil {
			handin.Save(w, *tables)
			l.Changed()
		}
		then(ctx)
	})
	ctx.Update()
}

// Running reports whether the tables are being filled in.
func (f *Filler) Running() bool { return f.task.Running() }

// Stop abandons the tables, and what was to follow them. Call it from OnDismount.
func (f *Filler) Stop() { f.task.Stop() }

// Status shows the wait, and a way to go on without it.
func (f *Filler) Status(l *lab.Lab) app.UI {
	skip := func(ctx app.Context) {
		f.Stop()
		f.then(ctx)
	}
	return app.Div().Role("status").Body(
		f.task.Status(l.Python, words.Text("handover.filling")),
		&widget.Button{
			Label: words.Text("handover.skip"), Class: "late", TestID: "skip-tables",
			Hidden: !f.Running(), OnPress: skip,
		},
	)
}
