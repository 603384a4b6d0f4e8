// Package figure is each lesson's live figure. It shows the reference at once,
// and the student's function beside it when they ask.
package figure

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/chart"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// A control chooses one of some values, which are Python literals.
type control struct {
	label  words.Message
	values []string
	start  int
	slider bool
	// spoilers counts the last values, which answer the example's prediction and so wait until it has run.
	spoilers int
}

func (c control) withSpoilers(count int) control {
	c.spoilers = count
	return c
}

// A kind is one sort of figure. Its functions take the chosen value of each control.
type kind struct {
	title    words.Message
	controls []control
	// calls are the inputs of solve that the figure shows. A kind without them
	// draws a simulation instead, on the functions of these lessons.
	calls   func(chosen []python.Value) [][]python.Value
	lessons []string
	draw    func(f *figure, chosen []python.Value) app.UI
}

// For is a lesson's figure, or nothing if it names none.
func For(l *lab.Lab, lesson *exercises.Lesson) app.UI {
	kind := kinds[lesson.Figure]
	return widget.When(kind != nil, func() app.UI { return &figure{Lab: l, Lesson: lesson, kind: kind} })
}

type figure struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson

	ctx    app.Context
	kind   *kind
	chosen []int
	own    OwnCode
	drawn  *chart.Curves // kept, since every edit on the page redraws the figure
}

func (f *figure) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.ctx = ctx
	f.Lab.Watch(ctx)
}

func (f *figure) OnDismount() { f.own.Stop() }

func (f *figure) prepare() {
	for _, control := range f.kind.controls {
		f.chosen = append(f.chosen, control.start)
	}
	f.own = OwnCode{Lab: f.Lab, Lessons: append(slices.Clip(f.kind.lessons), f.Lesson.ID)}
}

func (f *figure) Render() app.UI {
	if f.chosen == nil {
		f.prepare()
	}
	var controls []app.UI
	var chosen []python.Value
	for i, control := range f.kind.controls {
		controls = append(controls, f.control(i))
		chosen = append(chosen, literal(control.values[f.chosen[i]]))
	}
	written := f.Lab.Code(f.Lesson.ID) != f.Lesson.Exercise.Starter.Source
	return app.Div().ID("figure").Class("card live-figure").DataSet("testid", "figure").Body(
		app.H3().Text(f.kind.title.String()),
		app.Div().Class("figure-controls").Body(controls...),
		app.Div().Body(f.kind.draw(f, chosen)),
		f.own.Status(),
		app.Div().Class("row").Body(
			&widget.Button{
				Label: words.Text("figure.show-own"), TestID: "run-own", Hidden: !written, OnPress: f.showOwn,
			},
			f.simulatorLink(),
		),
		app.P().Class("muted small").Hidden(written).Text(words.Text("figure.write-first")),
	)
}

// simulatorLink leads to the first scenario that can run this lesson's function, if any can.
func (f *figure) simulatorLink() app.UI {
	at := slices.IndexFunc(sim.Scenarios, func(s *sim.Scenario) bool { return slices.Contains(s.Lessons, f.Lesson.ID) })
	return widget.When(at >= 0, func() app.UI {
		link := "simulator.html?scenario=" + sim.Scenarios[at].ID
		return widget.Link(f.Lab, link, words.Text("figure.simulator")).Class("button quiet")
	})
}

func (f *figure) control(i int) app.UI {
	control, id := f.kind.controls[i], "figure-control-"+strconv.Itoa(i+1)
	value := control.values[f.chosen[i]]
	choose := func(index int) { f.chosen[i], f.drawn = index, nil }
	if control.slider {
		return app.Div().Class("field").Body(
			app.Label().For(id).Body(widget.T("figure.setting", "label", control.label, "value", value)),
			&chart.Slider{ID: id, Label: control.label.String(), Max: len(control.values) - 1,
				Value: f.chosen[i], Spoken: value, OnSlide: choose},
		)
	}
	var options []widget.Option
	offered := control.values
	if !work.ExampleRan(f.Lesson.ID).Get(f.Lab.Work()) {
		offered = offered[:len(offered)-control.spoilers]
	}
	for _, value := range offered {
		options = append(options, widget.Option{Value: value, Label: value})
	}
	return &widget.Select{ID: id, Label: control.label.String(), Options: options, Value: value, Literal: true,
		OnChoose: func(_ app.Context, value string) { choose(slices.Index(control.values, value)) }}
}

func (f *figure) showOwn(app.Context) {
	if f.kind.calls != nil {
		f.own.Inputs = f.kind.everyCall(nil)
	}
	f.own.Load(f.ctx, func() { f.drawn = nil })
}

// everyCall covers every position of the remaining controls, so that moving
// one needs no more Python.
func (k *kind) everyCall(chosen []python.Value) [][]python.Value {
	if len(chosen) == len(k.controls) {
		return k.calls(chosen)
	}
	var calls [][]python.Value
	for _, value := range k.controls[len(chosen)].values {
		calls = append(calls, k.everyCall(append(slices.Clone(chosen), literal(value)))...)
	}
	return calls
}

// ownCall is what the student's solve did with these inputs, if it has been run.
func (f *figure) ownCall(inputs []python.Value) (python.Call, bool) {
	for i, call := range f.own.Calls {
		if python.Equal(f.own.Inputs[i], inputs, 0) {
			return call, true
		}
	}
	return python.Call{}, false
}

func literal(text string) python.Value {
	value, _ := python.Parse(text) // A test parses every literal in this package.
	return value
}
