package practical

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/figure"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/timeline"
	"retrylab/app/ui/widget"
	"retrylab/exercises/policy"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

const timelinesID = "timelines"

// bench runs one job and shows its timeline. It has either the script's editor or the replay_safe switch.
type bench struct {
	app.Compo
	Lab          *lab.Lab
	SafetySwitch bool

	ctx    app.Context
	own    figure.OwnCode
	ran    []string // the script on show
	unsafe bool     // of the run on show
}

func (b *bench) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.ctx = ctx
	b.own.Lab, b.own.Lessons = b.Lab, []string{handin.BackoffLesson, handin.PracticalLesson}
	b.Lab.Watch(ctx)
}

func (b *bench) OnDismount() { b.own.Stop() }

func (b *bench) save(change func(*work.ExperimentState)) {
	state := work.Experiment.Get(b.Lab.Work())
	change(&state)
	work.Experiment.Set(b.Lab.Work(), state)
	b.Lab.Changed()
}

// setScript takes away the run on show, which was of another script.
func (b *bench) setScript(script []string) {
	b.ran = nil
	b.save(func(state *work.ExperimentState) { state.Script = script })
}

// run shows the reference at once. The student's run joins it when Python has answered.
func (b *bench) run(script []string, replaySafe bool) {
	b.ran, b.unsafe = script, !replaySafe
	b.save(func(state *work.ExperimentState) {
		*state = afterSeeing(*state, sim.Script(script, replaySafe, sim.Reference()), replaySafe)
	})
	reveal := func() { widget.Reveal(b.ctx, timelinesID) }
	reveal()
	b.own.Load(b.ctx, reveal)
}

func (b *bench) Render() app.UI {
	controls := b.presets
	if b.SafetySwitch {
		controls = b.safetySwitch
	}
	return app.Div().Body(
		controls(),
		widget.When(!b.SafetySwitch, b.scriptEditor),
		app.Div().ID(timelinesID).Aria("live", "polite").Body(widget.When(b.ran != nil, b.timelines)),
		widget.When(b.ran != nil, b.own.Status),
	)
}

func (b *bench) timelines() app.UI {
	var own timeline.Own
	if !b.own.Outdated() {
		own = timeline.Run(b.ran, !b.unsafe, b.own.Functions)
	}
	starter := b.Lab.Catalog.Lesson(handin.PracticalLesson).Exercise.Starter.Source
	return app.Div().Class("card").Body(
		widget.When(b.SafetySwitch, func() app.UI {
			return app.P().Body(widget.Code("replay_safe = " + pythonBool(!b.unsafe)))
		}),
		timeline.Compare(sim.Script(b.ran, !b.unsafe, sim.Reference()), own),
		widget.When(b.Lab.Code(handin.PracticalLesson) == starter, func() app.UI {
			return app.P().Class("muted small").Body(widget.T("bench.not-written"))
		}),
	)
}

func pythonBool(value bool) string {
	if value {
		return "True"
	}
	return "False"
}

// runButton stands out until its run has been seen.
func (b *bench) runButton(label words.Message, testID string, seen bool, script []string, replaySafe bool) app.UI {
	run := func(app.Context) { b.run(script, replaySafe) }
	button := &widget.Button{Label: label.String(), TestID: testID, OnPress: run}
	if !seen {
		button.Class = "primary"
	}
	return button
}

func (b *bench) safetySwitch() app.UI {
	seen := work.Experiment.Get(b.Lab.Work()).SawUnsafe
	button := func(testID string, safe bool) app.UI {
		label := words.New("bench.run-with", "value", pythonBool(safe))
		return b.runButton(label, testID, safe || seen, recovery, safe)
	}
	return app.Div().Class("runs").Body(button("run-safe", true), button("run-unsafe", false))
}

func (b *bench) presets() app.UI {
	seen := work.Experiment.Get(b.Lab.Work())
	return app.Div().Class("runs").Body(
		b.runButton(words.New("bench.recovery"), "run-recovery", seen.SawRecovery, recovery, true),
		b.runButton(words.New("bench.exhaustion"), "run-exhaustion", seen.SawExhaustion, exhaustion, true),
	)
}

func (b *bench) scriptEditor() app.UI {
	script := scriptOf(work.Experiment.Get(b.Lab.Work()))
	var options []widget.Option
	for _, outcome := range sim.Outcomes {
		options = append(options, widget.Option{Value: outcome, Label: outcome})
	}
	var replies []app.UI
	for i, outcome := range script {
		replies = append(replies, &widget.Select{
			Literal: true,
			ID:      "reply-" + strconv.Itoa(i+1), Label: words.Text("bench.reply", "number", i+1),
			Options: options, Value: outcome,
			OnChoose: func(_ app.Context, chosen string) {
				b.setScript(slices.Replace(slices.Clone(script), i, i+1, chosen))
			},
		})
	}
	return app.Details().Body(
		app.Summary().DataSet("testid", "own-script").Body(widget.T("bench.own-script")),
		app.P().Class("small").Body(widget.T("bench.script")),
		app.Div().Class("replies").Body(replies...),
		app.Div().Class("row").Body(
			b.runButton(words.New("bench.run-script"), "run-script", true, script, true),
			&widget.Button{
				Label: words.Text("bench.add"), Class: "quiet", TestID: "add-reply", Disabled: len(script) == maxScript,
				OnPress: func(app.Context) { b.setScript(append(script, policy.Success)) },
			},
			&widget.Button{
				Label: words.Text("bench.remove"), Class: "quiet", Disabled: len(script) == 1,
				OnPress: func(app.Context) { b.setScript(script[:len(script)-1]) },
			},
		),
	)
}
