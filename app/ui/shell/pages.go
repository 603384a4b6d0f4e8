package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/pages/home"
	"retrylab/app/ui/pages/lesson"
	"retrylab/app/ui/pages/notebook"
	"retrylab/app/ui/pages/review"
	"retrylab/app/ui/pages/simulator"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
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
		{"index", "Recover from failures", "Learn bounded retries in real Python. Free, and it works offline.", func(l *lab.Lab) app.UI { return &home.Page{Lab: l} }},
		{"notebook", "Notebook", "Run cells, fill in the hand-in, and download all of your work.", func(l *lab.Lab) app.UI { return &notebook.Page{Lab: l} }},
		{"review", "Review a class", "Check a class's notebooks again, on your own device.", func(l *lab.Lab) app.UI { return &review.Page{Lab: l} }},
		{"simulator", "Simulator", "See retry policies meet an outage, a lost reply and contention.", func(l *lab.Lab) app.UI { return &simulator.Page{Lab: l} }},
	}
	for _, page := range catalog.Pages {
		pages = append(pages, Page{page.ID, page.Title, page.Description, prosePage})
	}
	for _, summary := range catalog.Outline {
		pages = append(pages, Page{summary.ID, summary.Title, summary.Goal, func(l *lab.Lab) app.UI {
			return &lesson.Page{Lab: l, Lesson: catalog.Lesson(summary.ID)}
		}})
	}
	for i := range pages {
		pages[i].Title += " · Retry Lab"
	}
	return pages
}

func prosePage(l *lab.Lab) app.UI {
	page := l.Catalog.Page(l.Route.Page)
	return app.Article().Class("narrow").Body(app.H1().Text(page.Title), widget.Prose(l, page.Body))
}

// Prerender is a page as a new student first sees it.
func Prerender(catalog *exercises.Catalog, id string) app.UI {
	return &Shell{Lab: &lab.Lab{Catalog: catalog, Store: store.InMemory(), Route: lab.Route{Page: id}}}
}
