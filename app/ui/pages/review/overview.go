package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// overview is who handed in, and what needs settling.
func (p *Page) overview() app.UI {
	class, strays := p.class, p.class.Strays()
	absent, alike := len(class.Absent), len(class.Alike)
	return app.Div().Body(
		p.classList(),
		p.questions(),
		box("row tallies",
			app.Strong().Body(widget.T("review.handed-in", "count", len(class.Students))),
			p.tally(absent > 0, "#review-absent", words.New("review.absent-count", "count", absent)),
			p.tally(len(strays) > 0, "#review-strays", words.New("review.strays", "count", len(strays))),
			p.link(insightView+"#review-alike", words.New("review.alike-count", "count", alike)).Hidden(alike == 0),
		),
		box("row screen-only",
			buttonIf(p.due() > 0, words.New("review.mark-writing"), "primary", "review-mark", func() {
				p.show(markView)
			}),
			button(words.New("review.download-csv"), "", "review-csv", p.downloadCSV),
		).Hidden(len(class.Students) == 0),
		widget.When(len(class.Students) > 0, p.classTable),
		widget.When(absent > 0, func() app.UI { return p.absent(strays) }),
		widget.When(len(strays) > 0, func() app.UI { return strayList(strays) }),
	)
}

func (p *Page) tally(shown bool, link string, count words.Message) app.UI {
	return app.A().Href(p.Lab.Href(link)).Hidden(!shown).Body(widget.Say(count))
}

func (p *Page) absent(strays []*cohort.Stray) app.UI {
	sent := map[string]bool{}
	for _, stray := range strays {
		sent[stray.Moodle.ID] = stray.Moodle.ID != ""
	}
	suggested := map[string]bool{}
	for _, student := range p.class.Students {
		for _, entry := range student.Suggested {
			suggested[entry.Key] = true
		}
	}
	var items []app.UI
	for _, entry := range p.class.Absent {
		items = append(items, app.Li().Body(
			app.Bdi().Text(entryLabel(entry)),
			sayIf(sent[entry.Participant], "muted small", words.New("review.sent-stray")),
			sayIf(suggested[entry.Key], "muted small", words.New("review.maybe-sent")),
		))
	}
	return section("review-absent", words.New("review.absent"), app.Ul().Class("names").Body(items...))
}

func strayList(strays []*cohort.Stray) app.UI {
	var items []app.UI
	for _, stray := range strays {
		items = append(items, app.Li().DataSet("testid", "review-stray").Body(
			app.Div().Body(widget.Say(stray.Why)),
			app.Bdi().Class("muted small").Dir("ltr").Text(stray.Path),
		))
	}
	return section("review-strays", words.New("review.not-counted"), app.Ul().Class("plain strays").Body(items...))
}
