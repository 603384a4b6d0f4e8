// Package review is the mentor's page. It never touches the mentor's own saved work.
package review

import (
	"context"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/spreadsheet"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
)

// Page checks a class's hand-ins.
type Page struct {
	app.Compo
	Lab *lab.Lab

	ctx        app.Context
	class      *cohort.Class
	checking   widget.Task
	news       string
	column     cohort.Column
	descending bool
	open       *cohort.Row
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx = ctx
	p.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (p *Page) OnDismount() { p.checking.Stop() }

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	p.class = p.Lab.Class()
	p.followAddress()
	allowDrop := func(ctx app.Context, event app.Event) {
		ctx.PreventUpdate()
		event.PreventDefault()
	}
	return app.Article().Class("review").OnDragOver(allowDrop).OnDrop(p.drop).Body(
		app.H1().Class("screen-only").Text("Review a class"),
		app.Div().Hidden(p.open != nil).Body(
			app.P().Class("lead screen-only").Text("Each student's code is checked again, in a sandbox of its own. The files stay on this device. Their writing is for you to read."),
			app.Div().Class("drop-zone screen-only").Body(
				&widget.FileInput{Label: "Choose notebooks", Class: "primary", TestID: "review-files", Multiple: true, OnChoose: p.add},
				app.Span().Text("or drop .ipynb files, or a folder of them, here."),
				app.Span().Class("muted small").Text("Up to 1,000 files, of 5 MB each. Students get theirs from the Notebook page."),
			),
			app.Div().Role("alert").Body(widget.When(p.news != "", func() app.UI { return app.P().Class("notice bad").Text(p.news) })),
			widget.When(len(p.class.Rows) > 0, p.results),
		),
		widget.When(p.open != nil, func() app.UI { return &detail{Page: p, Row: p.open} }),
	)
}

func (p *Page) results() app.UI {
	done, all, running := p.class.Done(), len(p.class.Rows), p.checking.Running()
	state := "done"
	if running {
		state = "running"
	} else if done < all {
		state = "stopped"
	}
	return app.Div().Body(
		app.H2().Text("The class"),
		app.Div().Class("row screen-only").DataSet("testid", "review-progress").DataSet("state", state).Body(
			app.Span().Role("status").Textf("Files done: %d of %d.", done, all),
			app.Progress().Aria("label", "Files done").Max(all).Value(done).Hidden(!running),
			&widget.Button{Label: "Cancel", TestID: "review-cancel", Hidden: !running, OnPress: func(app.Context) { p.checking.Stop() }},
			&widget.Button{Label: "Check the rest", TestID: "review-resume", Hidden: state != "stopped", OnPress: p.check},
			&widget.Button{Label: "Download CSV", TestID: "review-csv", OnPress: p.download},
			&widget.Button{Label: "Start another class", Class: "quiet", Hidden: running, OnPress: func(app.Context) { p.class.Rows, p.news = nil, "" }},
		),
		widget.When(p.checking.Err != nil || running && !p.Lab.Python.Ready(), func() app.UI { return p.checking.Status(p.Lab.Python, "") }),
		p.table(),
		p.mistakes(),
	)
}

func (p *Page) drop(ctx app.Context, event app.Event) {
	event.PreventDefault()
	promise := bridge.Bridge().Call("droppedFiles", event.Get("dataTransfer"))
	go func() {
		list, err := bridge.Await(promise)
		ctx.Dispatch(func(ctx app.Context) {
			if err != nil || list.Length() == 0 {
				p.news = "No notebook could be read from that. Try choosing the files with the button."
				return
			}
			p.add(ctx, bridge.Files(list))
		})
	}()
}

func (p *Page) add(ctx app.Context, chosen []bridge.File) {
	files := make([]cohort.File, len(chosen))
	for i, file := range chosen {
		files[i] = cohort.File(file)
	}
	p.news = ""
	p.Lab.ReplaceQuery("")
	if leftOut := p.class.Add(files); leftOut > 0 {
		p.news = fmt.Sprintf("A class has at most 1,000 files. Files left out: %d.", leftOut)
	}
	p.check(ctx)
}

func (p *Page) check(app.Context) {
	class := p.class
	if p.checking.Running() || class.Done() == len(class.Rows) {
		return
	}
	widget.Start(p.ctx, &p.checking, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, class.Run(ctx, func() cohort.Sandbox { return bridge.OpenSandbox() }, p.ctx.Update)
	}, func(ctx app.Context, _ struct{}) { p.check(ctx) }) // Files may have come at the last moment.
	p.ctx.Update()
}

func (p *Page) download(app.Context) {
	bridge.Download("retry-lab-class.csv", spreadsheet.MediaType, p.class.CSV(p.class.Sorted(p.column, p.descending)))
}

// show opens a hand-in. It has an address, so that Back returns to the class.
func (p *Page) show(row *cohort.Row) {
	p.Lab.PushQuery(openID(row))
	p.ctx.Update()
}

// followAddress opens the hand-in that the address names, or goes back to its row.
func (p *Page) followAddress() {
	was := p.open
	p.open = nil
	for _, row := range p.class.Rows {
		if row.Report != nil && openID(row) == p.Lab.Route.Query {
			p.open = row
		}
	}
	switch p.open {
	case was:
	case nil:
		widget.Focus(p.ctx, openID(was))
	default:
		widget.Focus(p.ctx, backID)
	}
}
