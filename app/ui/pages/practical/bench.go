package practical

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/figure"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/timeline"
	"retrylab/app/ui/widget"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
)

// bench runs the saved script and shows its timeline. It has either the
// script's editor or, with SafetySwitch, the replay_safe switch.
type bench struct {
	app.Compo
	Lab          *lab.Lab
	SafetySwitch bool

	ctx    app.Context
	own    figure.OwnCode
	unsafe bool
	ran    []string // the script on show
}

func (b *bench) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.ctx = ctx
	b.Lab.Watch(ctx)
}

func (b *bench) OnDismount() { b.own.Stop() }

func (b *bench) script() []string { return scriptOf(work.Experiment.Get(b.Lab.Work())) }

func (b *bench) save(change func(*work.ExperimentState)) {
	state := work.Experiment.Get(b.Lab.Work())
	change(&state)
	work.Experiment.Set(b.Lab.Work(), state)
	b.Lab.Changed()
}

func (b *bench) setScript(script []string) {
	b.save(func(state *work.ExperimentState) { state.Script = script })
}

// run shows the reference at once. The student's run joins it when Python has answered.
func (b *bench) run() {
	b.ran = b.script()
	b.save(func(state *work.ExperimentState) {
		*state = afterSeeing(*state, sim.Script(b.ran, !b.unsafe, sim.Reference()), !b.unsafe)
	})
	reveal := func() { widget.Reveal(b.ctx, b.timelinesID()) }
	reveal()
	b.own.Load(b.ctx, reveal)
}

func (b *bench) timelinesID() string {
	if b.SafetySwitch {
		return "switch-timelines"
	}
	return "script-timelines"
}

func (b *bench) Render() app.UI {
	b.own.Lab, b.own.Lessons = b.Lab, []string{handin.BackoffLesson, handin.PracticalLesson}
	controls := b.scriptEditor
	if b.SafetySwitch {
		controls = b.safetySwitch
	}
	return app.Div().Body(controls(), b.own.Status(), app.Div().ID(b.timelinesID()).Aria("live", "polite").Body(widget.When(b.ran != nil, b.timelines)))
}

func (b *bench) timelines() app.UI {
	functions, note := timeline.Functions(b.own.Functions)
	var own sim.Timeline
	if b.own.Working != nil {
		own = sim.Script(b.ran, !b.unsafe, functions)
	} else if !b.own.Written() {
		note = "When you have written your functions for lessons 1 and 3, they will run beside the reference."
	}
	return app.Div().Body(
		timeline.Compare(sim.Script(b.ran, !b.unsafe, sim.Reference()), own),
		app.P().Class("muted small").Text(note),
	)
}

func (b *bench) safetySwitch() app.UI {
	var options []app.UI
	for _, value := range []string{"True", "False"} {
		unsafe := value == "False"
		options = append(options, app.Label().Class("option").Body(
			app.Input().Type("radio").Name("replay-safe").ID("replay-safe-"+value).Checked(unsafe == b.unsafe).
				OnChange(func(app.Context, app.Event) { b.unsafe = unsafe; b.run() }, app.EventScope(value)),
			widget.Code(value),
		))
	}
	script := b.script()
	advice := ""
	if !policy.Retryable(script[0]) {
		advice = " To see the difference, make the first reply in step 1 `temporary`."
	}
	return app.Div().Body(
		app.FieldSet().Class("question switch").Body(app.Legend().Body(widget.Code("replay_safe")), app.Div().Body(options...)),
		app.P().Class("small").Body(widget.Marked("The replies are those of step 1: `"+strings.Join(script, "`, `")+"`."+advice)),
		&widget.Button{Label: "Run", Name: "Run with this replay_safe", TestID: "run-switch", OnPress: func(app.Context) { b.run() }},
	)
}

func (b *bench) scriptEditor() app.UI {
	script := b.script()
	var options []widget.Option
	for _, outcome := range sim.Outcomes {
		options = append(options, widget.Option{Value: outcome, Label: outcome})
	}
	var replies []app.UI
	for i, outcome := range script {
		replies = append(replies, &widget.Select{ID: fmt.Sprint("reply-", i+1), Label: fmt.Sprint("Reply ", i+1), Options: options, Value: outcome,
			OnChoose: func(_ app.Context, chosen string) { b.setScript(slices.Replace(script, i, i+1, chosen)) }})
	}
	preset := func(label, testID string, script []string) app.UI {
		return &widget.Button{Label: label, Class: "primary", TestID: testID, OnPress: func(app.Context) { b.setScript(script); b.run() }}
	}
	return app.Div().Body(
		app.Div().Class("row").Body(
			preset("Run: fail, then succeed", "run-recovery", recovery),
			preset("Run: fail three times", "run-exhaustion", exhaustion),
		),
		app.Details().Body(
			app.Summary().Text("Write your own script"),
			app.P().Class("small").Body(widget.Marked("The service gives these replies in order, then repeats the last. Here `replay_safe` is `True`.")),
			app.Div().Class("replies").Body(replies...),
			app.Div().Class("row").Body(
				&widget.Button{Label: "Run my script", TestID: "run-script", OnPress: func(app.Context) { b.run() }},
				&widget.Button{Label: "Add a reply", Class: "quiet", TestID: "add-reply", Disabled: len(script) == maxScript,
					OnPress: func(app.Context) { b.setScript(append(script, policy.Success)) }},
				&widget.Button{Label: "Remove the last", Class: "quiet", Disabled: len(script) == 1,
					OnPress: func(app.Context) { b.setScript(script[:len(script)-1]) }},
			),
		),
	)
}
