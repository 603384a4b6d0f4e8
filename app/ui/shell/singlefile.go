package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

const unreachedID = "single-file-unreached"

func singleFileLink(l *lab.Lab, label string) app.UI {
	return widget.Link(l, lab.SingleFile, label).Download(lab.SingleFile).DataSet("testid", "single-file")
}

// saveSingleFile follows any link to the single file, which the device does not store.
// A browser says nothing when such a download cannot start, so the host is asked first.
func (s *Shell) saveSingleFile(ctx app.Context) {
	go func() {
		err := bridge.SaveFromHost(lab.SingleFile)
		ctx.Dispatch(func(ctx app.Context) {
			s.unreached = err != nil
			ctx.Defer(func(app.Context) { bridge.Reveal(unreachedID) })
		})
	}()
}

func (s *Shell) unreachedNotice() app.UI {
	return widget.When(s.unreached, func() app.UI {
		return app.P().ID(unreachedID).Class("notice bad").Role("alert").Body(widget.T("delivery.one-file-unreached"))
	})
}
