package exercise

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// puzzle offers the solution's lines, shuffled and without their indentation.
// The real check judges the result, since more than one may be right.
type puzzle struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson

	use func(code string)
	ctx app.Context // outlives the button that was pressed
	*arrangement
}

func (p *puzzle) OnInit() {
	if p.arrangement = lab.Kept[arrangement](p.Lab, "puzzle/"+p.Lesson.ID); len(p.loose)+len(p.placed) == 0 {
		*p.arrangement = scatter(p.Lesson.Exercise.Solution.Source)
	}
}

func (p *puzzle) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx = ctx
}

func (p *puzzle) Render() app.UI {
	return app.Div().Class("puzzle").DataSet("testid", "puzzle").Body(
		paragraph("", words.New("puzzle.task")),
		labelled(words.New("puzzle.placed"), len(p.placed) > 0, app.Div().Body(p.placedLines(), p.tools())),
		labelled(words.New("puzzle.loose"), len(p.loose) > 0, p.looseLines()),
		&widget.Button{
			ID: "puzzle-use", Label: words.Text("puzzle.use"), Class: "primary", Hidden: len(p.loose) > 0,
			OnPress: func(app.Context) { p.use(p.program()) },
		},
	)
}

func (p *puzzle) placedLines() app.UI {
	items := make([]app.UI, len(p.placed))
	for i, placed := range p.placed {
		choose := func(app.Context, app.Event) { p.chosen = min(i, len(p.placed)-1) }
		items[i] = app.Li().Body(app.Button().Type("button").Class("button").
			Aria("label", words.Text("puzzle.line", "line", placed.text, "level", placed.depth)).
			Aria("pressed", i == p.chosen).OnClick(choose, app.EventScope(i)).Body(widget.CodeLine("", placed.line())))
	}
	return app.Ol().Class("placed").Dir("ltr").Body(items...)
}

func (p *puzzle) tools() app.UI {
	indent := func(by int) func(app.Context) { return func(app.Context) { p.indent(by) } }
	return app.Div().Class("row").Dir("ltr").Body(
		&widget.Button{Label: "⇤", Name: words.Text("key.outdent"), TestID: "outdent", OnPress: indent(-1)},
		&widget.Button{Label: "⇥", Name: words.Text("key.indent"), TestID: "indent", OnPress: indent(1)},
		&widget.Button{Label: words.Text("puzzle.take-back"), TestID: "take-back", OnPress: func(app.Context) {
			if p.takeBack(); len(p.placed) == 0 {
				p.focus(looseID(0))
			}
		}},
	)
}

func (p *puzzle) looseLines() app.UI {
	items := make([]app.UI, len(p.loose))
	for i, loose := range p.loose {
		items[i] = app.Li().Body(&widget.Button{
			ID: looseID(i), Key: fmt.Sprint(loose.id), Label: loose.text,
			Name: words.Text("puzzle.place", "line", loose.text),
			OnPress: func(app.Context) {
				if p.place(loose.id); len(p.loose) == 0 {
					p.focus("puzzle-use")
				} else {
					p.focus(looseID(min(i, len(p.loose)-1)))
				}
			},
		})
	}
	return app.Ol().Class("loose").Dir("ltr").Attr("translate", "no").Body(items...)
}

func looseID(index int) string { return fmt.Sprint("loose-", index) }

func (p *puzzle) focus(id string) {
	p.ctx.Defer(func(app.Context) { bridge.FocusInPlace(id) })
}
