package profiles

import (
	"errors"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// Notices says when work cannot be saved or read, and offers to undo a change.
type Notices struct {
	app.Compo
	Lab *lab.Lab

	acknowledged string // the news that no longer follows the student down the page
}

// OnMount implements app.Mounter.
func (n *Notices) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	n.Lab.Watch(ctx)
}

// Render implements app.Composer.
func (n *Notices) Render() app.UI {
	saved := n.Lab.Store
	news := ""
	if saved.Problem() != nil {
		news = "unsaved"
	}
	var versions []app.UI
	for _, version := range saved.Versions() {
		news += version.ID()
		versions = append(versions, n.version(version))
	}
	if news == "" {
		n.acknowledged = ""
	}
	pinned, class := news != n.acknowledged, ""
	if pinned {
		class = "pinned"
	}
	return app.Div().Class("saved-work", class).Body(
		app.Div().Role("alert").Body(
			widget.When(saved.Problem() != nil, n.unsaved),
			app.Div().Body(versions...),
			n.unreadable(),
		),
		widget.When(pinned, func() app.UI {
			return &widget.Button{Label: "Leave this at the top of the page", Class: "quiet", OnPress: func(app.Context) { n.acknowledged = news }}
		}),
		app.Div().Role("status").Body(widget.When(saved.OffersUndo() && saved.LastChange() != "", n.undoBar)),
	)
}

func (n *Notices) unsaved() app.UI {
	why := "This browser is blocking storage."
	switch problem := n.Lab.Store.Problem(); {
	case errors.Is(problem, store.ErrSlow):
		why = "This browser's storage is not answering."
	case strings.Contains(problem.Error(), "Quota"):
		why = "This device's storage is full."
	}
	return app.Div().Class("notice bad").DataSet("testid", "cannot-save").Body(
		app.P().Body(
			app.Strong().Text("The lab cannot save your work. "),
			app.Text(why+" You can go on, but download your work before you close this tab."),
		),
		app.Div().Class("row").Body(
			&widget.Button{Label: "Download my work", Class: "primary", OnPress: func(app.Context) { Download(n.Lab) }},
			&widget.Button{Label: "Try again", OnPress: func(app.Context) { n.Lab.Store.Retry() }},
		),
	)
}

func (n *Notices) version(version store.Version) app.UI {
	what := strings.ToLower(work.Label(version.Field).String())
	if _, lessonID, _ := strings.Cut(version.Field, "/"); n.Lab.Catalog.Lesson(lessonID) != nil {
		what += fmt.Sprintf(" in lesson %d", n.Lab.Catalog.Lesson(lessonID).Number)
	}
	return app.Div().Class("notice").DataSet("testid", "other-version").Body(
		app.P().Body(
			app.Strong().Text("There are two versions of your "+what+". "),
			app.Text("The other one is from another tab, or from before Undo. Both are kept."),
		),
		app.Details().Body(app.Summary().Text("See the other version"), app.Pre().Text(version.Text)),
		app.Div().Class("row").Body(
			&widget.Button{Label: "Swap them", OnPress: func(app.Context) { n.Lab.Store.Swap(version) }},
			&widget.Button{Label: "Delete the other", Class: "quiet", OnPress: func(app.Context) { n.Lab.Store.Discard(version) }},
		),
	)
}

func (n *Notices) unreadable() app.UI {
	damaged, newer := n.Lab.Store.Unreadable()
	var why string
	if damaged {
		why = "Some saved work on this device is damaged. "
	}
	if newer {
		why += "Some saved work is from a newer version of the lab. "
	}
	return widget.When(why != "", func() app.UI {
		return app.Div().Class("notice row").DataSet("testid", "unreadable").Body(
			app.Span().Text(why+"It is kept as it is. Your new work is saved beside it."),
			&widget.Button{Label: "Download it", OnPress: func(app.Context) {
				bridge.Download("retry-lab-unreadable.json", "application/json", n.Lab.Store.UnreadableFile())
			}},
		)
	})
}

func (n *Notices) undoBar() app.UI {
	saved := n.Lab.Store
	return app.Div().Class("undo-bar").DataSet("testid", "undo-bar").Body(
		app.Span().Text(saved.LastChange()+"."),
		&widget.Button{Label: "Undo", ID: UndoID, TestID: "undo", OnPress: func(app.Context) { saved.Undo() }},
		&widget.Button{Label: "✕", Name: "Close this message", Class: "quiet", OnPress: func(app.Context) { saved.DismissUndo() }},
	)
}

// UndoID is the ID of the undo bar's button: a place for the focus after a deletion.
const UndoID = "undo"
