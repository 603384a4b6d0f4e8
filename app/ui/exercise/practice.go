package exercise

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// checkID is the Check button, which takes the focus from a neighbour that goes away.
const checkID = "check"

// Practice is the exercise: the editor, Run, Check and the hints.
type Practice struct {
	app.Compo
	Lab      *lab.Lab
	Lesson   *exercises.Lesson
	Embedded bool          // the page gives it a heading, and little room
	Next     words.Message // what to do after passing

	ctx     app.Context
	checker *checker
	runner  *widget.Runner
	fold    *fold
	pause   widget.Pause
}

// CompoID implements app.DismountEnforcer.
func (p *Practice) CompoID() string { return p.Lesson.ID }

// OnInit implements app.Initializer.
func (p *Practice) OnInit() {
	p.checker, p.runner = checkerOf(p.Lab, p.Lesson), lab.Kept[widget.Runner](p.Lab, "run/"+p.Lesson.ID)
	p.runner.ID, p.fold = "output", lab.Kept[fold](p.Lab, "hints/"+p.Lesson.ID)
}

// OnMount implements app.Mounter.
func (p *Practice) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx = ctx
	p.checker.attach(ctx)
	p.Lab.Watch(ctx)
	if bridge.TakeEarlyCheck() {
		ctx.Dispatch(p.check)
	}
}

// OnDismount implements app.Dismounter.
func (p *Practice) OnDismount() {
	p.checker.interrupt()
	p.runner.Leave()
}

// Render implements app.Composer.
func (p *Practice) Render() app.UI {
	draft := p.checker.draft()
	return app.Section().ID("practice").DataSet("crowded", p.crowded()).Body(
		heading(p.Embedded, words.New("practice.title")),
		p.task(),
		&widget.Editor{
			Label: words.Text("practice.code"), TestID: "editor", Code: draft.code(), ErrorLine: p.errorLine(),
			OnChange: p.edit, Submit: words.Text("practice.check"), OnSubmit: p.check,
		},
		p.actions(),
		p.checker.repair.Note(),
		p.runner.View(p.Lab, draft.code(), p.silence(), func(ctx app.Context, code string) {
			draft.set(code)
			p.run(ctx)
		}),
		p.checker.view(look{testID: "verdict", brief: p.Embedded, idle: p.idle(), next: p.Next}),
		&hints{Lab: p.Lab, Lesson: p.Lesson, Brief: p.Embedded, Unfolded: p.unfolded(), practice: p},
	)
}

func (p *Practice) actions() app.UI {
	return app.Div().Class("row actions").Body(
		&widget.Button{
			Label: words.Text("practice.check"), ID: checkID, Class: "primary", TestID: "check", OnPress: p.check,
		},
		&widget.Button{Label: words.Text("run.start"), TestID: "run", OnPress: p.run},
		stopButton("stop", p.checker.stage() == checking || p.runner.Running(), p.stop),
		app.Span().Class("shortcuts").Text(words.Text("practice.shortcuts")),
		&widget.Button{
			Label: words.Text("draft.reset"), Name: words.Text("practice.reset-name"), Class: "quiet reset",
			TestID: "reset", Disabled: !p.checker.draft().edited(), OnPress: p.reset,
		},
	)
}

func (p *Practice) errorLine() int {
	if line := p.runner.ErrorLine(p.checker.draft().code()); line > 0 {
		return line
	}
	return p.checker.errorLine()
}

func (p *Practice) idle() words.Message {
	if work.PassedCode(p.Lesson.ID).Has(p.Lab.Work()) {
		return words.New("practice.passed-before")
	}
	return words.New("practice.idle")
}

func (p *Practice) silence() words.Message {
	exercise := &p.Lesson.Exercise
	if exercise.Driver != "" {
		return words.New("practice.silent-driven")
	}
	return words.New("practice.silent", "call", "print(solve("+strings.Join(exercise.Cases[0].Inputs, ", ")+"))")
}

// edit runs on every keystroke, so it redraws at once only if the page says something of the code as it was.
func (p *Practice) edit(_ app.Context, code string) {
	c, draft := p.checker, p.checker.draft()
	before := draft.code()
	spokenOf := c.reached != unchecked && c.reached != outdated || !draft.edited() || c.repair.Stands() ||
		p.runner.Job.Code == before || c.stepper.shows(before) || trialOf(p.Lab, p.Lesson).code == before
	draft.set(code)
	c.edited()
	if spokenOf {
		p.Lab.Changed()
	} else {
		p.pause.Typed(p.Lab)
	}
}

func (p *Practice) check(app.Context) {
	p.makeRoom()
	p.runner.Clear()
	p.checker.check()
}

// use checks a program in place of the student's own.
func (p *Practice) use(code string) {
	p.checker.draft().replace(words.New("practice.replaced"), code)
	p.check(p.ctx)
	if p.Embedded { // The puzzle has folded, with its button.
		widget.Focus(p.ctx, checkID)
	}
}

func (p *Practice) run(app.Context) {
	c, draft := p.checker, p.checker.draft()
	typed := draft.code()
	p.makeRoom()
	c.interrupt()
	c.stepper.close()
	if c.reached == stopped {
		c.forget(unchecked)
	}
	job := checks.Staged(p.Lesson, python.Job{Code: typed})
	p.runner.Start(p.ctx, p.Lab.Python, job, func(ctx app.Context, run *checks.Execution) {
		c.repair.Accept(draft, typed, run.Repaired)
		widget.Reveal(ctx, p.runner.ID)
	})
}

func (p *Practice) stop(app.Context) {
	p.checker.forget(stopped)
	p.runner.Clear()
	widget.Focus(p.ctx, checkID)
}

func (p *Practice) reset(app.Context) {
	p.checker.forget(unchecked)
	p.checker.stepper.close()
	p.runner.Clear()
	p.checker.draft().reset(words.New("practice.was-reset"))
	widget.Focus(p.ctx, checkID)
}
