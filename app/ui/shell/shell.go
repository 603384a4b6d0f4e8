// Package shell is the frame around every page, and moves between pages
// without reloading, so that Python stays warm.
package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/offline"
	"retrylab/app/ui/profiles"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
)

// Shell is the root component.
type Shell struct {
	app.Compo
	Lab *lab.Lab
}

var menu = []struct{ page, label string }{
	{"index", "Lessons"}, {"notebook", "Notebook"}, {"simulator", "Simulator"}, {"review", "Mentors"}, {"about", "About"},
}

// OnMount implements app.Mounter.
func (s *Shell) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.Lab.Watch(ctx)
	s.followLinks(ctx)
	s.setTitle()
	s.scrollToAnchor()
}

// Render implements app.Composer.
func (s *Shell) Render() app.UI {
	l := s.Lab
	return app.Div().Class("shell").Body(
		widget.Link(l, "#main", "Skip to the content").Class("skip"),
		app.Header().Class("masthead").Body(
			widget.Link(l, "index.html", "Retry Lab").Class("brand"),
			s.menu(),
			app.Div().Class("who").Body(&profiles.Switcher{Lab: l}),
			app.Div().Class("delivery").Body(&offline.Status{}),
		),
		app.Main().ID("main").TabIndex(-1).Body(
			app.Div().Class("notices").Body(&profiles.Notices{Lab: l}),
			&content{Lab: l, Page: s.page().ID, Profile: l.Store.Active().ID},
		),
		app.Footer().Class("colophon").Body(
			app.Span().Text("Free. No account, no tracking. Your work stays on this device."),
			widget.Link(l, "python.html", "Python refresher"),
			widget.When(!l.SingleFile, func() app.UI { return offline.DownloadLink("Download the lab as one file") }),
		),
	)
}

func (s *Shell) menu() app.UI {
	links := make([]app.UI, len(menu))
	inLesson := slices.ContainsFunc(s.Lab.Catalog.Outline, func(lesson exercises.Summary) bool { return lesson.ID == s.Lab.Route.Page })
	for i, entry := range menu {
		link := widget.Link(s.Lab, entry.page+".html", entry.label)
		if entry.page == s.page().ID {
			link = link.Aria("current", "page")
		} else if entry.page == "index" && inLesson {
			link = link.Aria("current", "true")
		}
		links[i] = link
	}
	return app.Nav().Aria("label", "Main").Body(links...)
}

// page is the current page. An address that names none gets the home page.
func (s *Shell) page() Page {
	return find(s.Lab, s.Lab.Route.Page)
}

func find(l *lab.Lab, id string) Page {
	pages := Pages(l.Catalog)
	return pages[max(0, slices.IndexFunc(pages, func(page Page) bool { return page.ID == id }))]
}

// content is mounted afresh for each page and each profile, so that one
// student's results and undo history never show for the next.
type content struct {
	app.Compo
	Lab     *lab.Lab
	Page    string
	Profile string
}

func (c *content) CompoID() string { return c.Page + "/" + c.Profile }

func (c *content) Render() app.UI { return find(c.Lab, c.Page).view(c.Lab) }
