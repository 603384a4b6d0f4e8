package notebook

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// eagerCells is how many cells are drawn in full from the start. A notebook may have hundreds.
const eagerCells = 15

// sleeper is a cell as plain text, until it comes near the screen or is needed.
type sleeper struct {
	app.Compo
	ID     string
	Index  int
	Source string

	sheet *sheet
}

func (s *sleeper) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	bridge.WatchNearness(s.JSValue())
}

// OnUpdate covers a sleeper that is near already, and has come to stand for another cell.
func (s *sleeper) OnUpdate(app.Context) { bridge.WatchNearness(s.JSValue()) }

func (s *sleeper) Render() app.UI {
	wake := func(app.Context, app.Event) { s.sheet.awake[s.ID] = true }
	return app.Div().ID(cellID(s.Index)).Class("cell asleep").DataSet("testid", "cell").DataSet("cell", s.ID).
		Attr("translate", "no").On("near", wake).Text(s.Source)
}
