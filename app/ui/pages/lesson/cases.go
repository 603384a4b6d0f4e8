package lesson

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// OwnCases are the student's test cases, and the bug hunt that they go on.
type OwnCases struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson

	ctx     app.Context
	task    widget.Task
	stepper stepper
	typing  string // the ID of the field in use, which is not faulted half way
	report  *checks.CaseReport
	tried   []work.Case // what report is about
	triedOn string
}

// OnMount implements app.Mounter.
func (c *OwnCases) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	c.ctx, c.stepper.id = ctx, "case-steps"
	c.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (c *OwnCases) OnDismount() {
	c.task.Stop()
	c.stepper.close()
}

func (c *OwnCases) cases() []work.Case {
	return work.Cases(c.Lesson.ID).Get(c.Lab.Work())
}

func (c *OwnCases) save(cases []work.Case) {
	work.Cases(c.Lesson.ID).Set(c.Lab.Work(), cases)
}

// Render implements app.Composer.
func (c *OwnCases) Render() app.UI {
	cases := c.cases()
	var cards []app.UI
	for i, own := range cases {
		cards = append(cards, c.card(i, own))
	}
	fresh := c.report != nil && reflect.DeepEqual(cases, c.tried)
	return app.Section().ID("cases").Body(
		app.H2().Text("Your own cases"),
		app.P().Textf("A case is an input, and the result that you expect. Try a normal one, an empty one (zero, no text, no value) and a failure. "+
			"The lab also runs your cases on %d programs with known bugs. How many can you catch?", len(c.Lesson.Exercise.Mistakes)),
		app.Div().Body(cards...),
		app.Div().Class("row").Body(
			&widget.Button{Label: "Run my cases", TestID: "run-cases", Class: "primary", Hidden: len(cases) == 0, OnPress: c.run},
			&widget.Button{Label: "Add a case", ID: "add-case", TestID: "add-case", Hidden: len(cases) >= checks.MaxOwnCases, OnPress: c.add},
			&widget.Button{Label: "Stop", Class: "late", Hidden: !c.task.Running(), OnPress: func(app.Context) { c.task.Stop() }},
		),
		app.Div().ID("bug-hunt").Role("status").DataSet("testid", "bug-hunt").Body(
			c.task.Status(c.Lab.Python, "Running your cases…"),
			widget.When(fresh && c.report.Problem != nil && c.codeUnchanged(), func() app.UI {
				return app.Div().Class("notice bad").Body(widget.Problem(c.Lab, c.report.Problem, nil))
			}),
			widget.When(c.report != nil, func() app.UI { return bugHunt(c.report, fresh) }),
		),
		c.stepper.view(c.Lab),
	)
}

func (c *OwnCases) codeUnchanged() bool {
	return c.triedOn == c.Lab.Code(c.Lesson.ID)
}

func bugHunt(report *checks.CaseReport, fresh bool) app.UI {
	caught, total := len(report.Caught), len(report.Caught)+len(report.Missed)
	class, next := "notice good", "That is every one. Cases like these would guard a real program."
	if len(report.Missed) > 0 {
		class, next = "notice", "A tip for the next bug: "+report.Missed[0].Nudge
	}
	agreeing := 0
	for _, row := range report.Rows {
		if row.Standing == checks.Agreed {
			agreeing++
		}
	}
	summary := fmt.Sprintf("You, your code and the reference agree on %d of %s.", agreeing, words.Text("count.cases", "count", len(report.Rows)))
	if !fresh {
		summary = "Your cases have changed. Run them again to update this."
	}
	var titles []app.UI
	for _, mistake := range report.Caught {
		titles = append(titles, app.Li().Body(widget.Marked(mistake.Title)))
	}
	return app.Div().Class(class).Body(
		app.P().Class("headline").Textf("Your cases catch %d of %d bugs.", caught, total),
		app.P().Body(widget.Marked(next)),
		app.P().Class("small").Text(summary+" Only a case with the right expectation can catch a bug."),
		widget.When(caught > 0, func() app.UI {
			return app.Details().Body(app.Summary().Text("The bugs that you caught"), app.Ul().Body(titles...))
		}),
	)
}

// add starts a case of the first kind that the student has none of.
func (c *OwnCases) add(ctx app.Context) {
	cases := c.cases()
	own := work.Case{ID: work.NewID(), Kind: work.Normal, Inputs: make([]string, len(c.Lesson.Exercise.Parameters))}
	for _, kind := range slices.Backward(kinds) {
		if !slices.ContainsFunc(cases, func(other work.Case) bool { return other.Kind == kind.Value }) {
			own.Kind = kind.Value
		}
	}
	c.save(append(cases, own))
	widget.Focus(ctx, fieldID(len(cases), 0))
}

func (c *OwnCases) change(index int, change func(*work.Case)) {
	if cases := c.cases(); index < len(cases) {
		change(&cases[index])
		c.save(cases)
	}
}

func (c *OwnCases) remove(id string) {
	c.Lab.Store.Undoable("Case deleted", func() {
		c.save(slices.DeleteFunc(c.cases(), func(own work.Case) bool { return own.ID == id }))
	})
	widget.Focus(c.ctx, "add-case")
}

func (c *OwnCases) run(app.Context) {
	cases, code, judge := c.cases(), c.Lab.Code(c.Lesson.ID), c.Lab.Judge(c.Lesson.ID)
	typed := handin.OwnCases(c.Lab.Work(), c.Lesson.ID)
	c.typing = ""
	c.stepper.close()
	widget.Start(c.ctx, &c.task, func(ctx context.Context) (*checks.CaseReport, error) {
		return judge.TryCases(ctx, c.Lab.Python, code, typed)
	}, func(ctx app.Context, report *checks.CaseReport) {
		c.Lab.Repair(work.Code(c.Lesson.ID), code, report.Repaired)
		if report.Repaired != nil {
			code = report.Repaired.Code
		}
		c.report, c.tried, c.triedOn = report, cases, code
		c.Lab.Changed()
		widget.Reveal(ctx, "bug-hunt")
	})
}
