package simulator

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/spreadsheet"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
)

func (p *Page) table() app.UI {
	shown := p.run.shown
	columns := guides[shown.settings.Scenario].columns
	head := []app.UI{app.Th().Scope("col").Text("Strategy")}
	for _, column := range columns {
		head = append(head, app.Th().Scope("col").Text(column.title))
	}
	var rows []app.UI
	for _, result := range shown.results {
		rows = append(rows, resultRow(result, columns))
	}
	return app.Section().Class("results totals").Aria("busy", p.run.task.Running()).Body(
		app.H2().ID("results").Text("Results"),
		app.Table().Class("result-table").Aria("labelledby", "results").Body(
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().Body(rows...),
		),
		&widget.Button{Label: "Download as CSV", TestID: "download-results", OnPress: func(app.Context) {
			name := "retrylab-" + shown.settings.Scenario.ID + ".csv"
			bridge.Download(name, spreadsheet.MediaType, spreadsheet.CSV(csvRows(shown.settings, shown.results)))
		}},
	)
}

func resultRow(result sim.Result, columns []column) app.UI {
	cells := []app.UI{app.Th().Scope("row").Text(result.Name)}
	for _, column := range columns {
		cells = append(cells, app.Td().DataSet("label", column.title).Text(column.text(result)))
	}
	return app.Tr().DataSet("testid", "result-row").DataSet("strategy", result.ID).
		DataSet("calls", calls.plain(result)).DataSet("time", cmp.Or(recovery.plain(result), "Infinity")).Body(cells...)
}

const lettersPerPage = 10

// letters is the dead-letter queue of one strategy.
type letters struct {
	app.Compo
	Outcome   *outcome
	OnRedrive func(setting sim.Setting, text string)

	strategy string
	more     int
}

func (l *letters) Render() app.UI {
	chosen := l.Outcome.results[0]
	var options []widget.Option
	for _, result := range l.Outcome.results {
		options = append(options, widget.Option{Value: result.ID, Label: result.Name})
		if result.ID == l.strategy {
			chosen = result
		}
	}
	var rows []app.UI
	charged := 0
	for i, letter := range chosen.Letters {
		if charged += min(letter.Charges, 1); i < lettersPerPage+l.more {
			rows = append(rows, app.Tr().DataSet("testid", "dead-letter").Body(
				app.Th().Scope("row").Textf("pay-%d", letter.Payment), app.Td().Text(letter.Calls), app.Td().Text(letter.Charges),
			))
		}
	}
	redrives := l.Outcome.settings.Get(sim.LostReplyRedrives)
	return app.Section().Class("letters").Body(
		app.H2().Text("The dead-letter queue"),
		app.P().Text("These payments timed out on every call. Look before you send them again: the bank may have charged them already. "+
			"A redrive sends each queue again, with the same strategy."),
		&widget.Select{ID: "queue", Label: "Queue of", Options: options, Value: chosen.ID,
			OnChoose: func(_ app.Context, id string) { l.strategy, l.more = id, 0 }},
		app.P().Role("status").DataSet("testid", "queue-summary").Textf(
			"In the queue: %d. Already charged: %d. Redrives so far: %d of %d.", len(chosen.Letters), charged, redrives, sim.LostReplyRedrives.Max),
		app.Table().Hidden(rows == nil).Body(
			app.THead().Body(app.Tr().Body(
				app.Th().Scope("col").Text("Payment"), app.Th().Scope("col").Text("Calls"), app.Th().Scope("col").Text("Times charged"),
			)),
			app.TBody().Body(rows...),
		),
		app.Div().Class("row").Body(
			&widget.Button{Label: "Redrive", TestID: "redrive", Disabled: rows == nil || redrives == sim.LostReplyRedrives.Max,
				OnPress: func(app.Context) { l.OnRedrive(sim.LostReplyRedrives, strconv.Itoa(redrives+1)) }},
			&widget.Button{Label: "Show more", Class: "quiet", Hidden: len(rows) == len(chosen.Letters),
				OnPress: func(app.Context) { l.more += 5 * lettersPerPage }},
		),
	)
}
