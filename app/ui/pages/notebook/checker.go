package notebook

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/exercises/words"
)

// checker judges a lesson's cell, as the lesson's own Check button does.
type checker struct {
	app.Compo
	Lab      *lab.Lab
	LessonID string
	Code     string

	ctx     app.Context
	task    widget.Task
	verdict *checks.Verdict
	checked string
}

func (c *checker) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	c.ctx = ctx
}

func (c *checker) OnDismount() { c.task.Stop() }

func (c *checker) Render() app.UI {
	return app.Div().Body(
		app.Div().Class("row").Body(
			&widget.Button{Label: "Check this function", TestID: "check-cell", OnPress: c.check},
			widget.Link(c.Lab, c.LessonID+".html#practice", "Task and hints").Class("button quiet"),
		),
		app.Div().Role("status").DataSet("testid", "cell-verdict").Body(
			c.task.Status(c.Lab.Python, "Checking…"),
			widget.When(c.verdict != nil && c.checked == c.Lab.Code(c.LessonID), c.result),
		),
	)
}

func (c *checker) result() app.UI {
	v := c.verdict
	if v.Passed {
		return app.P().Class("notice good").Body(widget.Mark(true, "Right:"), widget.Say(v.Summary()))
	}
	if v.Problem != nil {
		return app.Div().Class("notice bad").Body(widget.Problem(c.Lab, v.Problem, nil))
	}
	advice := v.Difference
	if v.Mistake != nil {
		advice = words.Marked(v.Mistake.Message)
	}
	return app.Div().Class("notice bad").Body(
		app.P().Body(widget.Mark(false, "Not yet:"), widget.Say(v.Summary())),
		app.P().Body(widget.Code(c.Lab.Judge(c.LessonID).Label(v.Lead.Inputs)), app.Text(" gave "), widget.Say(v.Lead.Actual()), app.Text(". "), widget.Say(advice)),
	)
}

func (c *checker) check(app.Context) {
	code, judge := c.Lab.Code(c.LessonID), c.Lab.Judge(c.LessonID)
	c.verdict = nil
	widget.Start(c.ctx, &c.task, func(ctx context.Context) (*checks.Verdict, error) {
		return judge.Check(ctx, c.Lab.Python, code)
	}, func(_ app.Context, verdict *checks.Verdict) {
		c.Lab.Repair(work.Code(c.LessonID), code, verdict.Repaired)
		if verdict.Repaired != nil {
			code = verdict.Repaired.Code
		}
		c.verdict, c.checked = verdict, code
		c.Lab.Record(c.LessonID, code, verdict)
	})
}
