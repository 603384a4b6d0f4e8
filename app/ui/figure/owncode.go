package figure

import (
	"context"
	"errors"
	"maps"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/checks/tabulate"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// Loaded is what came of evaluating the student's code.
type Loaded struct {
	Functions sim.Functions
	Calls     []python.Call // one for each of OwnCode's Inputs
	Working   []string      // the lessons whose code could be used
	problems  []words.Message
	codes     map[string]string
}

// OwnCode brings a student's functions into a figure or a simulation. Nothing runs
// until Load is called, and it is only called for a button that the student pressed.
type OwnCode struct {
	Lab     *lab.Lab
	Lessons []string
	// Inputs, if set, are what to call solve with, in place of making Functions.
	Inputs [][]python.Value
	Loaded

	task widget.Task
}

// written gives the code of each lesson whose starter the student has changed.
func (l *OwnCode) written() map[string]string {
	codes := map[string]string{}
	for _, id := range l.Lessons {
		if code := l.Lab.Code(id); code != l.Lab.Catalog.Lesson(id).Exercise.Starter.Source {
			codes[id] = code
		}
	}
	return codes
}

// Written reports whether there is any code to load.
func (l *OwnCode) Written() bool { return len(l.written()) > 0 }

// Outdated reports whether the code has changed since it was loaded.
func (l *OwnCode) Outdated() bool { return len(l.codes) > 0 && !maps.Equal(l.codes, l.written()) }

// Load evaluates the code as it is now, and then calls done. ctx is the one
// that the component was mounted with.
func (l *OwnCode) Load(ctx app.Context, done func()) {
	codes := l.written()
	if maps.Equal(codes, l.codes) && l.problems == nil {
		l.Stop()
		done()
		return
	}
	request := *l
	widget.Start(ctx, &l.task, func(running context.Context) (Loaded, error) {
		return request.evaluate(running, codes)
	}, func(_ app.Context, loaded Loaded) {
		l.Loaded = loaded
		done()
	})
}

func (l *OwnCode) evaluate(ctx context.Context, codes map[string]string) (Loaded, error) {
	loaded := Loaded{codes: codes}
	for _, id := range l.Lessons {
		code, written := codes[id]
		if !written {
			continue
		}
		lesson := l.Lab.Catalog.Lesson(id)
		var err error
		if l.Inputs == nil {
			err = tabulate.Into(ctx, l.Lab.Python, &loaded.Functions, id, code)
		} else {
			job := checks.Staged(lesson, python.Job{Code: code, Calls: l.Inputs})
			loaded.Calls, err = tabulate.Calls(ctx, l.Lab.Python, job)
		}
		if problem, ok := errors.AsType[tabulate.Problem](err); ok {
			leftOut := words.New("figure.left-out", "lesson", lesson.Number, "why", words.Marked(problem.Error()))
			loaded.problems = append(loaded.problems, leftOut)
		} else if err != nil {
			return loaded, err
		} else {
			loaded.Working = append(loaded.Working, id)
		}
	}
	return loaded, nil
}

// Stop abandons a Load. Call it from OnDismount too.
func (l *OwnCode) Stop() { l.task.Stop() }

// Status shows a Load's progress with a way to stop it, or what went wrong.
func (l *OwnCode) Status() app.UI {
	var problems []app.UI
	for _, problem := range l.problems {
		problems = append(problems, app.P().Class("notice bad").Body(widget.Say(problem)))
	}
	return app.Div().Role("status").DataSet("testid", "own-status").Body(
		l.task.Status(l.Lab.Python, words.Text("figure.running")),
		&widget.Button{Label: words.Text("figure.stop"), Class: "late", Hidden: !l.task.Running(),
			OnPress: func(app.Context) { l.Stop() }},
		app.Div().Hidden(l.task.Running()).Body(problems...),
		widget.When(l.Outdated() && !l.task.Running(), func() app.UI {
			return app.P().Class("muted small").Text(words.Text("figure.outdated"))
		}),
	)
}
