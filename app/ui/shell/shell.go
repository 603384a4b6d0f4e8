// Package shell is the frame around every page, and moves between pages and
// languages without reloading, so that Python stays warm.
package shell

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/profiles"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Shell is the root component.
type Shell struct {
	app.Compo
	Lab         *lab.Lab
	interpreter interpreter
	unreached   bool // the host, when the single file was asked for
}

// OnMount implements app.Mounter.
func (s *Shell) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.Lab.Watch(ctx)
	s.followLinks(ctx)
	_, named := here(s.Lab)
	s.interpreter.start(ctx, s.Lab, named)
	scrollToAnchor(s.Lab)
}

// Render implements app.Composer.
func (s *Shell) Render() app.UI {
	l, i := s.Lab, &s.interpreter
	// Each part is mounted afresh for each language, so that nothing inside it keeps the last one's words.
	return app.Div().Class("shell").Body(
		widget.Steady(l.Language(), s.masthead, l.HrefIn(l.Language()), i.missing, i.fetching, i.offered),
		widget.Steady(l.Language(), s.main, l.Route.Page, l.Store.Active().ID),
		widget.Steady(l.Language(), s.footer, strconv.FormatBool(s.unreached)),
		&onChange{Of: []string{l.Store.Active().ID, work.Language.Get(l.Work())}, do: s.interpreter.followProfile},
		&onChange{Of: []string{l.Route.Page, l.Language()}, do: s.setTitle},
	)
}

func (s *Shell) masthead() app.UI {
	l := s.Lab
	return app.Header().Class("masthead").Body(
		widget.Link(l, "#main", words.Text("shell.skip")).Class("skip"),
		widget.Link(l, "index.html", "Retry Lab").Class("brand").Attr("translate", "no"),
		menu(l),
		app.Div().Class("who").Body(&profiles.Switcher{Lab: l}),
		app.Div().Class("delivery").Body(&status{Lab: l}, languageSwitch(l)),
		app.Div().Class("language-news").Role("status").Body(s.interpreter.news()),
	)
}

func (s *Shell) main() app.UI {
	l := s.Lab
	return app.Main().ID("main").TabIndex(-1).Body(
		app.Div().Class("notices").Body(&profiles.Notices{Lab: l}),
		&content{Lab: l, Page: l.Route.Page, Profile: l.Store.Active().ID},
		&profiles.Eviction{Lab: l},
	)
}

func (s *Shell) footer() app.UI {
	l := s.Lab
	parts := []app.UI{widget.T("shell.promise")}
	for _, page := range Pages(l.Catalog) {
		if slices.Contains([]string{"python", "real", "teach", "notices"}, page.ID) {
			parts = append(parts, widget.Link(l, page.ID+".html", page.Title))
		}
	}
	if !l.SingleFile {
		parts = append(parts, singleFileLink(l, words.Text("delivery.one-file")), s.unreachedNotice())
	}
	return app.Footer().Class("colophon").Body(parts...)
}

func menu(l *lab.Lab) app.UI {
	current := l.Route.Page
	inLesson := slices.ContainsFunc(l.Catalog.Outline, func(lesson exercises.Summary) bool {
		return lesson.ID == current
	})
	var links []app.UI
	for _, entry := range [][2]string{
		{"index", words.Text("menu.lessons")},
		{"notebook", words.Text("menu.notebook")},
		{"simulator", words.Text("menu.simulator")},
		{"review", words.Text("menu.mentors")},
		{"about", words.Text("menu.about")},
	} {
		link := widget.Link(l, entry[0]+".html", entry[1])
		if entry[0] == current {
			link = link.Aria("current", "page")
		} else if entry[0] == "index" && (inLesson || current == "practical") {
			link = link.Aria("current", "true")
		}
		links = append(links, link)
	}
	return app.Nav().Aria("label", words.Text("menu.label")).Body(links...)
}

func (s *Shell) setTitle() {
	app.Window().Get("document").Set("title", find(s.Lab, s.Lab.Route.Page).WindowTitle())
}
