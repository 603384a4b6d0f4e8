package exercise

import (
	"context"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// OwnCases are the student's test cases, and the bug hunt that they go on.
type OwnCases struct {
	app.Compo
	Lab      *lab.Lab
	Lesson   *exercises.Lesson
	Embedded bool // the page gives it a heading, and room for one open case

	ctx     app.Context
	task    widget.Task
	stepper stepper
	repair  Repair
	trial   *trial
	open    string // the ID of the case that is unfolded, when Embedded
	typing  string // the ID of the field in use, which is not faulted half way
}

// CompoID implements app.DismountEnforcer.
func (c *OwnCases) CompoID() string { return c.Lesson.ID }

// OnInit implements app.Initializer.
func (c *OwnCases) OnInit() { c.trial = trialOf(c.Lab, c.Lesson) }

// OnMount implements app.Mounter.
func (c *OwnCases) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	c.ctx, c.stepper.owner, c.stepper.id = ctx, ctx, "case-steps"
	c.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (c *OwnCases) OnDismount() {
	c.task.Stop()
	c.stepper.close()
}

func (c *OwnCases) draft() Draft { return practiceDraft(c.Lab, c.Lesson) }

func (c *OwnCases) cases() []work.Case { return work.Cases(c.Lesson.ID).Get(c.Lab.Work()) }

func (c *OwnCases) save(cases []work.Case) { work.Cases(c.Lesson.ID).Set(c.Lab.Work(), cases) }

// Render implements app.Composer.
func (c *OwnCases) Render() app.UI {
	cases, code, report := c.cases(), c.draft().code(), c.trial.report
	cards := make([]app.UI, len(cases))
	for i, own := range cases {
		cards[i] = c.card(i, own, code)
	}
	return app.Section().ID("cases").Body(
		heading(c.Embedded, words.New("cases.title")),
		widget.When(!c.Embedded || report == nil, func() app.UI { // The bug hunt needs its room.
			return paragraph("", words.New("cases.task", "count", len(c.Lesson.Exercise.Mistakes)))
		}),
		app.Div().Body(cards...),
		app.Div().Class("row").Body(
			&widget.Button{
				Label: words.Text("cases.run"), TestID: "run-cases", Class: "primary",
				Hidden: len(cases) == 0, OnPress: c.run,
			},
			&widget.Button{
				Label: words.Text("cases.add"), ID: "add-case", TestID: "add-case",
				Hidden: len(cases) >= checks.MaxOwnCases, OnPress: c.add,
			},
			stopButton("stop-cases", c.task.Running(), func(app.Context) { c.task.Stop() }),
		),
		c.repair.Note(),
		app.Div().ID("bug-hunt").Role("status").DataSet("testid", "bug-hunt").Body(
			c.task.Status(c.Lab.Python, words.Text("cases.running")),
			widget.When(report != nil && report.Problem != nil && c.trial.code == code, func() app.UI {
				return app.Div().Class("notice bad").Body(widget.Problem(c.Lab, report.Problem, nil))
			}),
			widget.When(report != nil && len(cases) > 0, func() app.UI { return c.trial.bugHunt(cases, code) }),
		),
		c.stepper.view(c.draft()),
	)
}

// add starts a case of the first kind that the student has none of.
func (c *OwnCases) add(ctx app.Context) {
	cases := c.cases()
	own := work.Case{ID: work.NewID(), Kind: work.Normal, Inputs: make([]string, len(c.Lesson.Exercise.Parameters))}
	for _, kind := range slices.Backward(kinds()) {
		if !slices.ContainsFunc(cases, func(other work.Case) bool { return other.Kind == kind.Value }) {
			own.Kind = kind.Value
		}
	}
	c.save(append(cases, own))
	c.open = own.ID
	widget.Focus(ctx, fieldID(len(cases), 0))
}

func (c *OwnCases) change(id string, change func(*work.Case)) {
	cases := c.cases()
	if i := slices.IndexFunc(cases, func(own work.Case) bool { return own.ID == id }); i >= 0 {
		change(&cases[i])
		c.save(cases)
	}
}

// remove leaves the page where it is, with the focus on what takes the case's place.
func (c *OwnCases) remove(index int, id string) {
	c.Lab.Store.Undoable(words.New("cases.deleted"), func() {
		c.save(slices.DeleteFunc(c.cases(), func(own work.Case) bool { return own.ID == id }))
	})
	next := "add-case"
	if index < len(c.cases()) {
		next = cardID(index)
	}
	c.ctx.Defer(func(app.Context) { bridge.FocusInPlace(next) })
}

func (c *OwnCases) run(app.Context) {
	cases, typed, judge := c.cases(), c.draft().code(), c.Lab.Judge(c.Lesson.ID)
	own := handin.OwnCases(c.Lab.Work(), c.Lesson.ID)
	c.typing = ""
	c.stepper.close()
	widget.Start(c.ctx, &c.task, func(ctx context.Context) (*checks.CaseReport, error) {
		return judge.TryCases(ctx, c.Lab.Python, typed, own)
	}, func(ctx app.Context, report *checks.CaseReport) {
		*c.trial = trial{report, cases, c.repair.Accept(c.draft(), typed, report.Repaired)}
		c.open = ""
		unsettled := func(row checks.OwnRow) bool { return row.Standing != checks.Agreed }
		if i := slices.IndexFunc(report.Rows, unsettled); i >= 0 {
			c.open = cases[i].ID
		}
		c.Lab.Changed()
		widget.Reveal(ctx, "bug-hunt")
	})
}
