package profiles

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/handover"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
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
	if saved.Stray() {
		news += "stray"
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
	return app.Div().Class("saved-work").Body(
		app.Div().Class("saved-news", class).DataSet("shared", len(saved.Others()) > 0).Body(
			app.Div().Role("alert").Body(
				widget.When(saved.Problem() != nil, n.unsaved),
				widget.When(saved.Stray(), n.stray),
				app.Div().Body(versions...),
				n.unreadable(),
			),
			widget.When(pinned, func() app.UI {
				unpin := func(app.Context) { n.acknowledged = news }
				return &widget.Button{Label: words.Text("saving.unpin"), Class: "quiet", OnPress: unpin}
			}),
		),
		&undoBar{Lab: n.Lab},
	)
}

func (n *Notices) unsaved() app.UI {
	why := words.New("saving.blocked")
	switch problem := n.Lab.Store.Problem(); {
	case errors.Is(problem, store.ErrSlow):
		why = words.New("saving.slow")
	case strings.Contains(problem.Error(), "Quota"): // as in the name of the browser's exception
		why = words.New("saving.full")
	}
	retry := func(app.Context) { n.Lab.Store.Retry() }
	return app.Div().Class("notice bad").DataSet("testid", "cannot-save").Body(
		app.P().Body(widget.T("saving.cannot", "why", why)),
		app.Details().Body(
			app.Summary().Body(widget.T("saving.download")),
			&handover.Download{Lab: n.Lab, TestID: "unsaved-download"},
		),
		&widget.Button{
			Label: words.Text("saving.retry"), Hidden: errors.Is(n.Lab.Store.Problem(), store.ErrSlow), OnPress: retry,
		},
	)
}

func (n *Notices) stray() app.UI {
	saved := n.Lab.Store
	apart := &widget.Button{
		Label: words.Text("saving.keep-apart"), Class: "quiet", TestID: "keep-apart",
		OnPress: func(app.Context) { saved.KeepApart() },
	}
	return app.Div().Class("notice").DataSet("testid", "whose-work").Body(
		app.P().Body(widget.T("saving.whose")),
		app.Div().Class("row").Body(append(profileButtons(saved, "give-work", saved.GiveTo), apart)...),
	)
}

// fieldName says what a key of the work holds, and in which lesson.
func fieldName(l *lab.Lab, key string) words.Message {
	if _, lessonID, _ := strings.Cut(key, "/"); l.Catalog.Lesson(lessonID) != nil {
		return words.New("work.in-lesson", "what", work.Label(key), "number", l.Catalog.Lesson(lessonID).Number)
	}
	return work.Label(key)
}

func (n *Notices) version(version store.Version) app.UI {
	saved := n.Lab.Store
	swap, discard := func(app.Context) { saved.Swap(version) }, func(app.Context) { saved.Discard(version) }
	return app.Div().Class("notice").DataSet("testid", "other-version").Body(
		app.P().Body(widget.T("saving.two-versions", "what", fieldName(n.Lab, version.Field))),
		app.Details().Body(app.Summary().Body(widget.T("saving.see-other")), widget.Pre().Text(version.Text)),
		app.Div().Class("row").Body(
			&widget.Button{Label: words.Text("saving.swap"), OnPress: swap},
			&widget.Button{Label: words.Text("saving.discard"), Class: "quiet", OnPress: discard},
		),
	)
}

func (n *Notices) unreadable() app.UI {
	damaged, newer := n.Lab.Store.Unreadable()
	why := words.New("saving.damaged")
	if damaged && newer {
		why = words.New("saving.damaged-and-newer")
	} else if newer {
		why = words.New("saving.newer")
	}
	return widget.When(damaged || newer, func() app.UI {
		return app.Div().Class("notice row").DataSet("testid", "unreadable").Body(
			widget.T("saving.unreadable", "why", why),
			&widget.Button{Label: words.Text("saving.download-it"), OnPress: func(app.Context) {
				bridge.Download("retry-lab-unreadable.json", "application/json", n.Lab.Store.UnreadableFile())
			}},
		)
	})
}
