package figure

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/widget"
	"retrylab/checks/python"
	"retrylab/exercises/payments"
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

var ledger = &kind{
	title: words.New("ledger.title"),
	controls: []control{{label: words.New("figure.replies"), values: []string{
		`["timeout", 200]`, `["dropped", 504, 200]`, `["timeout"]`, `["refused", 503, 200]`,
		`["429 Retry-After: 5", 200]`, `[422]`,
	}}},
	calls: func(chosen []python.Value) [][]python.Value { return [][]python.Value{chosen} },
	draw:  drawLedgers,
}

// drawLedgers sets the reference beside the student's code or, until that has run, beside itself with no key.
func drawLedgers(f *figure, chosen []python.Value) app.UI {
	errand, _ := policy.ReadErrand(chosen) // Fit keeps every figure inside its contract.
	other := ledgerOf("keyless", words.New("ledger.no-key"), errand.Reference(""))
	var broken words.Message
	if call, ran := f.ownCall(chosen); ran {
		contract, _ := policy.For(f.Lesson.ID)
		_, broken = contract.Audit(chosen, call.Trace)
		visit, _ := errand.Follow(call.Trace) // The audit reports a damaged one.
		other = ledgerOf("own", words.New("figure.your-code"), visit)
	}
	return app.Div().Body(
		app.P().Class("muted small").Text(words.Text("figure.last-repeats")),
		app.Div().Class("ledgers").Body(
			ledgerOf("reference", words.New("figure.the-reference"), errand.Reference(errand.ID)), other,
		),
		app.P().Class("small").Body(widget.Say(broken)),
	)
}

func ledgerOf(whose string, title words.Message, visit policy.Visit) app.UI {
	var calls []app.UI
	for _, call := range visit.Calls {
		calls = append(calls, app.Li().DataSet("double", call.Effect == payments.ChargedAgain).Body(
			widget.Say(call.Message()),
		))
	}
	total := words.New("ledger.never")
	if charges := visit.Totals.Charges; charges == 1 {
		total = words.New("ledger.once")
	} else if charges > 1 {
		total = words.New("ledger.doubled", "count", charges)
	}
	return app.Div().Class("ledger").DataSet("testid", "ledger-"+whose).DataSet("doubles", visit.Totals.Doubles).Body(
		app.P().Class("ledger-title").Body(widget.Say(title)),
		app.Ol().Body(calls...),
		app.P().Body(widget.Say(visit.Ending())),
		app.P().Class("ledger-total").Body(widget.Say(total)),
	)
}
