package profiles

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// removal deletes the active profile, but only once the student says that they have its file:
// a page cannot see whether a download was cancelled or blocked.
type removal struct {
	app.Compo
	Lab      *lab.Lab
	OnCancel func(app.Context)

	waiting bool
	refusal error
}

func (r *removal) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	r.Lab.Watch(ctx)
}

func (r *removal) Render() app.UI {
	saved := r.Lab.Store
	name, class, hasWork := saved.Active().Name, saved.Class(), !saved.Work().Empty()
	hasFile := hasWork && work.Downloaded(saved.Work(), name)
	label := words.Text("removal.confirm-empty")
	if hasWork {
		label = words.Text("removal.confirm")
	}
	return app.Div().DataSet("testid", "removal").Body(
		app.H2().Body(widget.T("removal.title", "name", saved.Active().Shown())),
		widget.When(!hasWork, func() app.UI { return app.P().Body(widget.T("removal.no-work")) }),
		widget.When(hasWork, func() app.UI {
			return app.Div().Body(
				app.P().Body(widget.T("removal.download-first")),
				&handover.Download{Lab: r.Lab, TestID: "removal-download"},
			)
		}),
		app.Div().Role("status").Body(
			warning(hasFile, words.New("removal.look", "file", notebookfile.FileName(name))),
			warning(class != nil && !class.Empty(), words.New("removal.class")),
			warning(len(saved.Versions()) > 0, words.New("removal.versions")),
		),
		fault("removal", r.refusal),
		app.Div().Class("row").Body(
			&widget.Button{
				Label: label, TestID: "confirm-removal", OnPress: r.remove,
				Disabled: hasWork && !hasFile || class == nil || r.waiting,
			},
			&widget.Button{Label: words.Text("profiles.cancel"), Class: "quiet", OnPress: r.OnCancel},
		),
	)
}

func warning(shown bool, message words.Message) app.UI {
	return widget.When(shown, func() app.UI { return app.P().Class("notice").Body(widget.Say(message)) })
}

func (r *removal) remove(app.Context) {
	r.waiting, r.refusal = true, nil
	r.Lab.Store.Remove(func(refusal error) {
		if r.waiting, r.refusal = false, refusal; refusal == nil {
			bridge.FocusInPlace(buttonID)
		}
		r.Lab.Changed()
	})
}
