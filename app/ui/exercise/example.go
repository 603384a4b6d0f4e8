package exercise

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Example is the program that the student predicts, runs and changes.
type Example struct {
	app.Compo
	Lab      *lab.Lab
	Lesson   *exercises.Lesson
	Embedded bool // the page gives it a heading

	ctx app.Context
	*exampleState
}

type exampleState struct {
	runner   widget.Runner
	stepper  stepper
	repair   Repair
	unfolded bool
}

// CompoID implements app.DismountEnforcer.
func (e *Example) CompoID() string { return e.Lesson.ID }

// OnInit implements app.Initializer.
func (e *Example) OnInit() {
	e.exampleState = lab.Kept[exampleState](e.Lab, "example/"+e.Lesson.ID)
	e.runner.ID, e.stepper.id = "example-output", "example-steps"
	const openedEarly = "[data-prerendered] #example-code[open], [data-waiting] #example-code[open]"
	if app.IsClient && app.Window().Get("document").Call("querySelector", openedEarly).Truthy() {
		e.unfolded = true
	}
}

// OnMount implements app.Mounter.
func (e *Example) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.ctx, e.stepper.owner = ctx, ctx
	e.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (e *Example) OnDismount() {
	e.runner.Leave()
	e.stepper.task.Stop()
}

func (e *Example) draft() Draft {
	return Draft{e.Lab, work.ExampleCode(e.Lesson.ID), e.Lesson.Example.Program.Source}
}

// Render implements app.Composer.
func (e *Example) Render() app.UI {
	prediction := work.Prediction(e.Lesson.ID)
	return app.Section().ID("example").Body(
		heading(e.Embedded, words.New("example.title")),
		widget.Prose(e.Lab, e.Lesson.Example.Prompt),
		&widget.Field{
			ID: "prediction", Label: words.Text("example.prediction"), Rows: 2, Value: prediction.Get(e.Lab.Work()),
			OnInput: func(_ app.Context, text string) { prediction.Set(e.Lab.Work(), text) },
			OnLeave: func(app.Context) { e.Lab.Changed() },
		},
		app.Details().ID("example-code").Open(e.unfolded).OnToggle(e.toggle).Body(
			app.Summary().Text(words.Text("example.unfold")),
			e.code(),
		),
		e.actions(),
		e.repair.Note(),
		e.runner.View(e.Lab, e.draft().code(), words.New("example.silent"), func(ctx app.Context, code string) {
			e.draft().set(code)
			e.run(ctx)
		}),
		widget.When(e.runner.Run != nil && e.runner.Run.Output == e.Lesson.Example.Output, func() app.UI {
			return paragraph("muted", words.New("example.next"))
		}),
		e.stepper.view(e.draft()),
	)
}

func (e *Example) actions() app.UI {
	return app.Div().Class("row").Body(
		&widget.Button{Label: words.Text("example.run"), ID: "run-example", TestID: "run-example", OnPress: e.run},
		&widget.Button{
			Label: words.Text("stepper.open"), Name: words.Text("example.step-name"), Class: "quiet", OnPress: e.step,
		},
		&widget.Button{
			Label: words.Text("draft.reset"), Name: words.Text("example.reset-name"), Class: "quiet",
			Hidden: !e.draft().edited(), OnPress: e.reset,
		},
		stopButton("stop-example", e.runner.Running(), func(app.Context) { e.runner.Clear() }),
	)
}

// code starts its editor only once it is unfolded.
func (e *Example) code() app.UI {
	if !e.unfolded {
		return app.Raw(string(e.Lesson.Example.Program.HTML))
	}
	code := e.draft().code()
	return &widget.Editor{
		Label: words.Text("example.code"), TestID: "example-editor", Code: code, ErrorLine: e.runner.ErrorLine(code),
		Submit: words.Text("run.start"), OnSubmit: e.run,
		OnChange: func(ctx app.Context, code string) {
			e.draft().set(code)
			ctx.Update()
		},
	}
}

func (e *Example) toggle(_ app.Context, event app.Event) {
	e.unfolded = event.Get("target").Get("open").Truthy()
}

func (e *Example) run(app.Context) {
	typed := e.draft().code()
	e.stepper.close()
	e.runner.Start(e.ctx, e.Lab.Python, python.Job{Code: typed}, func(ctx app.Context, run *checks.Execution) {
		e.repair.Accept(e.draft(), typed, run.Repaired)
		widget.Reveal(ctx, e.runner.ID)
		if run.Problem() == nil {
			work.RecordExampleRun(e.Lab.Work(), e.Lesson.ID)
			e.Lab.Changed()
		}
	})
}

func (e *Example) step(app.Context) {
	last := e.runner.Job
	e.runner.Clear()
	record := func(ctx context.Context, code string) (*checks.Walk, error) {
		job := python.Job{Code: code}
		if last.Code == code {
			job = last // with the lines that it was given
		}
		return checks.WalkProgram(ctx, e.Lab.Python, job)
	}
	e.stepper.open(e.draft(), subject{title: words.New("stepper.example"), record: record})
}

func (e *Example) reset(app.Context) {
	e.runner.Clear()
	e.draft().reset(words.New("example.was-reset"))
	widget.Focus(e.ctx, "run-example")
}
