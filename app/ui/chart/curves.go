// Package chart draws curves and bars as SVG. Every word and number is HTML
// beside the drawing, so it keeps its size on a narrow screen.
package chart

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// Series is one named curve.
type Series struct {
	Name  words.Message
	Note  words.Message // what the curve comes to, in a few words
	Own   bool          // the student's
	Curve sim.Curve
}

// Level is a dashed line across every panel.
type Level struct {
	Name  words.Message
	Value float64
}

// Period is a shaded stretch of time.
type Period struct {
	Name     words.Message
	From, To float64
}

// Curves gives each series a panel under its own name, all on the same scales,
// and has a table of the same numbers.
type Curves struct {
	app.Compo
	Title  words.Message // what the height measures
	Unit   Unit
	End    float64
	Series []Series
	Level  Level
	Period Period
	Hidden float64 // the share of time, at the end, that a play head has yet to reach

	tableOpen bool
}

// A panel is drawn on this grid, and stretched to fit.
const (
	gridWidth  = 1000
	gridHeight = 200
)

// Render implements app.Composer.
func (c *Curves) Render() app.UI {
	highest := c.Level.Value
	for _, series := range c.Series {
		for _, point := range series.Curve {
			highest = max(highest, point.Value)
		}
	}
	var panels []app.UI
	for _, series := range c.Series {
		panels = append(panels, c.panel(series, RoundUp(highest)))
	}
	return app.Figure().Class("chart").Body(
		app.FigCaption().Body(
			app.Strong().Text(c.Title.String()),
			key("chart-key-level", c.Level.Name),
			key("chart-key-period", c.Period.Name),
		),
		app.Div().Class("chart-panels").Body(panels...),
		app.Details().Body(
			app.Summary().Text(words.Text("chart.as-table")),
			app.If(c.tableOpen, c.table),
		).On("toggle", func(ctx app.Context, _ app.Event) { c.tableOpen = ctx.JSSrc().Get("open").Bool() }),
	)
}

func key(class string, name words.Message) app.UI {
	return app.Span().Class("chart-key", class).Hidden(name.Empty()).Text(name.String())
}

func (c *Curves) panel(series Series, top float64) app.UI {
	x := func(time float64) string { return strconv.Itoa(int(min(time/c.End, 1) * gridWidth)) }
	y := func(value float64) string { return strconv.Itoa(gridHeight - int(value/top*gridHeight+0.5)) }
	stretch := func(from, to float64) string { return "M" + x(from) + " 0H" + x(to) + "V200H" + x(from) + "z" }

	line := []byte("M0 200")
	for _, point := range series.Curve {
		line = append(line, "H"+x(point.Time)+"V"+y(point.Value)...)
	}
	var level, future string
	if !c.Level.Name.Empty() {
		level = "M0 " + y(c.Level.Value) + "H1000"
	}
	note := series.Note
	if now := c.End * (1 - c.Hidden); c.Hidden > 0 {
		future = stretch(now, c.End)
		note = words.New("chart.value-at", "value", Number(series.Curve.At(now), 0), "time", c.Unit.Of(now))
	}
	if last := len(series.Curve) - 1; last >= 0 {
		line = append(line, "H"+x(series.Curve[last].Time+c.End/200)...)
	}
	return app.Div().Class("chart-panel", ownClass(series.Own)).Body(
		app.P().Body(app.Strong().Text(series.Name.String()), app.Span().Text(note.String())),
		app.Div().Class("chart-y").Aria("hidden", "true").Body(
			app.Span().Text(Number(top, 0)), app.Span().Text("0"),
		),
		drawing("0 0 1000 200",
			words.Text("chart.described", "name", series.Name, "title", c.Title, "note", series.Note),
			path("chart-period", stretch(c.Period.From, c.Period.To)),
			path("chart-curve", string(line)+"V200"),
			path("chart-level", level),
			path("chart-future", future),
		),
		app.Div().Class("chart-x").Aria("hidden", "true").Body(
			app.Span().Text("0"), app.Span().Text(Number(c.End/2, 1)), app.Span().Text(c.Unit.Of(c.End).String()),
		),
	)
}

// table gives the highest value of each period, as a sample could miss a spike.
func (c *Curves) table() app.UI {
	head := []app.UI{app.Th().Scope("col").Text(c.Unit.heading().String())}
	for _, series := range c.Series {
		head = append(head, app.Th().Scope("col").Text(series.Name.String()))
	}
	var rows []app.UI
	for from, step := 0.0, RoundUp(c.End/20); from < c.End; from += step {
		cells := []app.UI{app.Th().Scope("row").Text(Number(from, 0) + "–" + Number(from+step, 0))}
		for _, series := range c.Series {
			highest := series.Curve.At(from)
			for _, point := range series.Curve {
				if point.Time >= from && point.Time < from+step {
					highest = max(highest, point.Value)
				}
			}
			cells = append(cells, app.Td().Text(Number(highest, 0)))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Div().Class("chart-table").Role("region").Aria("label", c.Title.String()).TabIndex(0).Body(
		app.Table().Body(
			app.Caption().Text(words.Text("chart.highest", "title", c.Title)),
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().Body(rows...),
		),
	)
}

func ownClass(own bool) string {
	if own {
		return "own"
	}
	return ""
}
