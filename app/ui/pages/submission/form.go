package submission

import (
	"context"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/profiles"
	"retrylab/app/ui/widget"
)

// Form is the hand-in as the student fills it in.
type Form struct {
	app.Compo
	Lab *lab.Lab

	ctx     app.Context
	filling widget.Task
	pause   Pause
}

// OnMount implements app.Mounter.
func (f *Form) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.ctx = ctx
	f.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (f *Form) OnDismount() { f.filling.Stop() }

// Render implements app.Composer.
func (f *Form) Render() app.UI {
	w := f.Lab.Work()
	tables := work.Tables.Get(w)
	var owners []app.UI
	for _, state := range handin.Escalations {
		owners = append(owners, f.field(work.Owner(state), "Who owns a job in “"+state+"”, and what do they do?", 0))
	}
	return app.Section().ID("hand-in").Class("hand-in").Body(
		app.H2().Text("The hand-in"),
		app.P().Text(handin.WhoChecks),
		&profiles.NameField{Lab: f.Lab, ID: "hand-in-name", Label: "Your name"},

		app.H3().Text("Retry state table"),
		app.P().Text("The states, waits and limit come from running your own functions from lessons 1 and 3. You add the owners."),
		f.fillButton(),
		stateTable(w, tables),
		app.Div().Body(owners...),

		app.H3().Text("Test table"),
		app.P().Hidden(len(tables.Tests) > 0).Text("Add your own cases to a lesson, then fill in the tables. They will show here."),
		table(handin.TestTable(tables.Tests), "test-table"),

		app.H3().Text("One revision"),
		revisionPicker(f.Lab),
		f.field(work.RevisionReason, "What was wrong, and why did you change it this way?", 3),

		app.H3().Text("Reflection"),
		f.field(work.Reflection, "A call times out, and you do not know if it worked. How would you find out, before you try again?", 5),

		app.H3().Text("Review your own work"),
		f.rubric(),

		app.H3().Text("What is missing"),
		f.checklist(),
		&Export{Lab: f.Lab, TestID: "download-hand-in"},
	)
}

func (f *Form) field(field work.Field[string], label string, rows int) app.UI {
	return &widget.Field{
		ID: "hand-in-" + strings.NewReplacer("/", "-", " ", "-").Replace(field.Key()), Label: label, Rows: rows, Value: field.Get(f.Lab.Work()),
		OnInput: func(ctx app.Context, text string) {
			ctx.PreventUpdate()
			field.Set(f.Lab.Work(), text)
			f.pause.Typed(f.Lab)
		},
	}
}

func (f *Form) fillButton() app.UI {
	w, note := f.Lab.Work(), ""
	if handin.Fresh(w) {
		note = "The tables are up to date."
	} else if work.Tables.Has(w) {
		note = "Your code or cases have changed since."
	}
	return app.Div().Body(
		app.Div().Class("row").Body(
			&widget.Button{Label: "Fill in the tables", TestID: "fill-tables", OnPress: f.fill},
			&widget.Button{Label: "Stop", Class: "late", Hidden: !f.filling.Running(), OnPress: func(app.Context) { f.filling.Stop() }},
			app.Span().Class("muted small").Role("status").Text(note),
		),
		f.filling.Status(f.Lab.Python, "Running your code…"),
	)
}

func (f *Form) fill(app.Context) {
	w := f.Lab.Work()
	widget.Start(f.ctx, &f.filling, func(ctx context.Context) (work.Evidence, error) {
		return handin.Gather(ctx, f.Lab.Python, f.Lab.Judge, w)
	}, func(_ app.Context, tables work.Evidence) {
		work.Tables.Set(w, tables)
		f.Lab.Changed()
	})
}

func (f *Form) rubric() app.UI {
	ticked := work.Rubric.Get(f.Lab.Work())
	var lines []app.UI
	for _, criterion := range handin.Rubric {
		change := func(_ app.Context, event app.Event) {
			now := work.Rubric.Get(f.Lab.Work())
			if now == nil {
				now = map[string]bool{}
			}
			now[criterion.ID] = event.Get("target").Get("checked").Truthy()
			work.Rubric.Set(f.Lab.Work(), now)
			f.Lab.Changed()
		}
		lines = append(lines, app.Label().Body(
			app.Input().Type("checkbox").Checked(ticked[criterion.ID]).OnChange(change),
			app.Span().Text(criterion.Text),
		))
	}
	return app.Div().Class("rubric").Body(lines...)
}

func (f *Form) checklist() app.UI {
	var lines []app.UI
	for _, step := range handin.Checklist(f.Lab.Work(), f.Lab.Store.Active().Name) {
		lines = append(lines, app.Li().Body(tick(step.Done()), app.Div().Body(
			app.Span().Text(step.Title),
			app.Div().Class("muted small missing").Hidden(step.Done()).Text(strings.Join(step.Missing, ". ")+"."),
		)))
	}
	return app.Ul().Class("checklist").DataSet("testid", "checklist").Body(lines...)
}
