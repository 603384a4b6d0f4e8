// Package offline shows how far the lab is from working with no network.
// The loader (web/src/loader) does the work and writes the report.
package offline

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// SingleFile is the name of the whole lab as one file, in the site's root.
const SingleFile = "retrylab.html"

type report struct {
	State   string
	Message string
	Amount  string
	Update  bool
}

// Status is the download's progress, then "Ready offline", and the offer of an update.
type Status struct {
	app.Compo
	stop func()
}

// OnMount follows the loader.
func (s *Status) OnMount(ctx app.Context) {
	listener := app.FuncOf(func(app.Value, []app.Value) any {
		ctx.Dispatch(nil)
		return nil
	})
	unsubscribe := delivery().Call("subscribe", listener)
	s.stop = func() {
		unsubscribe.Invoke()
		listener.Release()
	}
}

// OnDismount stops following the loader.
func (s *Status) OnDismount() {
	if s.stop != nil {
		s.stop()
	}
}

// Render keeps the changing amount out of the live region, so that it is not read aloud.
func (s *Status) Render() app.UI {
	now := current()
	return app.Div().Class("offline").DataSet("testid", "offline").DataSet("state", now.State).Body(
		app.Span().Class("offline-message").Role("status").Text(now.Message),
		app.Span().Class("offline-amount").Text(now.Amount),
		app.If(now.State == "insecure" || now.State == "unkept", func() app.UI {
			return DownloadLink("Download it as one file")
		}),
		app.If(now.Update, func() app.UI {
			return app.Button().Type("button").Class("button quiet offline-update").Text("Update to the new version").
				OnClick(func(app.Context, app.Event) { delivery().Call("applyUpdate") })
		}),
	)
}

// DownloadLink offers the single file. Do not show it in the single file itself.
func DownloadLink(text string) app.UI {
	return app.A().Href(SingleFile).Download(SingleFile).DataSet("testid", "single-file").Text(text)
}

func current() report {
	now := report{State: "checking"}
	if app.IsClient {
		if err := json.Unmarshal([]byte(delivery().Call("status").String()), &now); err != nil {
			panic(err) // The loader of the same build wrote it.
		}
	}
	return now
}

func delivery() app.Value {
	return bridge.Bridge().Get("delivery")
}
