package practical

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/document"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
)

// mostListed is how many unfinished tasks the last step spells out.
const mostListed = 3

// selfReview is the lines that a student ticks about their own work.
type selfReview struct {
	app.Compo
	Lab *lab.Lab
}

func (s *selfReview) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.Lab.Watch(ctx)
}

func (s *selfReview) Render() app.UI {
	ticked := work.Rubric.Get(s.Lab.Work())
	var lines []app.UI
	for _, criterion := range handin.Rubric {
		change := func(_ app.Context, event app.Event) {
			now := map[string]bool{}
			maps.Copy(now, work.Rubric.Get(s.Lab.Work()))
			now[criterion.ID] = event.Get("target").Get("checked").Truthy()
			work.Rubric.Set(s.Lab.Work(), now)
			s.Lab.Changed()
		}
		lines = append(lines, app.Label().Body(
			app.Input().Type("checkbox").DataSet("testid", "self-review-"+criterion.ID).
				Checked(ticked[criterion.ID]).OnChange(change),
			widget.Say(criterion.Text),
		))
	}
	return app.Div().Body(
		app.H2().Body(widget.T("document.self-review")),
		app.P().Class("muted").Body(widget.T("practical.self-review")),
		app.Div().Class("rubric").Body(lines...),
	)
}

// ending says what is still missing, and gives the ways out.
type ending struct {
	app.Compo
	Lab     *lab.Lab
	MovedTo bool

	filler handover.Filler
}

// OnMount fills the tables ahead, so that Send can follow its tap at once, and the browser's own Print has them.
func (e *ending) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.Lab.Watch(ctx)
	if e.MovedTo {
		e.filler.Fill(ctx, e.Lab, func(app.Context) {})
	}
}

func (e *ending) OnDismount() { e.filler.Stop() }

func (e *ending) Render() app.UI {
	l := e.Lab
	return app.Div().Body(
		e.missing(),
		&handover.Download{Lab: l, ID: "hand-in", TestID: "download-hand-in", Full: true, Send: true},
		&handover.Print{Lab: l},
		app.P().Class("muted small who-checks").Body(widget.Say(handin.WhoChecks)),
	)
}

func (e *ending) missing() app.UI {
	progress := handin.OwnProgress(e.Lab.Catalog, e.Lab.Work(), e.Lab.Store.Active().Name)
	box := app.Div().DataSet("testid", "missing").DataSet("count", len(progress.Missing()))
	elsewhere := slices.DeleteFunc(progress.ToDo(), func(task handin.Task) bool { return task.ID == handin.HandInStep })
	switch {
	case progress.Complete():
		return box.Class("notice good").Body(app.P().Body(widget.T("practical.nothing-missing")))
	case len(elsewhere) == 0:
		return box.Class("notice").Body(app.P().Body(widget.T("practical.only-name")))
	}
	var lines []app.UI
	for _, task := range elsewhere[:min(len(elsewhere), mostListed)] {
		lines = append(lines, app.Li().Body(document.Tick(false), app.Div().Body(
			widget.Link(e.Lab, task.Link, task.Title.String()),
			app.Div().Class("small").Body(widget.Say(checks.Sentences(task.Missing...))),
		)))
	}
	return box.Class("notice").Body(
		app.P().Body(app.Strong().Body(widget.T("practical.missing", "count", len(elsewhere)))),
		app.Ul().Class("checklist").Body(lines...),
		widget.When(len(elsewhere) > mostListed, func() app.UI {
			return app.P().Class("small").Body(widget.T("practical.more-missing", "count", len(elsewhere)-mostListed))
		}),
	)
}
