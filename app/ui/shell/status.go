package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// status is the download's progress, then "Ready offline", and any update. The loader does the work.
type status struct {
	app.Compo
	Lab  *lab.Lab
	stop func()
}

func (s *status) OnMount(ctx app.Context) {
	s.stop = bridge.FollowDelivery(func() { ctx.Dispatch(nil) })
}

func (s *status) OnDismount() {
	if s.stop != nil {
		s.stop()
	}
}

// Render keeps the changing amounts out of the live region, so that they are not read aloud.
func (s *status) Render() app.UI {
	now := bridge.Delivered()
	return app.Div().Class("offline").DataSet("testid", "offline").DataSet("state", now.State).Body(
		app.Span().Class("offline-message").Role("status").Text(now.Message),
		app.Span().Class("offline-amount").Text(now.Amount),
		widget.When(now.State == "insecure" || now.State == "unkept", func() app.UI {
			return singleFileLink(s.Lab, words.Text("delivery.one-file-instead"))
		}),
		update(now),
		widget.When(now.Broken() || now.Update == "broken", func() app.UI {
			return &widget.Button{
				Label: words.Text("delivery.try-now"), Class: "quiet", TestID: "retry-download",
				OnPress: func(app.Context) { bridge.RetryDownloads() },
			}
		}),
	)
}

func update(now bridge.Delivery) app.UI {
	note := app.Span().Class("offline-note").DataSet("testid", "update").DataSet("state", now.Update)
	switch now.Update {
	case "arriving":
		return note.Body(widget.T("delivery.updating"), app.Span().Class("offline-amount").Text(now.UpdateAmount))
	case "broken":
		return note.Body(widget.T("delivery.update-broke"))
	case "ready":
		return &widget.Button{
			Label: words.Text("delivery.update"), Class: "quiet offline-update",
			OnPress: func(app.Context) { bridge.ApplyUpdate() },
		}
	}
	return app.Text("")
}
