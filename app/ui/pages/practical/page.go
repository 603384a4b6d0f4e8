// Package practical is the guided practical: the experiment and the hand-in, one step at a time.
// It shows the same saved work as lesson 3 and the notebook.
package practical

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/document"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const stepParameter = "step="

// Page is the practical. Its address names the step, so that Back and links work.
type Page struct {
	app.Compo
	Lab *lab.Lab

	shown bool // a step has been on screen, so any other is one that the student moved to
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.Lab.Watch(ctx)
	ctx.Defer(func(app.Context) { p.shown = true })
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	steps := stepsOf(p.Lab)
	at := current(steps, addressed(p.Lab.Route.Query), work.PracticalStep.Get(p.Lab.Work()))
	here, last := steps[at], at == len(steps)-1
	class := "practical"
	if last {
		class += " screen-only"
	}
	return app.Article().Body(
		app.Div().Class(class).Body(
			&outline{Lab: p.Lab, Steps: steps, At: at},
			app.Section().Class("step").DataSet("testid", "practical-step").
				DataSet("step", here.ID).DataSet("state", stateOf(here)).Body(
				app.H1().Body(widget.Say(here.Title)),
				&step{Lab: p.Lab, ID: here.ID, Addressed: addressed(p.Lab.Route.Query) == here.ID, MovedTo: p.shown},
				app.Div().Class("step-status").Role("status").DataSet("testid", "step-status").Body(status(here)),
				p.neighbours(steps, at),
			),
		),
		widget.When(last, func() app.UI { return &handover.Sheet{Lab: p.Lab} }),
	)
}

// stepsOf adds to the last step what only the student's own device can know: whether their file is up to date.
func stepsOf(l *lab.Lab) []handin.Task {
	name := l.Store.Active().Name
	steps := handin.OwnProgress(l.Catalog, l.Work(), name).Steps
	if last := &steps[len(steps)-1]; !work.Downloaded(l.Work(), name) {
		last.Missing = append(last.Missing, words.New("practical.need-download"))
	}
	return steps
}

func addressed(query string) string {
	for parameter := range strings.SplitSeq(query, "&") {
		if id, ok := strings.CutPrefix(parameter, stepParameter); ok {
			return id
		}
	}
	return ""
}

// current is the step in the address, or else the one that was left open, or else the first to do.
func current(steps []handin.Task, addressed, leftOpen string) int {
	for _, id := range []string{addressed, leftOpen} {
		if at := slices.IndexFunc(steps, func(step handin.Task) bool { return step.ID == id }); at >= 0 {
			return at
		}
	}
	return max(0, slices.IndexFunc(steps, func(step handin.Task) bool { return !step.Done() }))
}

func stateOf(step handin.Task) string {
	if step.Done() {
		return "done"
	}
	return "todo"
}

func status(step handin.Task) app.UI {
	if step.Done() {
		return app.P().Body(widget.T("practical.step-done"))
	}
	var lines []app.UI
	for _, instruction := range step.Missing {
		lines = append(lines, app.Li().Body(document.Tick(false), widget.Say(instruction)))
	}
	return app.Ul().Class("checklist").Body(lines...)
}

func (p *Page) neighbours(steps []handin.Task, at int) app.UI {
	next := widget.Link(p.Lab, "index.html", words.Text("practical.finish"))
	if at+1 < len(steps) {
		next = widget.Link(p.Lab, steps[at+1].Link, words.Text("practical.next", "title", steps[at+1].Title))
	}
	class := "button"
	if steps[at].Done() {
		class += " primary"
	}
	return app.Nav().Class("neighbours").Aria("label", words.Text("practical.neighbours")).Body(
		widget.When(at > 0, func() app.UI {
			return widget.Link(p.Lab, steps[at-1].Link, words.Text("practical.back")).
				Class("button quiet").DataSet("testid", "previous-step")
		}),
		next.Class(class).DataSet("testid", "next-step"),
	)
}

// step is mounted afresh for each step, and keeps the student's place.
type step struct {
	app.Compo
	Lab       *lab.Lab
	ID        string
	Addressed bool
	MovedTo   bool
}

func (s *step) CompoID() string { return s.ID }

func (s *step) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.OnUpdate(ctx)
	if s.ID != cmp.Or(work.PracticalStep.Get(s.Lab.Work()), handin.SimulateStep) {
		work.PracticalStep.Set(s.Lab.Work(), s.ID)
	}
}

// OnUpdate puts the step in an address that names none, or Back would lead to the latest step instead.
func (s *step) OnUpdate(app.Context) {
	if app.IsClient && !s.Addressed {
		s.Lab.ReplaceQuery(stepParameter + s.ID)
	}
}

func (s *step) Render() app.UI { return app.Div().Body(s.body()...) }
