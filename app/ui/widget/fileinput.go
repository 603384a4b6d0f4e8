package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// FileInput is a button that chooses files. It names no type, because phones
// grey out every file of a type that they do not know, such as .ipynb.
type FileInput struct {
	app.Compo
	Label    string
	Class    string
	TestID   string
	Multiple bool
	OnChoose func(app.Context, []bridge.Source)
}

// Render implements app.Composer.
func (f *FileInput) Render() app.UI {
	return app.Label().Class("button file-input", f.Class).Body(
		app.Span().Text(f.Label),
		app.Input().Type("file").Multiple(f.Multiple).DataSet("testid", f.TestID).OnChange(f.choose),
	)
}

func (f *FileInput) choose(ctx app.Context, event app.Event) {
	if files := bridge.ChosenSources(event.Get("target")); len(files) > 0 {
		f.OnChoose(ctx, files)
	}
}
