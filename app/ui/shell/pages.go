package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/ownscript"
	"retrylab/app/ui/pages/home"
	"retrylab/app/ui/pages/lesson"
	"retrylab/app/ui/pages/notebook"
	"retrylab/app/ui/pages/practical"
	"retrylab/app/ui/pages/review"
	"retrylab/app/ui/pages/simulator"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Page is one of the site's HTML files.
type Page struct {
	ID          string
	Title       string
	Description string
	view        func(*lab.Lab) app.UI
}

// Pages lists every page, the home page first.
func Pages(catalog *exercises.Catalog) []Page {
	pages := []Page{
		{
			"index", words.Text("page.index"), words.Text("page.index-description"),
			func(l *lab.Lab) app.UI { return &home.Page{Lab: l} },
		},
		{
			"practical", words.Text("practical.title"), words.Text("practical.description"),
			func(l *lab.Lab) app.UI { return &practical.Page{Lab: l} },
		},
		{
			"notebook", words.Text("menu.notebook"), words.Text("page.notebook-description"),
			func(l *lab.Lab) app.UI { return &notebook.Page{Lab: l} },
		},
		{
			"review", words.Text("page.review"), words.Text("page.review-description"),
			func(l *lab.Lab) app.UI { return &review.Page{Lab: l} },
		},
		{
			"simulator", words.Text("menu.simulator"), words.Text("page.simulator-description"),
			func(l *lab.Lab) app.UI { return &simulator.Page{Lab: l} },
		},
	}
	for _, page := range catalog.Pages {
		pages = append(pages, Page{page.ID, page.Title, page.Description, prosePage})
	}
	for _, summary := range catalog.Outline {
		pages = append(pages, Page{summary.ID, summary.Title, summary.Goal, func(l *lab.Lab) app.UI {
			return &lesson.Page{Lab: l, Lesson: catalog.Lesson(summary.ID)}
		}})
	}
	return append(pages, Page{
		"notices", words.Text("notices.title"), words.Text("notices.intro"),
		func(*lab.Lab) app.UI { return &notices{} },
	})
}

// WindowTitle names the page in a browser's tab.
func (p Page) WindowTitle() string { return p.Title + " · Retry Lab" }

// find gives the home page for an ID that names none.
func find(l *lab.Lab, id string) Page {
	pages := Pages(l.Catalog)
	return pages[max(0, slices.IndexFunc(pages, func(page Page) bool { return page.ID == id }))]
}

func prosePage(l *lab.Lab) app.UI {
	page := l.Catalog.Page(l.Route.Page)
	return app.Article().Class("narrow").Body(
		app.H1().Text(page.Title),
		widget.Prose(l, page.Body),
		widget.When(page.ID == ownscript.Page, func() app.UI { return &ownscript.Offer{Lab: l} }),
		widget.When(page.ID == review.TeachPage, review.Guide),
	)
}

// Prerender is a page as a new student first sees it.
func Prerender(catalog *exercises.Catalog, id string, singleFile bool) app.UI {
	l := &lab.Lab{Catalog: catalog, Store: store.InMemory(), Route: lab.Route{Page: id}, SingleFile: singleFile}
	return &Shell{Lab: l}
}
