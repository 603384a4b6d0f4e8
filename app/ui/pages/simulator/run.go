package simulator

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/widget"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

const (
	// The browser gets a turn after each slice of simulating. Most runs fit in
	// the first, and are then drawn once.
	firstSlice     = 40 * time.Millisecond
	laterSlice     = 20 * time.Millisecond
	longestSlice   = 200 * time.Millisecond
	eventsPerCheck = 4000
	// A run this short finishes although its settings have changed, so that the
	// charts keep moving while a slider is dragged.
	shortRun = 150 * time.Millisecond
)

// outcome is a finished simulation.
type outcome struct {
	settings sim.Settings
	results  []sim.Result
}

type run struct {
	task      widget.Task
	shown     *outcome
	outdated  bool // the settings or functions changed after the task began
	progress  float64
	cancelled bool
}

// simulate brings the results up to date, in the background.
func (p *Page) simulate() {
	r := &p.run
	if r.outdated = r.task.Running(); r.outdated {
		return
	}
	r.progress, r.cancelled = 0, false
	settings, simulation := p.settings, sim.New(p.settings, p.own.Functions)
	widget.Start(p.ctx, &r.task, func(running context.Context) (bool, error) {
		return r.advance(running, simulation), nil
	}, func(_ app.Context, finished bool) {
		if finished {
			r.shown = &outcome{settings, simulation.Results()}
		}
		if r.outdated {
			p.simulate()
		}
	})
}

func (r *run) advance(running context.Context, simulation *sim.Simulation) (finished bool) {
	for began, length := time.Now(), firstSlice; ; {
		if running.Err() != nil || r.outdated && time.Since(began) > shortRun {
			return false
		}
		for slice := time.Now(); time.Since(slice) < length; {
			if simulation.Advance(eventsPerCheck) {
				return true
			}
		}
		r.progress = simulation.Progress()
		paused := time.Now()
		yieldToBrowser()
		// A slow device's turn is long, and would leave little time for simulating.
		length = min(max(laterSlice, 3*time.Since(paused)), longestSlice)
	}
}

// yieldToBrowser lets input and painting happen. time.Sleep may not: Go keeps
// the thread while any of its own timers is due.
func yieldToBrowser() {
	resumed := make(chan struct{})
	resume := app.FuncOf(func(app.Value, []app.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	app.Window().Call("setTimeout", resume)
	<-resumed
}

func (p *Page) progress() app.UI {
	r := &p.run
	cancel := func(app.Context) {
		r.task.Stop()
		r.shown, r.cancelled = nil, true
	}
	switch {
	case r.task.Running():
		return app.Div().Class("row late run-progress").Body(
			app.Progress().Aria("label", words.Text("simulator.simulation")).Max(100).Value(1+int(r.progress*99)),
			&widget.Button{Label: words.Text("simulator.cancel"), TestID: "cancel-run", OnPress: cancel},
		)
	case r.cancelled:
		return app.Div().Class("row").Body(
			app.Span().Role("status").Text(words.Text("simulator.cancelled")),
			&widget.Button{Label: words.Text("simulator.run-again"), TestID: "run-again",
				OnPress: func(app.Context) { p.simulate() }},
		)
	case r.shown == nil:
		return app.P().Class("muted").Text(words.Text("simulator.loading"))
	}
	return app.Div()
}
