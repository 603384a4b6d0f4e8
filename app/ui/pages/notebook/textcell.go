package notebook

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

func (c *cellView) text(cell notebookfile.Cell) app.UI {
	if c.Editing || cell.Linked() {
		return c.textBox(cell)
	}
	shown := app.UI(&widget.Markdown{Source: c.Source, HeadingLevel: 3})
	if c.Kind == work.RawCell {
		shown = widget.Pre().Text(c.Source)
	}
	return app.Div().Class("shown").Body(shown, &widget.Button{
		Label: words.Text("cell.edit"), Name: words.Text("cell.edit-name", "number", c.number()),
		Class: "quiet", TestID: "edit-cell",
		OnPress: func(app.Context) {
			c.sheet.editing = c.ID
			c.sheet.focus(c.Index, inputs)
		},
	})
}

func (c *cellView) textBox(cell notebookfile.Cell) app.UI {
	finish := func(next int) {
		c.sheet.editing = ""
		c.sheet.focus(c.Index+next, inputs)
	}
	shiftEnter := func(ctx app.Context, event app.Event) {
		ctx.PreventUpdate()
		if event.Get("key").String() == "Enter" && event.Get("shiftKey").Truthy() {
			event.PreventDefault()
			finish(1)
		}
	}
	return app.Section().OnKeyDown(shiftEnter).Body(
		&widget.Field{
			ID: fmt.Sprint("cell-text-", c.number()), Value: c.Source, Rows: 3, OnInput: c.typed,
			Label: cmp.Or(cell.Title, words.Text("cell.text-name", "number", c.number())),
			Limit: book(c.sheet.Lab).Room(cell),
		},
		app.Div().Class("row").Hidden(cell.Linked()).Body(
			&widget.Button{
				Label: words.Text("cell.finish"), TestID: "finish-cell", OnPress: func(app.Context) { finish(0) },
			},
			c.turnInto(cell, words.Text("cell.make-code"), work.CodeCell),
		),
	)
}
