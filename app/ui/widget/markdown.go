package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
)

// maxMarkdown is the longest text that is formatted. Longer text is shown as typed.
const maxMarkdown = 100_000

// Markdown shows text that anybody may have written, and parses it again only when it changes.
// The parser is in web/src/markdown, where it costs a quarter of the bytes of one in Go.
type Markdown struct {
	app.Compo
	Source       string
	HeadingLevel int
}

// Render implements app.Composer.
func (m *Markdown) Render() app.UI {
	if app.IsServer || len(m.Source) > maxMarkdown {
		return app.Div().Class("markdown as-typed").Dir("auto").Text(m.Source)
	}
	html := bridge.RenderMarkdown(m.Source, m.HeadingLevel)
	return app.Raw(`<div class="markdown" dir="auto">` + html + `</div>`)
}
