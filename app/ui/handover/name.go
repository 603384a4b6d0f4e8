package handover

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// NameField renames the active profile as it is typed in. While
// it holds a blank name, or another profile's, the earlier name stands.
type NameField struct {
	app.Compo
	Lab   *lab.Lab
	ID    string
	Label string

	typed   string // with the spaces that the saved name leaves out
	earlier string // the name before this spell of typing
	refusal error
}

// OnMount implements app.Mounter.
func (f *NameField) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.Lab.Watch(ctx)
}

// Render implements app.Composer.
func (f *NameField) Render() app.UI {
	expected := store.CleanName(f.typed)
	if f.refusal != nil {
		expected = f.earlier
	}
	if name := f.Lab.Store.Active().Name; name != expected { // It was changed somewhere else.
		f.typed, f.earlier, f.refusal = name, name, nil
	}
	field := &widget.Field{ID: f.ID, Label: f.Label, Value: f.typed, OnInput: f.input, OnLeave: f.leave}
	return app.Div().Body(field, widget.When(f.refused(), func() app.UI {
		field.Fault = f.ID + "-fault"
		return app.P().ID(field.Fault).Class("refusal").Role("alert").Text(f.refusal.Error())
	}))
}

// refused is false for an empty box that never had a name.
func (f *NameField) refused() bool { return f.refusal != nil && f.typed+f.earlier != "" }

func (f *NameField) input(_ app.Context, name string) {
	f.typed, f.refusal = name, f.Lab.Store.Rename(name, f.earlier)
}

func (f *NameField) leave(app.Context) { f.earlier = f.Lab.Store.Active().Name }
