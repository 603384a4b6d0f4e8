package widget

import (
	"context"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/checks"
	"retrylab/checks/python"
)

// Runner runs a program for a component, asking the student for each input().
// The program is replayed with the answers so far, which they cannot tell from a pause.
type Runner struct {
	Task
	ID  string            // of its view, unique on the page
	Run *checks.Execution // the latest run
	Job python.Job        // with the answers given so far

	owner   app.Context
	sandbox *bridge.Sandbox
	done    func(app.Context, *checks.Execution)
	answer  string
}

// Start runs a job. done hears each result, one that asks for input included.
func (r *Runner) Start(ctx app.Context, sandbox *bridge.Sandbox, job python.Job, done func(app.Context, *checks.Execution)) {
	job.Seed = rand.Uint32()
	r.Job, r.owner, r.sandbox, r.done, r.Run = job, ctx, sandbox, done, nil
	r.resume()
}

// Clear stops the program and forgets its output.
func (r *Runner) Clear() {
	r.Stop()
	r.Run = nil
}

// Asking reports whether the program waits for a line.
func (r *Runner) Asking() bool {
	return r.Run != nil && r.Run.Halt != nil && r.Run.Halt.Reason == python.NeedsInput
}

func (r *Runner) resume() {
	job := r.Job
	Start(r.owner, &r.Task, func(ctx context.Context) (*checks.Execution, error) {
		return checks.Execute(ctx, r.sandbox, job)
	}, func(ctx app.Context, run *checks.Execution) {
		r.Run, r.Job.Code, r.answer = run, run.Code, ""
		if r.Asking() {
			Focus(ctx, r.ID+"-answer")
		}
		r.done(ctx, run)
	})
}

// Problem is what stopped the latest run, or nil.
func (r *Runner) Problem() *checks.Problem {
	if r.Run == nil || r.Asking() {
		return nil
	}
	return r.Run.Problem()
}

// View shows the run. silence is what to say of a program that printed nothing.
func (r *Runner) View(l *lab.Lab, silence string, onFix func(ctx app.Context, code string)) app.UI {
	problem := r.Problem()
	printed := r.Run != nil && (r.Run.Output != "" || len(r.Run.Waits) > 0)
	return app.Div().ID(r.ID).Class("run").DataSet("testid", r.ID).Aria("live", "polite").Body(
		r.Status(r.sandbox, "Running…"),
		When(printed, func() app.UI { return Output(r.Run.Result) }),
		When(r.Asking(), r.question),
		When(problem != nil, func() app.UI { return app.Div().Class("notice bad").Body(Problem(l, problem, onFix)) }),
		When(r.Run != nil && !printed && problem == nil && !r.Asking() && silence != "", func() app.UI {
			return app.P().Class("muted").Body(Marked(silence))
		}),
	)
}

func (r *Runner) question() app.UI {
	send := func(app.Context) {
		if !r.Running() {
			r.Job.Lines = append(r.Job.Lines, r.answer)
			r.resume()
		}
	}
	return app.Div().Class("row ask").Body(
		&Field{
			ID: r.ID + "-answer", Label: "Your program asks for a line", Value: r.answer, Literal: true,
			OnInput: func(_ app.Context, answer string) { r.answer = answer }, OnEnter: send,
		},
		&Button{Label: "Send", OnPress: send},
	)
}
