// Package review is the mentor's page. It never touches the mentor's own saved work.
package review

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/intake"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// The views, as the address's query names them. A hand-in's is handInView and its file's ID.
const (
	classView   = ""
	markView    = "mark"
	insightView = "how-it-went"
	returnView  = "return"
	handInView  = "hand-in-"
)

// Page checks, marks and returns a class's hand-ins.
type Page struct {
	app.Compo
	Lab *lab.Lab

	ctx     app.Context
	shelf   *cohort.Shelf
	class   *cohort.Class // as of this drawing
	view    string
	drawing int
	stepped bool // the view was reached from another, so Back leads there
	visit
}

// visit is what the page knows about the open class that is not saved.
type visit struct {
	working widget.Task
	unread  []intake.File // a drop that has not been read to its end
	added   *cohort.Added
	refusal words.Message
	left    string // the class that Undo goes back to
	last    step

	column       cohort.Column
	descending   bool
	columns      *columnsForm
	removing     bool
	desk         desk
	typedWeights map[string]string // by part, while one is being typed
}

// OnMount implements app.Mounter.
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (p *Page) OnDismount() { p.working.Stop() }

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	p.load()
	p.drawing++
	page := app.Article().Class("review").OnDragOver(p.allowDrop).OnDrop(p.drop)
	begun := p.class != nil && p.class.Info != nil
	var open *cohort.Student
	if begun {
		page = page.Class("begun")
		p.follow()
		open = p.opened()
	}
	return page.Body(
		app.Header().Class("review-head screen-only").Body(
			app.H1().Body(widget.T("review.title")),
			widget.When(begun, p.classMenu),
		),
		widget.When(!begun, p.welcome),
		widget.When(begun, p.tabs),
		app.Div().Class("screen-only").Hidden(begun && p.view != classView).Body(p.dropZone(begun), p.news()),
		widget.When(begun || p.unread != nil, p.progress),
		widget.When(!begun && p.shelf != nil, p.otherClasses),
		widget.When(begun && p.view == classView, p.overview),
		widget.When(begun && p.view == markView, p.marking),
		widget.When(begun && p.view == insightView, p.insights),
		widget.When(begun && p.view == returnView, p.returning),
		widget.When(open != nil, func() app.UI { return &detail{Page: p, Student: open, Drawing: p.drawing} }),
		widget.When(begun, func() app.UI { return &eviction{Page: p} }),
	)
}

// load gets the class as it is saved now. There is none until storage has answered.
func (p *Page) load() {
	if p.shelf == nil && !app.IsServer {
		if records := p.Lab.Store.Class(); records != nil {
			p.shelf = &cohort.Shelf{Catalog: p.Lab.Catalog, Records: records, Together: p.Lab.Store.Together}
		}
	}
	if p.shelf != nil {
		p.class = p.shelf.Class()
	}
}

// follow shows the view that the address names, and takes the keyboard there.
func (p *Page) follow() {
	was := p.view
	switch p.view = p.Lab.Route.Query; {
	case p.view != markView && p.view != insightView && p.view != returnView && p.opened() == nil:
		p.view = classView
		if p.view != was && strings.HasPrefix(was, handInView) {
			p.focus(was)
		}
	case p.view == was:
	case p.view == markView:
		p.focus(deskID)
	case p.opened() != nil:
		p.focus(backID)
	}
	if p.view != was && p.view != p.last.view {
		p.last = step{}
	}
}

// focus waits its turn, as the shell gives the keyboard to the page's top after a link.
func (p *Page) focus(id string) {
	if p.Mounted() {
		p.ctx.Defer(func(ctx app.Context) {
			if widget.Focus(ctx, id); id == deskID {
				widget.Reveal(ctx, id) // On a phone, the page's head would hide the answer.
			}
		})
	}
}

// opened is the student whose hand-in is on show, or nil.
func (p *Page) opened() *cohort.Student {
	if id, ok := strings.CutPrefix(p.view, handInView); ok {
		return p.class.Student(id)
	}
	return nil
}

// show goes to a view, in a step that Back undoes.
func (p *Page) show(view string) {
	p.Lab.PushQuery(view)
	p.stepped = true
	p.ctx.Update()
}

func (p *Page) back() {
	if p.stepped {
		app.Window().Get("history").Call("back")
	} else {
		p.Lab.ReplaceQuery(classView)
	}
}

func (p *Page) welcome() app.UI {
	return app.Div().Body(
		say("lead", words.New("review.lead")),
		app.P().Body(widget.SayLinked(p.Lab, words.New("review.first-time"))),
		widget.When(p.left != "", func() app.UI {
			return app.Div().Class("notice row").Role("status").Body(
				widget.T("review.started-another"),
				button(words.New("review.undo"), "", "review-undo", func() { p.switchTo(p.left) }),
			)
		}),
	)
}

// link leads to a view, which an anchor may follow.
func (p *Page) link(view string, label words.Message) app.HTMLA {
	return app.A().Href(p.Lab.Href(strings.TrimSuffix("review.html?"+view, "?"))).Body(widget.Say(label))
}

func (p *Page) tabs() app.UI {
	tab := func(view string, label words.Message) app.UI {
		link := p.link(view, label).DataSet("testid", "review-tab")
		if view == p.view {
			link = link.Aria("current", "page")
		}
		return link
	}
	return app.Nav().Class("review-tabs screen-only").Aria("label", words.Text("review.title")).Body(
		tab(classView, words.New("review.tab-class")),
		tab(markView, words.New("review.tab-mark")),
		tab(insightView, words.New("review.tab-insight")),
		tab(returnView, words.New("review.tab-return")),
	)
}
