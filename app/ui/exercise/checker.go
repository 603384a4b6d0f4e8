package exercise

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// stage is where the checking of a lesson's code stands.
type stage int

const (
	unchecked stage = iota
	checking
	judged   // the verdict is about the code as it is
	outdated // the code has been edited since
	stopped  // by the student
	unjudged // the lab could not reach a verdict, and recorded none
)

// checker judges a lesson's code. Every page that shows that code shares one.
type checker struct {
	lab     *lab.Lab
	lesson  *exercises.Lesson
	owner   app.Context
	task    widget.Task
	repair  Repair
	stepper stepper

	reached stage
	verdict *checks.Verdict // the latest, if any
	code    string          // what it is about
}

func checkerOf(l *lab.Lab, lesson *exercises.Lesson) *checker {
	c := lab.Kept[checker](l, "check/"+lesson.ID+"/"+l.Language()) // A verdict quotes the lesson.
	c.lab, c.lesson, c.stepper.id = l, lesson, "steps-"+lesson.ID
	return c
}

// attach names the component that shows it now.
func (c *checker) attach(owner app.Context) { c.owner, c.stepper.owner = owner, owner }

func (c *checker) draft() Draft { return practiceDraft(c.lab, c.lesson) }

func (c *checker) stage() stage {
	switch {
	case c.task.Err != nil:
		return unjudged
	case c.reached == judged && c.code != c.draft().code(): // by another tab, or an undo
		return outdated
	default:
		return c.reached
	}
}

func (c *checker) check() {
	typed, judge, profile := c.draft().code(), c.lab.Judge(c.lesson.ID), c.lab.Store.Active().ID
	c.stepper.close()
	c.reached = checking
	widget.Start(c.owner, &c.task, func(ctx context.Context) (*checks.Verdict, error) {
		return judge.Check(ctx, c.lab.Python, typed)
	}, func(ctx app.Context, verdict *checks.Verdict) {
		if profile != c.lab.Store.Active().ID {
			return
		}
		c.reached, c.verdict, c.code = judged, verdict, c.repair.Accept(c.draft(), typed, verdict.Repaired)
		c.lab.Record(c.lesson.ID, c.code, verdict)
		widget.Reveal(ctx, c.headID())
	})
}

// edited keeps a failure on show while the student mends it.
func (c *checker) edited() {
	c.task.Stop()
	if c.reached = outdated; c.verdict == nil {
		c.reached = unchecked
	}
}

// forget drops the verdict, and any check under way.
func (c *checker) forget(next stage) {
	c.task.Stop()
	c.reached, c.verdict = next, nil
}

// interrupt gives up a check under way, and keeps a verdict that has come.
func (c *checker) interrupt() {
	c.stepper.task.Stop()
	if c.reached == checking {
		c.forget(unchecked)
	}
}

func (c *checker) errorLine() int {
	if c.stage() == judged && c.verdict.Problem != nil {
		return c.verdict.Problem.Line
	}
	return 0
}

func (c *checker) headID() string { return "verdict-" + c.lesson.ID }

// look is what differs between the places that show a check.
type look struct {
	testID string
	brief  bool
	idle   words.Message // said while there is no result
	next   words.Message // said after a pass
}

func (c *checker) view(look look) app.UI {
	stage := c.stage()
	findings := Findings{Lab: c.lab, Lesson: c.lesson, Verdict: c.verdict, Brief: look.brief}
	findings.OnStep = func(inputs []python.Value) { c.stepper.openCall(c.draft(), c.lesson, inputs) }
	// The last verdict stays during a check, so that the page does not jump.
	shown := c.verdict != nil && (stage == judged || stage == checking || stage == outdated && !c.verdict.Passed)

	state, head := "idle", paragraph("muted", look.idle)
	switch {
	case stage == judged:
		state, head = findings.state(), findings.headline()
		findings.OnFix = func(_ app.Context, code string) {
			c.draft().set(code)
			c.check()
		}
	case stage == checking:
		state, head = "running", c.task.Status(c.lab.Python, words.Text("check.running"))
	case stage == unjudged:
		head = app.Div().Body(c.task.Status(c.lab.Python, ""), paragraph("muted", words.New("check.unrecorded")))
	case stage == stopped:
		head = paragraph("muted", words.New("check.stopped"))
	case shown:
		head = paragraph("muted", words.New("check.outdated"))
	}
	class := "verdict"
	if look.idle.Empty() && !shown && (stage == unchecked || stage == outdated) {
		class += " blank"
	}
	return app.Div().Body(
		app.Div().Class(class).DataSet("testid", look.testID).DataSet("state", state).Body(
			app.Div().ID(c.headID()).Role("status").Body(head, widget.When(shown, findings.failure)),
			widget.When(shown && c.verdict.Passed && !look.next.Empty(), func() app.UI {
				return app.P().Body(widget.SayLinked(c.lab, look.next))
			}),
			widget.When(shown, findings.details),
		),
		c.stepper.view(c.draft()),
	)
}
