package review

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/intake"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const longestClassName = 200

func nameOf(info *cohort.Info) words.Message {
	if info.Name == "" {
		return words.New("review.class-of", "date", words.Moment(info.Started.Local()))
	}
	return verbatim(info.Name)
}

// classMenu is what can be done with the class as a whole.
func (p *Page) classMenu() app.UI {
	return app.Details().Class("class-menu").DataSet("testid", "review-class").Body(
		app.Summary().Body(widget.Say(nameOf(p.class.Info))),
		box("card",
			&widget.Field{
				ID: "class-name", Label: words.Text("review.class-name"), Value: p.class.Info.Name,
				Limit: longestClassName, OnInput: func(_ app.Context, name string) { p.class.Rename(name) },
			},
			say("muted small", words.New("review.kept")),
			box("row",
				button(words.New("review.download-class"), "", "review-class-file", p.downloadClass),
				button(words.New("review.start-another"), "", "review-another", func() {
					left := p.class.ID
					p.leave(p.shelf.StartAnother)
					p.left = left
				}),
				buttonIf(!p.removing, words.New("review.remove"), "quiet", "review-remove", func() {
					p.removing = true
				}),
			),
			widget.When(p.removing, p.confirmRemoval),
			p.otherClasses(),
		),
	)
}

func (p *Page) confirmRemoval() app.UI {
	return box("notice bad",
		say("", words.New("review.remove-warning")),
		box("row",
			button(words.New("review.cancel"), "", "", func() { p.removing = false }),
			button(words.New("review.remove-for-good"), "", "review-remove-yes", func() { p.leave(p.shelf.Remove) }),
		),
	).Role("alert")
}

func (p *Page) otherClasses() app.UI {
	var classes []app.UI
	for _, other := range p.shelf.Others() {
		classes = append(classes, app.Li().Body(
			button(nameOf(&other.Info), "quiet name", "review-other", func() { p.switchTo(other.ID) }),
			say("muted small", words.New("review.other-counts", "files", other.HandIns, "marks", other.Marks)),
		))
	}
	return app.Div().Class("other-classes").Hidden(classes == nil).Body(
		say("label", words.New("review.other-classes")),
		app.Ul().Class("plain").Body(classes...),
	)
}

func (p *Page) switchTo(classID string) { p.leave(func() { p.shelf.Open(classID) }) }

// leave puts the open class away, and forgets all that was about it.
func (p *Page) leave(change func()) {
	p.working.Stop()
	p.visit = visit{}
	change()
	p.Lab.ReplaceQuery(classView)
	p.focus("main")
}

func (p *Page) fileName(ending string) string {
	return cmp.Or(intake.FileName(p.class.Info.Name), "retry-lab") + ending
}

func (p *Page) downloadClass() {
	bridge.Download(p.fileName(".class.json"), "application/json", p.class.File())
}

// eviction asks the browser to keep the class, and warns if it will not.
type eviction struct {
	app.Compo
	Page *Page

	refused bool
}

func (e *eviction) OnMount(ctx app.Context) {
	bridge.Persist(func(granted bool) { ctx.Dispatch(func(app.Context) { e.refused = !granted }) })
}

func (e *eviction) Render() app.UI {
	return box("notice small row screen-only eviction",
		widget.T("review.may-clear"),
		button(words.New("review.download-class"), "quiet", "", e.Page.downloadClass),
	).Hidden(!e.refused).DataSet("testid", "review-may-clear")
}
