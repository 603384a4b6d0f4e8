package practical

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// forecast asks for the next step's prediction early, as the first step's runs give its answer away.
// It is gone once there has been a run.
type forecast struct {
	app.Compo
	Lab *lab.Lab

	predicted bool // before this step was opened
}

func (f *forecast) OnInit() { f.predicted = handin.Written(handin.Prediction.Field.Get(f.Lab.Work())) }

func (f *forecast) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.Lab.Watch(ctx)
}

func (f *forecast) Render() app.UI {
	w := f.Lab.Work()
	seen := work.Experiment.Get(w)
	answered := seen.SawRecovery || seen.SawExhaustion || work.ExampleRan(handin.PracticalLesson).Get(w)
	return app.Div().Body(widget.When(!f.predicted && !answered, func() app.UI {
		part := handin.Prediction
		part.Question = words.New("example.prediction")
		return app.Div().Class("card").Body(
			app.P().Body(app.Strong().Body(widget.T("practical.predict-first"))),
			widget.Prose(f.Lab, f.Lab.Catalog.Lesson(handin.PracticalLesson).Example.Prompt),
			write(f.Lab, part, 2),
		)
	}))
}
