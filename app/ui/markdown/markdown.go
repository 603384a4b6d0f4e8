// Package markdown shows Markdown that anybody may have written. The parser is
// in web/src/markdown, where it costs a quarter of the bytes of one in Go.
package markdown

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// maxBytes is the longest text that is formatted. Longer text is shown as typed.
const maxBytes = 100_000

// Text is formatted Markdown. It is parsed again only when it changes.
type Text struct {
	app.Compo
	Source       string
	HeadingLevel int
}

// Render implements app.Composer.
func (t *Text) Render() app.UI {
	if app.IsServer || len(t.Source) > maxBytes {
		return app.Div().Class("markdown as-typed").Dir("auto").Text(t.Source)
	}
	html := bridge.RenderMarkdown(t.Source, t.HeadingLevel)
	return app.Raw(`<div class="markdown" dir="auto">` + html + `</div>`)
}
