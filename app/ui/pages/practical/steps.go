package practical

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// body is all that a step needs, so that nobody is sent elsewhere.
func (s *step) body() []app.UI {
	l, escalate := s.Lab, s.Lab.Catalog.Lesson(handin.PracticalLesson)
	switch s.ID {
	case handin.SimulateStep:
		return []app.UI{
			intro(words.New("practical.simulate")),
			&forecast{Lab: l},
			&bench{Lab: l},
			app.P().Class("muted small").Body(widget.T("practical.fictional")),
		}
	case handin.PredictStep:
		return []app.UI{&exercise.Example{Lab: l, Lesson: escalate, Embedded: true}}
	case handin.FunctionStep:
		return []app.UI{&exercise.Practice{Lab: l, Lesson: escalate, Embedded: true}}
	case handin.CasesStep:
		return []app.UI{&exercise.OwnCases{Lab: l, Lesson: escalate, Embedded: true}}
	case handin.UnsafeStep:
		return []app.UI{intro(words.New("practical.unsafe")), &bench{Lab: l, SafetySwitch: true}}
	case handin.ObserveStep:
		return []app.UI{recap(), write(l, handin.Observations, 5), write(l, handin.Limitation, 3)}
	case handin.TablesStep:
		return []app.UI{intro(words.New("practical.tables")), &tables{Lab: l, MovedTo: s.MovedTo}}
	case handin.RevisionStep:
		return []app.UI{&revision{Lab: l}}
	case handin.ReflectStep:
		return []app.UI{write(l, handin.Reflection, 5), &selfReview{Lab: l}}
	default:
		return []app.UI{&ending{Lab: l, MovedTo: s.MovedTo}}
	}
}

func intro(text words.Message) app.UI { return app.P().Body(widget.Say(text)) }

func write(l *lab.Lab, part handin.Part, rows int) app.UI {
	return &answer{Lab: l, Part: part, Rows: rows}
}

// answer is the box for a written part.
type answer struct {
	app.Compo
	Lab  *lab.Lab
	Part handin.Part
	Rows int

	pause widget.Pause
}

func (a *answer) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	a.Lab.Watch(ctx)
}

func (a *answer) Render() app.UI {
	return app.Div().Class("answer").DataSet("testid", "answer-"+a.Part.ID).Body(&widget.Field{
		ID: a.Part.ID, Label: a.Part.Question.String(), Rows: a.Rows, Value: a.Part.Field.Get(a.Lab.Work()),
		OnInput: func(_ app.Context, text string) {
			a.Part.Field.Set(a.Lab.Work(), text)
			a.pause.Typed(a.Lab)
		},
	})
}
