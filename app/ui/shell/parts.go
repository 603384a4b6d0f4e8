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

// inLanguage is mounted afresh for each language, so that nothing inside it keeps the last one's words.
type inLanguage struct {
	app.Compo
	Language string
	View     func() app.UI // Functions always differ, so it is redrawn with its parent.
}

func (p *inLanguage) CompoID() string { return p.Language }

func (p *inLanguage) Render() app.UI { return p.View() }

// onChange shows nothing. It calls do when it is mounted, and whenever it is given other values.
type onChange struct {
	app.Compo
	Of []string
	do func()
}

func (o *onChange) OnMount(ctx app.Context) { ctx.Defer(func(app.Context) { o.do() }) }

func (o *onChange) OnUpdate(app.Context) { o.do() }

func (o *onChange) Render() app.UI { return app.Text("") }
