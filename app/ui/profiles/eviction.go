package profiles

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// Eviction warns of work that is in no file, if the browser may clear its storage
// by itself. It belongs under a page, where its coming and going moves nothing.
type Eviction struct {
	app.Compo
	Lab *lab.Lab

	asked   bool
	refused bool
}

// OnMount implements app.Mounter.
func (e *Eviction) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	e.Lab.Watch(ctx)
}

// Render implements app.Composer.
func (e *Eviction) Render() app.UI {
	saved := e.Lab.Store
	atRisk := !saved.Work().Empty() && !work.Downloaded(saved.Work(), saved.Active().Name) && saved.Problem() == nil
	return app.Div().Class("eviction").Role("status").Body(widget.When(atRisk && e.mayBeCleared(), func() app.UI {
		advice := words.New("saving.may-clear")
		if e.Lab.SingleFile { // It cannot be installed.
			advice = words.New("saving.may-clear-file")
		}
		return app.P().Class("notice small").DataSet("testid", "may-be-cleared").Body(widget.SayLinked(e.Lab, advice))
	}))
}

// mayBeCleared asks the browser only once there is something to lose, as Firefox asks the student in turn.
func (e *Eviction) mayBeCleared() bool {
	if !e.asked && app.IsClient {
		e.asked = true
		bridge.Persist(func(granted bool) {
			if e.refused = !granted; e.refused {
				e.Lab.Changed()
			}
		})
	}
	return e.refused
}
