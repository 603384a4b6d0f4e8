package widget

import (
	"context"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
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
func (r *Runner) Start(
	ctx app.Context, sandbox *bridge.Sandbox, job python.Job, done func(app.Context, *checks.Execution),
) {
	job.Seed = rand.Uint32()
	r.Job, r.owner, r.sandbox, r.done, r.Run = job, ctx, sandbox, done, nil
	r.resume()
}

// Clear stops the program and forgets its output.
func (r *Runner) Clear() {
	r.Stop()
	r.Run = nil
}

// Leave is Clear for a program that has not ended. One that has keeps its output.
func (r *Runner) Leave() {
	if r.Running() || r.Asking() || r.Err != nil {
		r.Clear()
	}
}

// ErrorLine is the line of code at which the latest run stopped. It is 0 if that run was of other code.
func (r *Runner) ErrorLine(code string) int {
	if r.Run == nil || r.Run.Code != code || r.Problem() == nil {
		return 0
	}
	return r.Problem().Line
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
// onFix is offered only if code is still what ran, as a fix replaces all of it.
func (r *Runner) View(l *lab.Lab, code string, silence words.Message, onFix func(app.Context, string)) app.UI {
	if r.Run == nil || r.Run.Code != code {
		onFix = nil
	}
	problem := r.Problem()
	printed := r.Run != nil && (r.Run.Output != "" || len(r.Run.Waits) > 0)
	return app.Div().ID(r.ID).Class("run").DataSet("testid", r.ID).Aria("live", "polite").Body(
		r.Status(r.sandbox, words.Text("run.running")),
		When(printed, func() app.UI { return Output(r.Run.Result) }),
		When(r.Asking(), r.question),
		When(problem != nil, func() app.UI {
			return app.Div().Class("notice bad").Body(Problem(l, problem, onFix))
		}),
		When(r.Run != nil && !printed && problem == nil && !r.Asking() && !silence.Empty(), func() app.UI {
			return app.P().Class("muted").Body(Say(silence))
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
			ID: r.ID + "-answer", Label: words.Text("run.ask"), Value: r.answer, Literal: true,
			OnInput: func(_ app.Context, answer string) { r.answer = answer }, OnEnter: send,
		},
		&Button{Label: words.Text("run.send"), OnPress: send},
	)
}
