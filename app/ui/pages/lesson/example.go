package lesson

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
)

// Example is the program that the student predicts, runs and changes.
type Example struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson

	ctx      app.Context
	runner   widget.Runner
	stepper  stepper
	program  *draft
	unfolded bool
}

// OnInit implements app.Initializer.
func (e *Example) OnInit() {
	e.unfolded = app.Window().GetElementByID("example-code").Truthy() &&
		app.Window().GetElementByID("example-code").Get("open").Truthy()
}

// OnMount implements app.Mounter.
func (e *Example) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.ctx = ctx
	e.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (e *Example) OnDismount() {
	e.runner.Stop()
	e.stepper.close()
}

func (e *Example) draft() *draft {
	if e.program == nil {
		e.program = &draft{lab: e.Lab, field: work.ExampleCode(e.Lesson.ID), original: e.Lesson.Example.Program.Source}
		e.runner.ID, e.stepper.id = "example-output", "example-steps"
	}
	return e.program
}

// Render implements app.Composer.
func (e *Example) Render() app.UI {
	draft, prediction := e.draft(), work.Prediction(e.Lesson.ID)
	return app.Section().ID("example").Body(
		app.H2().Text("Predict, then run"),
		widget.Prose(e.Lab, e.Lesson.Example.Prompt),
		&widget.Field{
			ID: "prediction", Label: "Your prediction", Rows: 2, Value: prediction.Get(e.Lab.Work()),
			OnInput: func(_ app.Context, text string) { prediction.Set(e.Lab.Work(), text) },
			OnLeave: func(app.Context) { e.Lab.Changed() },
		},
		app.Details().ID("example-code").Open(e.unfolded).OnToggle(e.toggle).Body(
			app.Summary().Text("See and change the code"),
			e.code(),
		),
		app.Div().Class("row").Body(
			&widget.Button{Label: "Run the example", ID: "run-example", TestID: "run-example", OnPress: e.run},
			&widget.Button{Label: "Step through", Name: "Step through the example", Class: "quiet", OnPress: e.step},
			&widget.Button{Label: "Reset", Name: "Reset the example", Class: "quiet", Hidden: draft.code() == draft.original, OnPress: e.reset},
			&widget.Button{Label: "Stop", Class: "late", Hidden: !e.runner.Running(), OnPress: func(app.Context) { e.runner.Clear() }},
		),
		draft.repairNote(),
		e.runner.View(e.Lab, "The example printed nothing.", func(ctx app.Context, code string) {
			draft.set(code)
			e.run(ctx)
		}),
		widget.When(e.runner.Run != nil && e.runner.Run.Output == e.Lesson.Example.Output, func() app.UI {
			return app.P().Class("muted").Text("Is that what you predicted? Now change a value in the code, predict again, and run it.")
		}),
		e.stepper.view(e.Lab),
	)
}

// code starts its editor only once it is unfolded.
func (e *Example) code() app.UI {
	if !e.unfolded {
		return app.Raw(string(e.Lesson.Example.Program.HTML))
	}
	editor := &widget.Editor{
		Label: "The example's code", TestID: "example-editor", Code: e.draft().code(), Submit: "Run", OnSubmit: e.run,
		OnChange: func(ctx app.Context, code string) {
			e.draft().set(code)
			ctx.Update()
		},
	}
	if problem := e.runner.Problem(); problem != nil && e.runner.Run.Code == editor.Code {
		editor.ErrorLine = problem.Line
	}
	return editor
}

func (e *Example) toggle(_ app.Context, event app.Event) {
	e.unfolded = event.Get("target").Get("open").Truthy()
}

func (e *Example) run(app.Context) {
	code := e.draft().code()
	e.stepper.close()
	e.runner.Start(e.ctx, e.Lab.Python, python.Job{Code: code}, func(ctx app.Context, run *checks.Execution) {
		e.draft().accept(code, run.Repaired)
		widget.Reveal(ctx, e.runner.ID)
		if run.Problem() == nil {
			work.RecordExampleRun(e.Lab.Work(), e.Lesson.ID)
			e.Lab.Changed()
		}
	})
}

func (e *Example) step(app.Context) {
	job := python.Job{Code: e.draft().code()}
	if e.runner.Job.Code == job.Code {
		job = e.runner.Job // with the lines that it was given
	}
	e.runner.Clear()
	e.stepper.open(e.ctx, "the example", func(ctx context.Context) (*checks.Walk, error) {
		return checks.WalkProgram(ctx, e.Lab.Python, job)
	})
}

func (e *Example) reset(app.Context) {
	e.runner.Clear()
	e.draft().reset("Example reset")
	widget.Focus(e.ctx, "run-example")
}
