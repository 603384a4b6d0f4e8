package notebook

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// cellView is one cell. Its exported fields are all that it shows, so that in a
// long notebook only the cells that changed are redrawn.
type cellView struct {
	app.Compo
	ID, Kind         string
	Index, Turn      int
	Source, Output   string
	Last, Full       bool
	Editing, Waiting bool
	Stopped          bool
	Run              func(code string, onFix func(app.Context, string)) app.UI // set for the cell that ran last

	sheet *sheet
}

func (c *cellView) CompoID() string { return c.ID + "/" + c.Kind }

func (c *cellView) cell() notebookfile.Cell {
	return book(c.sheet.Lab).Cell(work.Cell{ID: c.ID, Kind: c.Kind})
}

func (c *cellView) number() int { return c.Index + 1 }

func cellID(index int) string { return fmt.Sprint("cell-", index+1) }

func (c *cellView) Render() app.UI {
	cell := c.cell()
	body, kind := c.text, words.Text("cell.text")
	if c.Kind == work.CodeCell {
		body, kind = c.code, words.Text("cell.code")
	}
	view := app.Div().ID(cellID(c.Index)).Class("cell", "cell-"+c.Kind).TabIndex(-1)
	return view.DataSet("testid", "cell").DataSet("cell", c.ID).Body(
		app.Div().Class("cell-head").Body(app.Span().Class("cell-title").Text(cmp.Or(cell.Title, kind)), c.tools()),
		body(cell),
	)
}

func (c *cellView) tools() app.UI {
	s := c.sheet
	tool := func(sign, name, testID string, disabled bool, press func(app.Context)) app.UI {
		return &widget.Button{
			Label: sign, Name: name, Class: "quiet", TestID: testID, Disabled: disabled, OnPress: press,
		}
	}
	move := func(by int, testID string) func(app.Context) {
		return func(app.Context) {
			book(s.Lab).Move(c.ID, by)
			s.focus(c.Index+by, "[data-testid="+testID+"]")
		}
	}
	add := func(app.Context) { s.add(c.Index+1, work.CodeCell) }
	return app.Div().Class("cell-tools").Body(
		tool("↑", words.Text("cell.up", "number", c.number()), "move-up", c.Index == 0, move(-1, "move-up")),
		tool("↓", words.Text("cell.down", "number", c.number()), "move-down", c.Last, move(1, "move-down")),
		tool("+", words.Text("cell.add", "number", c.number()), "add-cell", c.Full, add),
		tool("✕", words.Text("cell.delete", "number", c.number()), "delete-cell", false, c.remove),
	)
}

// remove leaves the page where it is, with the focus on the cell that takes this one's place.
func (c *cellView) remove(app.Context) {
	s, n, next := c.sheet, book(c.sheet.Lab), c.Index
	if c.Last {
		next--
	}
	n.Pin()
	s.Lab.Store.Undoable(words.New("cell.deleted"), func() { n.Delete(c.ID) })
	s.afterDrawing(func() { bridge.FocusInPlace(cellID(next)) })
}

func (c *cellView) typed(_ app.Context, source string) {
	c.Source = source
	book(c.sheet.Lab).SetSource(c.cell(), source)
	c.sheet.pause.Typed(c.sheet.Lab)
}

func (c *cellView) turnInto(cell notebookfile.Cell, label, kind string) app.UI {
	turn := func(app.Context) {
		book(c.sheet.Lab).SetKind(c.ID, kind)
		c.sheet.editing = c.ID
		c.sheet.focus(c.Index, inputs)
	}
	return &widget.Button{Label: label, Class: "quiet", TestID: "change-kind", Hidden: cell.Linked(), OnPress: turn}
}
