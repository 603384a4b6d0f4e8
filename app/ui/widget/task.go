package widget

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/exercises/words"
)

const progressInterval = 300 * time.Millisecond

// Task is a component's work in the background. Starting it again, or stopping
// it, discards the earlier result. Stop it in OnDismount.
type Task struct {
	cancel context.CancelFunc
	// Err is why the last run failed. A learner's error is a result, not this.
	Err error
}

// Start runs work in a goroutine and then gives its result to done, in the
// component's turn. The component is redrawn meanwhile, to show progress.
// ctx must outlive the work: keep the one that OnMount was given.
func Start[T any](ctx app.Context, task *Task, work func(context.Context) (T, error), done func(app.Context, T)) {
	task.Stop()
	bridge.RetryDownloads() // The work may need one that has broken off.
	running, cancel := context.WithCancel(context.Background())
	task.cancel = cancel
	go func() {
		for {
			select {
			case <-time.After(progressInterval):
				ctx.Update()
			case <-running.Done():
				return
			}
		}
	}()
	go func() {
		result, err := work(running)
		ctx.Dispatch(func(ctx app.Context) {
			if running.Err() != nil {
				return
			}
			task.Stop()
			if task.Err = err; err == nil {
				done(ctx, result)
			}
		})
	}()
}

// Running reports whether a result is still to come.
func (t *Task) Running() bool { return t.cancel != nil }

// Stop ends the work at once.
func (t *Task) Stop() {
	if t.cancel != nil {
		t.cancel()
	}
	t.cancel, t.Err = nil, nil
}

// Status says what a task that needs Python is waiting for, or why it failed.
func (t *Task) Status(sandbox *bridge.Sandbox, doing string) app.UI {
	switch {
	case t.Err != nil && bridge.Delivered().State == "incomplete":
		return app.P().Class("notice bad").Body(T("delivery.incomplete"))
	case t.Err != nil:
		said, explained := errors.AsType[words.Message](t.Err)
		if !explained {
			said = words.New("task.failed", "reason", t.Err.Error())
		}
		return app.P().Class("notice bad").Body(Say(said))
	case !t.Running():
		return app.Text("")
	case sandbox.Repeating():
		return app.P().Class("working").Body(T("sandbox.repeating"))
	case sandbox.Ready():
		return app.P().Class("working").Text(doing)
	}
	delivery := bridge.Delivered()
	if delivery.Broken() {
		return app.P().Class("notice bad").Body(T("delivery.run-waits", "message", delivery.Message))
	}
	progress := app.Progress().Aria("label", words.Text("task.download"))
	if delivery.Percent < 100 {
		progress = progress.Max(100).Value(delivery.Percent)
	}
	return app.P().Class("working").Body(T("task.waiting"), app.Text(" "), progress)
}
