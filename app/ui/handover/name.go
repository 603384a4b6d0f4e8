package handover

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// NameField renames the active profile.
type NameField struct {
	app.Compo
	Lab   *lab.Lab
	ID    string
	Label string

	typed string // with the spaces that the saved name leaves out
}

// OnMount implements app.Mounter.
func (f *NameField) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.Lab.Watch(ctx)
}

// Render implements app.Composer.
func (f *NameField) Render() app.UI {
	if name := f.Lab.Store.Active().Name; name != store.CleanName(f.typed) {
		f.typed = name
	}
	return app.Div().Body(&widget.Field{ID: f.ID, Label: f.Label, Value: f.typed, OnInput: func(_ app.Context, name string) {
		f.typed = name
		f.Lab.Store.Rename(name)
	}})
}
