package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
)

// content is mounted afresh for each page and each profile, so that one
// student's results and undo history never show for the next.
type content struct {
	app.Compo
	Lab     *lab.Lab
	Page    string
	Profile string
}

func (c *content) CompoID() string { return c.Page + "/" + c.Profile }

func (c *content) Render() app.UI { return find(c.Lab, c.Page).view(c.Lab) }

// onChange shows nothing. It calls do when it is mounted, and whenever it is given other values.
type onChange struct {
	app.Compo
	Of []string
	do func()
}

func (o *onChange) OnMount(ctx app.Context) { ctx.Defer(func(app.Context) { o.do() }) }

func (o *onChange) OnUpdate(app.Context) { o.do() }

func (o *onChange) Render() app.UI { return app.Text("") }
