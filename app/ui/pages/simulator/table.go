package simulator

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

func (p *Page) table() app.UI {
	shown := p.run.shown
	columns := guides[shown.settings.Scenario].columns
	head := []app.UI{app.Th().Scope("col").Text(words.Text("simulator.strategy"))}
	for _, column := range columns {
		head = append(head, app.Th().Scope("col").Text(column.title.String()))
	}
	var rows []app.UI
	for _, result := range shown.results {
		rows = append(rows, resultRow(result, columns))
	}
	return app.Section().Class("results totals").Aria("busy", p.run.task.Running()).Body(
		app.H2().ID("results").Text(words.Text("simulator.results")),
		app.Table().Class("result-table").Aria("labelledby", "results").Body(
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().Body(rows...),
		),
		widget.When(shown.settings.Query() == shown.settings.Scenario.Defaults().Query(), func() app.UI {
			return app.P().Body(widget.Say(guides[shown.settings.Scenario].finding))
		}),
		&widget.Button{Label: words.Text("simulator.download"), TestID: "download-results", OnPress: func(app.Context) {
			name := "retrylab-" + shown.settings.Scenario.ID + ".csv"
			// Without this mark, Excel garbles accents.
			file := bytes.NewBufferString("\uFEFF")
			_ = csv.NewWriter(file).WriteAll(csvRows(shown.settings, shown.results)) // A bytes.Buffer never fails.
			bridge.Download(name, "text/csv;charset=utf-8", file.Bytes())
		}},
	)
}

func resultRow(result sim.Result, columns []column) app.UI {
	cells := []app.UI{app.Th().Scope("row").Text(result.Name.String())}
	for _, column := range columns {
		cells = append(cells, app.Td().DataSet("label", column.title.String()).Text(column.text(result)))
	}
	return app.Tr().DataSet("testid", "result-row").DataSet("strategy", result.ID).
		DataSet("calls", calls.plain(result)).DataSet("time", cmp.Or(recovery.plain(result), "Infinity")).
		Body(cells...)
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
		options = append(options, widget.Option{Value: result.ID, Label: result.Name.String()})
		if result.ID == l.strategy {
			chosen = result
		}
	}
	var rows []app.UI
	charged := 0
	for i, letter := range chosen.Letters {
		if charged += min(letter.Charges, 1); i < lettersPerPage+l.more {
			rows = append(rows, app.Tr().DataSet("testid", "dead-letter").Body(
				app.Th().Scope("row").Body(widget.Code("pay-"+strconv.Itoa(letter.Payment))),
				app.Td().Text(letter.Calls), app.Td().Text(letter.Charges),
			))
		}
	}
	redrives := l.Outcome.settings.Get(sim.LostReplyRedrives)
	return app.Section().Class("letters").Body(
		app.H2().Text(words.Text("letters.heading")),
		app.P().Text(words.Text("letters.about")),
		&widget.Select{ID: "queue", Label: words.Text("letters.whose"), Options: options, Value: chosen.ID,
			OnChoose: func(_ app.Context, id string) { l.strategy, l.more = id, 0 }},
		app.P().Role("status").DataSet("testid", "queue-summary").Body(widget.T("letters.summary",
			"queued", len(chosen.Letters), "charged", charged,
			"redrives", redrives, "most", sim.LostReplyRedrives.Max)),
		app.Table().Hidden(rows == nil).Body(
			app.THead().Body(app.Tr().Body(
				app.Th().Scope("col").Text(words.Text("letters.payment")),
				app.Th().Scope("col").Text(words.Text("simulator.calls")),
				app.Th().Scope("col").Text(words.Text("letters.charges")),
			)),
			app.TBody().Body(rows...),
		),
		app.Div().Class("row").Body(
			&widget.Button{Label: words.Text("letters.redrive"), TestID: "redrive",
				Disabled: rows == nil || redrives == sim.LostReplyRedrives.Max,
				OnPress:  func(app.Context) { l.OnRedrive(sim.LostReplyRedrives, strconv.Itoa(redrives+1)) }},
			&widget.Button{Label: words.Text("letters.more"), Class: "quiet",
				Hidden:  len(rows) == len(chosen.Letters),
				OnPress: func(app.Context) { l.more += 5 * lettersPerPage }},
		),
	)
}
