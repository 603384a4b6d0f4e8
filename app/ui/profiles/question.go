package profiles

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const questionID = "import-question"

// question asks where a file is to go, and says exactly what it would replace.
type question struct {
	app.Compo
	Lab      *lab.Lab
	File     store.File
	Asked    store.Receipt
	OnAnswer func(store.Receipt) // with no Outcome if the import is called off

	name    string
	refusal error // why name was not taken
}

func (q *question) OnMount(ctx app.Context) { widget.Focus(ctx, questionID) }

func (q *question) Render() app.UI {
	owner := q.Asked.Profile.Shown()
	opening := words.New("import.has-work", "name", owner)
	if q.File.Name == "" {
		opening = words.New("import.nameless")
	}
	effect, accept := words.New("import.adds", "name", owner), words.Text("import.add", "name", owner)
	if len(q.Asked.Replaced) > 0 {
		effect, accept = words.New("import.replaces", "name", owner), words.Text("import.replace")
	}
	return app.Div().ID(questionID).Class("notice").TabIndex(-1).DataSet("testid", "import-question").Body(
		app.P().Body(widget.Say(opening)),
		widget.When(q.Asked.Again, func() app.UI {
			return app.P().Class("refusal").Body(widget.T("import.asks-again"))
		}),
		app.P().Body(widget.Say(effect)),
		widget.When(len(q.Asked.Replaced) > 0, q.replaced),
		app.Div().Class("row").Body(
			&widget.Button{Label: accept, TestID: "import-accept", OnPress: func(app.Context) {
				q.OnAnswer(q.Lab.Store.Accept(q.File, q.Asked))
			}},
			&widget.Button{Label: words.Text("profiles.cancel"), Class: "quiet", OnPress: func(app.Context) {
				q.OnAnswer(store.Receipt{})
			}},
		),
		app.P().Body(widget.T("import.or-apart")),
		app.Div().Class("row ask").Body(
			&widget.Field{
				ID: "import-name", Label: words.Text("import.new-name"), Value: q.name, OnEnter: q.openApart,
				Fault:   faultID("import-name", q.refusal),
				OnInput: func(_ app.Context, name string) { q.name, q.refusal = name, nil },
			},
			&widget.Button{Label: words.Text("profiles.add"), TestID: "import-apart", OnPress: q.openApart},
		),
		fault("import-name", q.refusal),
	)
}

func (q *question) replaced() app.UI {
	var names []words.Message
	for _, key := range q.Asked.Replaced {
		if name := fieldName(q.Lab, key); !slices.ContainsFunc(names, name.Equal) {
			names = append(names, name)
		}
	}
	return bullets(names)
}

func (q *question) openApart(app.Context) {
	receipt := q.Lab.Store.ReceiveApart(q.File, q.name)
	if q.refusal = receipt.Err; q.refusal == nil {
		q.OnAnswer(receipt)
	}
}
