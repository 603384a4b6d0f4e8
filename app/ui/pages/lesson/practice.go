package lesson

import (
	"context"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
)

// checkID is the Check button, which takes the focus from a neighbour that goes away.
const checkID = "check"

// Practice is the exercise: the editor, Run, Check and the hints.
type Practice struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson

	ctx      app.Context
	program  *draft
	runner   widget.Runner
	stepper  stepper
	checking widget.Task
	verdict  *checks.Verdict
	checked  string // the code that verdict is about
	edited   bool   // since that check
	stopped  bool
	settled  bool // nothing on show would change with a further edit
}

// OnMount implements app.Mounter.
func (p *Practice) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx = ctx
	p.Lab.Watch(ctx)
	if bridge := bridge.Bridge(); bridge.Get("checkRequested").Truthy() {
		bridge.Delete("checkRequested")
		ctx.Dispatch(p.check)
	}
}

// OnDismount implements app.Dismounter.
func (p *Practice) OnDismount() {
	p.stop()
	p.stepper.close()
}

func (p *Practice) draft() *draft {
	if p.program == nil {
		p.program = &draft{lab: p.Lab, field: work.Code(p.Lesson.ID), original: p.Lesson.Exercise.Starter.Source}
		p.runner.ID, p.stepper.id = "output", "steps"
	}
	return p.program
}

// Render implements app.Composer.
func (p *Practice) Render() app.UI {
	draft := p.draft()
	busy := p.checking.Running() || p.runner.Running()
	p.settled = !busy && !p.current() && !p.stopped && !draft.showsRepair() && p.errorLine() == 0 && draft.code() != draft.original
	return app.Section().ID("practice").Body(
		app.H2().Text("Practice"),
		widget.Prose(p.Lab, p.Lesson.Exercise.Task),
		&widget.Editor{
			Label: "Your code", TestID: "editor", Code: draft.code(), ErrorLine: p.errorLine(),
			OnChange: p.edit, Submit: "Check", OnSubmit: p.check,
		},
		app.Div().Class("row actions").Body(
			&widget.Button{Label: "Check", ID: checkID, Class: "primary", TestID: "check", OnPress: p.check},
			&widget.Button{Label: "Run", TestID: "run", OnPress: p.run},
			&widget.Button{Label: "Stop", Class: "late", TestID: "stop", Hidden: !busy, OnPress: p.pressStop},
			app.Span().Class("shortcuts").Text("Shift+Enter checks. Esc, then Tab, leaves the editor."),
			&widget.Button{Label: "Reset", Name: "Reset your code", Class: "quiet reset", TestID: "reset", Disabled: draft.code() == draft.original, OnPress: p.reset},
		),
		draft.repairNote(),
		p.runner.View(p.Lab, p.silence(), func(ctx app.Context, code string) {
			draft.set(code)
			p.run(ctx)
		}),
		p.verdictView(),
		p.stepper.view(p.Lab),
		&hints{Lab: p.Lab, Lesson: p.Lesson, OnUse: func(ctx app.Context, code string) {
			draft.replace("Code replaced", code)
			p.check(ctx)
		}},
	)
}

// current reports whether the verdict is about the code in the editor.
func (p *Practice) current() bool {
	return p.verdict != nil && !p.edited && p.checked == p.draft().code()
}

func (p *Practice) errorLine() int {
	if problem := p.runner.Problem(); problem != nil && p.runner.Run.Code == p.draft().code() {
		return problem.Line
	}
	if p.current() && p.verdict.Problem != nil {
		return p.verdict.Problem.Line
	}
	return 0
}

func (p *Practice) silence() string {
	exercise := &p.Lesson.Exercise
	if exercise.Driver != "" {
		return "Your code ran and printed nothing. Press Check to see it work with the fictional service."
	}
	return "Your code ran and printed nothing. To see a result, add `print(solve(" + strings.Join(exercise.Cases[0].Inputs, ", ") + "))` under the function, at the left edge."
}

// edit runs on every keystroke, so it redraws only when something must change.
func (p *Practice) edit(_ app.Context, code string) {
	p.draft().set(code)
	p.checking.Stop()
	p.edited, p.stopped = true, false
	if !p.settled {
		p.Lab.Changed()
	}
}

func (p *Practice) check(app.Context) {
	code, judge := p.draft().code(), p.Lab.Judge(p.Lesson.ID)
	p.runner.Clear()
	p.stepper.close()
	p.stopped, p.settled = false, false
	widget.Start(p.ctx, &p.checking, func(ctx context.Context) (*checks.Verdict, error) {
		return judge.Check(ctx, p.Lab.Python, code)
	}, func(ctx app.Context, verdict *checks.Verdict) {
		p.draft().accept(code, verdict.Repaired)
		if verdict.Repaired != nil {
			code = verdict.Repaired.Code
		}
		p.verdict, p.checked, p.edited, p.settled = verdict, code, false, false
		p.Lab.Record(p.Lesson.ID, code, verdict)
		widget.Reveal(ctx, "verdict-head")
	})
}

func (p *Practice) run(app.Context) {
	code := p.draft().code()
	p.checking.Stop()
	p.stepper.close()
	p.stopped = false
	p.runner.Start(p.ctx, p.Lab.Python, python.Job{Code: code}, func(ctx app.Context, run *checks.Execution) {
		p.draft().accept(code, run.Repaired)
		widget.Reveal(ctx, p.runner.ID)
	})
}

func (p *Practice) pressStop(app.Context) {
	p.stop()
	widget.Focus(p.ctx, checkID)
}

func (p *Practice) stop() {
	p.checking.Stop()
	p.runner.Clear()
	p.verdict, p.stopped = nil, true
}

func (p *Practice) reset(app.Context) {
	p.checking.Stop()
	p.runner.Clear()
	p.stepper.close()
	p.verdict = nil
	p.draft().reset("Code reset")
	widget.Focus(p.ctx, checkID)
}

func (p *Practice) step(inputs []python.Value) {
	p.stepper.openCall(p.ctx, p.Lab, p.Lesson.ID, inputs)
}
