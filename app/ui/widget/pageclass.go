package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// PageClass gives the whole document a class for as long as it is drawn. The oldest browsers have no :has().
type PageClass struct {
	app.Compo
	Name string
}

// OnMount implements app.Mounter.
func (c *PageClass) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	c.set(true)
}

// OnDismount implements app.Dismounter.
func (c *PageClass) OnDismount() { c.set(false) }

func (c *PageClass) set(on bool) {
	if app.IsClient {
		app.Window().Get("document").Get("documentElement").Get("classList").Call("toggle", c.Name, on)
	}
}

// Render implements app.Composer.
func (c *PageClass) Render() app.UI { return app.Span().Hidden(true) }
