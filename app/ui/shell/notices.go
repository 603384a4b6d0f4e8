package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
)

// NoticesFile is the large file that holds the notices, as HTML. Only this page loads it before it is stored.
const NoticesFile = "notices.html"

// NoticesID is the element that they go into. The build fills it in the page that a host serves.
const NoticesID = "licences"

// notices shows the licences of what the lab is made from.
type notices struct {
	app.Compo
	html string
}

func (n *notices) OnMount(ctx app.Context) {
	go func() {
		if html, err := bridge.Load(NoticesFile); err == nil { // Otherwise the status line says why.
			ctx.Dispatch(func(app.Context) { n.html = string(html) })
		}
	}()
}

func (n *notices) Render() app.UI {
	return app.Article().Class("narrow").Body(
		app.H1().Body(widget.T("notices.title")),
		app.P().Body(widget.T("notices.intro")),
		app.Div().ID(NoticesID).Lang("en").Dir("ltr").Attr("translate", "no").Body(
			widget.When(n.html != "", func() app.UI { return app.Raw(n.html) }),
		),
	)
}
