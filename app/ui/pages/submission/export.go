package submission

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/profiles"
	"retrylab/app/ui/widget"
)

// tablesPatience is how long a download waits for its tables. It never depends on Python.
const tablesPatience = 3 * time.Second

// Export is the button that downloads the notebook, with its tables brought up to date.
type Export struct {
	app.Compo
	Lab    *lab.Lab
	TestID string

	ctx  app.Context
	task widget.Task
}

// OnMount implements app.Mounter.
func (e *Export) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.ctx = ctx
}

// OnDismount implements app.Dismounter.
func (e *Export) OnDismount() { e.task.Stop() }

// Render implements app.Composer.
func (e *Export) Render() app.UI {
	label := "Download notebook"
	if e.task.Running() {
		label = "Preparing the file…"
	}
	return app.Span().Body(&widget.Button{Label: label, Class: "primary", TestID: e.TestID, OnPress: e.export})
}

func (e *Export) export(app.Context) {
	w := e.Lab.Work()
	if handin.Fresh(w) || !work.History(handin.PracticalLesson).Has(w) {
		profiles.Download(e.Lab)
		return
	}
	widget.Start(e.ctx, &e.task, func(ctx context.Context) (*work.Evidence, error) {
		ctx, cancel := context.WithTimeout(ctx, tablesPatience)
		defer cancel()
		if tables, err := handin.Gather(ctx, e.Lab.Python, e.Lab.Judge, w); err == nil {
			return &tables, nil
		}
		return nil, nil // The file will say that its tables are old.
	}, func(_ app.Context, tables *work.Evidence) {
		if tables != nil {
			work.Tables.Set(w, *tables)
		}
		profiles.Download(e.Lab)
	})
}
