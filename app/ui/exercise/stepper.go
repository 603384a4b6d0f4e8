package exercise

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// stepper walks forward and back through a recorded execution.
type stepper struct {
	id     string
	owner  app.Context // of the component that shows it now
	task   widget.Task
	opener app.Value // gets the focus back

	subject subject
	typed   string // the code as it was when walk was recorded
	walk    *checks.Walk
	at      int
}

// subject is what a stepper walks through.
type subject struct {
	title  words.Message
	driven bool // a driver calls solve, maybe for more than one job
	record func(ctx context.Context, code string) (*checks.Walk, error)
}

func (s *stepper) open(draft Draft, subject subject) {
	s.opener = app.Window().Get("document").Get("activeElement")
	typed := draft.code()
	widget.Start(s.owner, &s.task, func(ctx context.Context) (*checks.Walk, error) {
		return subject.record(ctx, typed)
	}, func(ctx app.Context, walk *checks.Walk) {
		s.subject, s.typed, s.walk, s.at = subject, typed, walk, 0
		ctx.Defer(func(app.Context) {
			bridge.FocusInPlace(s.id + "-next")
			bridge.Reveal(s.id)
		})
	})
}

func (s *stepper) openCall(draft Draft, lesson *exercises.Lesson, inputs []python.Value) {
	judge := draft.Lab.Judge(lesson.ID)
	s.open(draft, subject{
		title: words.New("stepper.call", "call", judge.Label(inputs)), driven: lesson.Exercise.Driver != "",
		record: func(ctx context.Context, code string) (*checks.Walk, error) {
			return judge.WalkCall(ctx, draft.Lab.Python, code, inputs)
		},
	})
}

func (s *stepper) close() {
	s.task.Stop()
	s.walk = nil
}

// shows reports whether the stepper is open on this code.
func (s *stepper) shows(code string) bool {
	return s.walk != nil && (s.typed == code || s.walk.Code == code)
}

func (s *stepper) view(draft Draft) app.UI {
	if s.walk == nil || s.task.Err != nil {
		return app.Div().Body(s.task.Status(draft.Lab.Python, words.Text("stepper.recording")))
	}
	steps := s.walk.Steps
	moment := moment{walk: s.walk, at: s.at, driven: s.subject.driven}
	card := app.Div().ID(s.id).Class("card stepper").DataSet("testid", "stepper")
	return card.Role("group").Aria("labelledby", s.id+"-title").Body(
		app.Div().Class("row title").Body(
			app.H3().ID(s.id+"-title").Body(widget.Say(s.subject.title)),
			&widget.Button{Label: words.Text("stepper.close"), Class: "quiet", OnPress: func(app.Context) {
				s.close()
				s.owner.Defer(func(app.Context) { s.opener.Call("focus") }) // It may have been hidden until now.
			}},
		),
		widget.When(!s.shows(draft.code()), func() app.UI { return s.outdated(draft) }),
		widget.When(s.walk.Capped, moment.repeats),
		widget.When(len(steps) > 0, moment.listing),
		widget.When(len(steps) > 0, s.controls),
		app.Div().ID(s.id+"-moment").Aria("live", "polite").Body(
			widget.When(len(steps) > 0, moment.view),
			widget.When(s.at >= len(steps)-1, func() app.UI { return moment.ending(draft.Lab) }),
		),
	)
}

func (s *stepper) outdated(draft Draft) app.UI {
	again := func(app.Context) { s.open(draft, s.subject) }
	return app.Div().Class("notice row").DataSet("testid", "stepper-outdated").Body(
		widget.T("stepper.outdated"),
		&widget.Button{Label: words.Text("stepper.again"), OnPress: again},
	)
}

func (s *stepper) controls() app.UI {
	last := len(s.walk.Steps) - 1
	move := func(by int) func(app.Context) {
		return func(ctx app.Context) {
			if s.at = max(0, min(s.at+by, last)); s.at == last {
				widget.Reveal(ctx, s.id+"-moment")
			}
		}
	}
	next, class := words.Text("stepper.next"), "primary"
	if s.at == last {
		next, class = words.Text("stepper.end"), "spent" // A disabled button would lose the focus.
	}
	return app.Div().Class("row controls").Body(
		&widget.Button{Label: words.Text("stepper.back"), TestID: "step-back", OnPress: move(-1)},
		app.Input().Type("range").Min(0).Max(last).Aria("label", words.Text("stepper.slider")).
			Aria("valuetext", words.Text("stepper.place", "step", s.at+1, "total", last+1)).
			Value(s.at).OnInput(s.slide),
		&widget.Button{Label: next, ID: s.id + "-next", TestID: "step-next", Class: class, OnPress: move(1)},
	)
}

func (s *stepper) slide(_ app.Context, event app.Event) {
	if s.walk != nil {
		s.at = max(0, min(event.Get("target").Get("valueAsNumber").Int(), len(s.walk.Steps)-1))
	}
}
