package submission

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/markdown"
	"retrylab/app/ui/widget"
)

// Document is the hand-in to read or print.
func Document(n notebookfile.Notebook, name string, tables work.Evidence, note string) app.UI {
	w, change := n.Work, work.Revision.Get(n.Work)
	var rubric []app.UI
	for _, criterion := range handin.Rubric {
		rubric = append(rubric, app.Li().Body(tick(work.Rubric.Get(w)[criterion.ID]), app.Span().Text(criterion.Text)))
	}
	var programs []app.UI
	for _, lesson := range n.Catalog.Outline {
		if code, prediction := work.Code(lesson.ID), work.Prediction(lesson.ID); code.Has(w) || prediction.Has(w) {
			programs = append(programs,
				app.H4().Textf("Lesson %d: %s", lesson.Number, lesson.Title),
				app.P().Class("prediction").Hidden(!prediction.Has(w)).Text("Prediction: "+prediction.Get(w)),
				program(code.Get(w)).Hidden(!code.Has(w)))
		}
	}
	return app.Div().Class("hand-in").DataSet("testid", "hand-in-document").Body(
		app.H2().Text("Retry Lab hand-in by "+cmp.Or(name, "a student with no name")),
		app.P().Class("muted").Text(note),
		app.H3().Text("Retry state table"),
		stateTable(w, tables),
		app.H3().Text("Test table"),
		app.P().Class("muted").Hidden(len(tables.Tests) > 0).Text("No cases."),
		table(handin.TestTable(tables.Tests), "test-table"),
		app.H3().Text("One revision"),
		widget.When(change.Lesson != "", func() app.UI {
			return app.P().Class("revision").Body(widget.Marked("Before: "+change.Before.Summary), app.Br(), widget.Marked("After: "+change.After.Summary))
		}),
		diff(change),
		writing(work.RevisionReason.Get(w)),
		app.H3().Text("Observations"),
		writing(work.Observations.Get(w)),
		app.H3().Text("One limitation of the simulation"),
		writing(work.Limitation.Get(w)),
		app.H3().Text("Reflection on an unknown result"),
		writing(work.Reflection.Get(w)),
		app.H3().Text("Self-review"),
		app.Ul().Class("checklist").Body(rubric...),
		app.H3().Hidden(len(programs) == 0).Text("Predictions and code"),
		app.Div().Body(programs...),
	)
}

func writing(text string) app.UI {
	if strings.TrimSpace(text) == "" {
		return app.P().Class("muted").Text("Not written.")
	}
	return app.Div().Body(&markdown.Text{Source: text, HeadingLevel: 4})
}

// Print opens the browser's print dialog.
func Print(app.Context) {
	// print blocks, so it must not be called from inside Go.
	app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window().Get("window")))
}
