// Package profiles shows whose work is open, and what is happening to it.
package profiles

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

const panelID = "profile-panel"

// Download saves the active profile's notebook to a file.
func Download(l *lab.Lab) {
	name := l.Store.Active().Name
	work.RecordDownload(l.Work(), name)
	file := notebookfile.Notebook{Catalog: l.Catalog, Work: l.Work()}.Export(name)
	bridge.Download(notebookfile.FileName(name), notebookfile.MediaType, file)
	l.Changed()
}

func shownName(profile store.Profile) string { return cmp.Or(profile.Name, "Guest") }

// Switcher shows the active profile's name, and opens the list of profiles.
type Switcher struct {
	app.Compo
	Lab *lab.Lab

	open    bool
	newName string
}

// OnMount implements app.Mounter.
func (s *Switcher) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.Lab.Watch(ctx)
}

// Render implements app.Composer.
func (s *Switcher) Render() app.UI {
	return app.Div().Class("profiles").DataSet("shared", len(s.Lab.Store.Others()) > 0).Body(
		app.Button().Type("button").Class("button quiet").Attr("popovertarget", panelID).DataSet("testid", "profile").Body(
			app.Span().Class("visually-hidden").Text("Profile: "),
			app.Span().Class("profile-name").Dir("auto").Text(shownName(s.Lab.Store.Active())),
		),
		app.Div().ID(panelID).Attr("popover", "auto").Role("dialog").Aria("label", "Profiles").
			On("beforetoggle", s.toggle).Body(widget.When(s.open, s.panel)),
	)
}

func (s *Switcher) toggle(_ app.Context, event app.Event) {
	s.open, s.newName = event.Get("newState").String() == "open", ""
}

func (s *Switcher) panel() app.UI {
	saved := s.Lab.Store
	var others []app.UI
	for _, profile := range saved.Others() {
		others = append(others, &widget.Button{
			Label: shownName(profile), TestID: "switch-profile", OnPress: closing(func() { saved.Switch(profile.ID) }),
		})
	}
	create := closing(func() { saved.Create(s.newName) })
	last := saved.LastChange()
	return app.Div().Body(
		app.Div().Hidden(len(others) == 0).Body(
			app.H2().Text("Switch to"),
			app.Div().Class("row").Body(others...),
		),
		app.H2().Text("This profile"),
		&handover.NameField{Lab: s.Lab, ID: "profile-name", Label: "Name"},
		app.Div().Class("row").Body(
			&widget.Button{Label: "Download and remove", TestID: "remove-profile", OnPress: closing(func() {
				Download(s.Lab)
				saved.Remove()
			})},
			&widget.Button{Label: "Undo: " + last, Class: "quiet", TestID: "undo-last", Hidden: last == "", OnPress: closing(saved.Undo)},
		),
		app.H2().Text("Someone else on this device?"),
		app.Div().Class("row ask").Body(
			&widget.Field{
				ID: "new-profile", Label: "Their name", Value: s.newName,
				OnInput: func(_ app.Context, name string) { s.newName = name }, OnEnter: create,
			},
			&widget.Button{Label: "Add profile", TestID: "create-profile", OnPress: create},
		),
		app.P().Class("muted small").Text("Each profile has its own work. There are no passwords."),
	)
}

func closing(action func()) func(app.Context) {
	return func(app.Context) {
		action()
		app.Window().GetElementByID(panelID).Call("hidePopover")
	}
}
