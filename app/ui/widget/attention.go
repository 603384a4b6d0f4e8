package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// Reveal scrolls to the element with this ID once the page is redrawn. On a
// phone, an answer that appears under its button is often off the screen.
func Reveal(ctx app.Context, id string) {
	ctx.Defer(func(app.Context) { bridge.Reveal(id) })
}

// Focus gives the keyboard to the element with this ID once the page is redrawn.
func Focus(ctx app.Context, id string) {
	ctx.Defer(func(app.Context) { bridge.Focus(id) })
}
