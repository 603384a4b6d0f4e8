package widget

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
)

const laterDelay = time.Second

// Later keeps a part's prerendered HTML until it scrolls into view or a moment
// has passed, so that start-up is spent on the editor. If the page was not
// prerendered, or the student is already part way down, it shows view at once.
func Later(l *lab.Lab, name string, view app.UI) app.UI {
	return &later{name: name, view: view, anchored: l.Route.Anchor != ""}
}

type later struct {
	app.Compo
	name        string
	view        app.UI
	anchored    bool
	prerendered app.Value // nil once view is shown
}

// OnInit runs while the prerendered page is still in the document.
func (l *later) OnInit() {
	if app.IsServer || l.anchored {
		return
	}
	found := app.Window().Get("document").Call("querySelector", "[data-prerendered] [data-part="+l.name+"]")
	if found.Truthy() && app.Window().Get("scrollY").Int() == 0 {
		l.prerendered = found
	}
}

func (l *later) Render() app.UI {
	if l.prerendered != nil {
		return app.Div().DataSet("waiting", l.name)
	}
	return app.Section().DataSet("part", l.name).Body(l.view) // Another tag, so that go-app replaces the whole.
}

func (l *later) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	if l.prerendered == nil {
		return
	}
	l.JSValue().Call("append", l.prerendered)
	wake := func(app.Context) { l.prerendered = nil }
	seen := app.FuncOf(func(_ app.Value, args []app.Value) any {
		if args[0].Index(0).Get("isIntersecting").Truthy() {
			ctx.Dispatch(wake)
		}
		return nil
	})
	observer := app.Window().Get("IntersectionObserver").New(seen)
	observer.Call("observe", l.prerendered)
	time.AfterFunc(laterDelay, func() {
		observer.Call("disconnect")
		seen.Release()
		ctx.Dispatch(wake)
	})
}
