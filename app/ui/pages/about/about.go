// Package about says what Retry Lab is and whom it credits.
package about

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// Page is the About page.
func Page(l *lab.Lab) app.UI {
	return app.Article().Class("narrow").Body(
		app.H1().Text("About Retry Lab"),
		app.P().Class("lead").Text("Retry Lab teaches how software recovers from failures. You write real Python, and your own browser checks it."),
		app.H2().Text("Free and private"),
		app.Ul().Body(
			app.Li().Text("It is free. There is no account and no tracking."),
			app.Li().Text("All data in it is fictional: every person, record and reply."),
			app.Li().Text("Your code runs on this device, and cannot reach the network."),
			app.Li().Body(
				app.Text("Your work saves by itself, in this browser only. Clearing the browser's data removes it, so keep a copy: "),
				widget.Link(l, "notebook.html", "download your notebook"), app.Text("."),
			),
		),
		app.H2().Text("Credit"),
		app.P().Body(
			app.Text("The curriculum comes from module 13 of 20, “Reliable automation”, of the AI Automation course in the engineering.fit( ) Learning Lab. "+
				"The Learning Lab is a nonprofit, founded by Abdullateef Opeyemi Bakare, that helps African engineering students gain research experience. Visit "),
			widget.Link(l, "https://engineering-fit.org", "engineering-fit.org"), app.Text("."),
		),
		app.P().Text("Retry Lab is an independent implementation. Its text and code are its own."),
		app.H2().Text("Built with"),
		app.P().Text("Python is CPython, compiled for the browser by Pyodide. The editor is CodeMirror. The checker, the simulator and the pages are written in Go, with go-app. Each of these is open source, under its own licence."),
	)
}
