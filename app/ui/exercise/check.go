package exercise

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Check judges a lesson's code for a page that has its own editor, as the notebook does.
type Check struct {
	app.Compo
	Lab    *lab.Lab
	Lesson *exercises.Lesson
	Code   string // so that an edit redraws it

	checker *checker
}

// OnInit implements app.Initializer.
func (c *Check) OnInit() { c.checker = checkerOf(c.Lab, c.Lesson) }

// OnMount implements app.Mounter.
func (c *Check) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	c.checker.attach(ctx)
}

// OnDismount implements app.Dismounter.
func (c *Check) OnDismount() { c.checker.interrupt() }

// Render implements app.Composer.
func (c *Check) Render() app.UI {
	check := func(app.Context) { c.checker.check() }
	return app.Div().Body(
		app.Div().Class("row").Body(
			&widget.Button{Label: words.Text("check.function"), TestID: "check-cell", OnPress: check},
			widget.Link(c.Lab, c.Lesson.ID+".html#practice", words.Text("check.task")).Class("button quiet"),
		),
		c.checker.repair.Note(),
		c.checker.view(look{testID: "cell-verdict", brief: true}),
	)
}
