package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// choice is a button that stays pressed, with the key that presses it.
type choice struct {
	app.Compo
	Label   string
	Name    string // the accessible name, if Label is not enough
	Hint    string
	Key     string
	Chosen  bool
	TestID  string
	OnPress func()
}

func (c *choice) Render() app.UI {
	return app.Button().Type("button").Class("button choice").DataSet("testid", c.TestID).
		Aria("label", c.Name).Aria("pressed", strconv.FormatBool(c.Chosen)).
		OnClick(func(app.Context, app.Event) { c.OnPress() }).
		Body(
			app.Kbd().Hidden(c.Key == "").Aria("hidden", "true").Text(c.Key),
			app.Bdi().Text(c.Label),
			app.Small().Hidden(c.Hint == "").Text(c.Hint),
		)
}
