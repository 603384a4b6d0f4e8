package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Steady shows a part that stays as it is while its neighbours change. go-app redraws all that is
// above a change, so without this a key or a verdict would redraw the masthead and the reading too.
// The part is drawn again when one of shows differs, and mounted afresh when key does.
func Steady(key string, view func() app.UI, shows ...string) app.UI {
	return &steady{Shows: strings.Join(shows, "\x00"), key: key, view: view}
}

type steady struct {
	app.Compo
	Shows string
	key   string
	view  func() app.UI
}

func (s *steady) CompoID() string { return s.key }

func (s *steady) Render() app.UI { return s.view() }
