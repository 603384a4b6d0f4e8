// Package profiles shows whose work is open, and what is happening to it.
package profiles

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const (
	buttonID = "profile-button"
	panelID  = "profile-panel"
)

type view int

const (
	closed view = iota
	listing
	removing
)

// Switcher shows the active profile's name, and opens the list of profiles.
type Switcher struct {
	app.Compo
	Lab *lab.Lab

	view    view
	opener  string // the profile that the panel was opened in
	newName string
	refusal error // why newName was not taken
}

// OnMount implements app.Mounter.
func (s *Switcher) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.Lab.Watch(ctx)
}

// isOpen is false for good once another profile has become the active one.
func (s *Switcher) isOpen() bool {
	if s.opener != s.Lab.Store.Active().ID {
		s.view = closed
	}
	return s.view != closed
}

// Render implements app.Composer.
func (s *Switcher) Render() app.UI {
	saved := s.Lab.Store
	return app.Div().Class("profiles").DataSet("shared", len(saved.Others()) > 0).OnKeyDown(s.key).Body(
		widget.When(len(saved.Others()) > 0, func() app.UI { return &widget.PageClass{Name: "shared"} }),
		app.Button().Type("button").ID(buttonID).Class("button quiet").DataSet("testid", "profile").
			Aria("haspopup", "dialog").Aria("expanded", strconv.FormatBool(s.isOpen())).OnClick(s.toggle).Body(
			app.Span().Class("visually-hidden").Text(words.Text("profiles.current")+" "),
			app.Span().Class("profile-name").Dir("auto").Attr("translate", "no").Text(saved.Active().Shown()),
		),
		widget.When(s.isOpen(), s.panel),
	)
}

func (s *Switcher) toggle(ctx app.Context, _ app.Event) {
	if s.isOpen() {
		s.close(ctx)
		return
	}
	s.opener, s.newName, s.refusal = s.Lab.Store.Active().ID, "", nil
	s.show(ctx, listing)
}

func (s *Switcher) show(ctx app.Context, next view) {
	s.view = next
	ctx.Defer(func(app.Context) { bridge.FocusInPlace(panelID) })
}

// close also calls off a switch that storage has kept waiting, so that nobody types into a profile they meant to leave.
func (s *Switcher) close(app.Context) {
	s.view = closed
	s.Lab.Store.Switch(s.Lab.Store.Active().ID)
	bridge.FocusInPlace(buttonID)
}

func (s *Switcher) key(ctx app.Context, event app.Event) {
	if s.isOpen() && event.Get("key").String() == "Escape" {
		s.close(ctx)
	} else {
		ctx.PreventUpdate()
	}
}

// panel has a backdrop, which keeps taps from the page while it is open.
func (s *Switcher) panel() app.UI {
	body := s.list()
	if s.view == removing {
		body = &removal{Lab: s.Lab, OnCancel: func(ctx app.Context) { s.show(ctx, listing) }}
	}
	return app.Div().Body(
		app.Div().Class("profile-backdrop").OnClick(s.toggle),
		app.Div().ID(panelID).Role("dialog").TabIndex(-1).Aria("label", words.Text("profiles.title")).Body(
			body,
			&widget.Button{Label: "✕", Name: words.Text("profiles.close"), Class: "quiet close", OnPress: s.close},
		),
	)
}

func (s *Switcher) list() app.UI {
	saved := s.Lab.Store
	others := profileButtons(saved, "switch-profile", func(id string) {
		bridge.FocusInPlace(buttonID)
		saved.Switch(id)
	})
	last := saved.LastChange()
	return app.Div().Body(
		app.Div().Hidden(len(others) == 0).Body(
			app.H2().Body(widget.T("profiles.switch")),
			app.Div().Class("row").Body(others...),
			app.P().Role("status").Class("muted").Body(
				widget.When(saved.Switching(), func() app.UI { return widget.T("profiles.opening") }),
			),
		),
		app.H2().Body(widget.T("profiles.this")),
		&handover.NameField{Lab: s.Lab, ID: "profile-name", Label: words.Text("profiles.name")},
		app.Div().Class("row").Body(
			&widget.Button{
				Label: words.Text("profiles.remove"), TestID: "remove-profile",
				OnPress: func(ctx app.Context) { s.show(ctx, removing) },
			},
			&widget.Button{
				Label: words.Text("profiles.undo", "change", last), Class: "quiet", TestID: "undo-last",
				Hidden: last.Empty(), OnPress: func(ctx app.Context) {
					saved.Undo()
					s.close(ctx)
				},
			},
		),
		app.H2().Body(widget.T("profiles.someone-else")),
		app.Div().Class("row ask").Body(
			&widget.Field{
				ID: "new-profile", Label: words.Text("profiles.their-name"), Value: s.newName, OnEnter: s.create,
				Fault:   faultID("new-profile", s.refusal),
				OnInput: func(_ app.Context, name string) { s.newName, s.refusal = name, nil },
			},
			&widget.Button{Label: words.Text("profiles.add"), TestID: "create-profile", OnPress: s.create},
		),
		fault("new-profile", s.refusal),
		app.P().Class("muted small").Body(widget.T("profiles.no-passwords")),
	)
}

func (s *Switcher) create(ctx app.Context) {
	if s.refusal = s.Lab.Store.Create(s.newName); s.refusal == nil {
		s.close(ctx)
	}
}

// profileButtons has a button for each other profile. Those that look the same are numbered.
func profileButtons(saved *store.Store, testID string, choose func(id string)) []app.UI {
	var buttons []app.UI
	seen := map[string]int{}
	for _, profile := range saved.Others() {
		label := profile.Shown()
		if seen[label]++; seen[label] > 1 {
			label = words.Text("profiles.numbered", "name", label, "number", seen[label])
		}
		buttons = append(buttons, &widget.Button{
			Label: label, TestID: testID, OnPress: func(app.Context) { choose(profile.ID) },
		})
	}
	return buttons
}

func faultID(fieldID string, refusal error) string {
	if refusal == nil {
		return ""
	}
	return fieldID + "-fault"
}

// fault says why a field's text was refused.
func fault(fieldID string, refusal error) app.UI {
	return widget.When(refusal != nil, func() app.UI {
		return app.P().ID(faultID(fieldID, refusal)).Class("refusal").Role("alert").Text(refusal.Error())
	})
}
