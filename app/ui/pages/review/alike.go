package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/marking"
	"retrylab/app/ui/document"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// How much evidence is shown for one group.
const (
	mostPairs  = 3
	mostChecks = 5
)

func (p *Page) alike() app.UI {
	var groups []app.UI
	for i, group := range p.class.Alike {
		var names, pairs []app.UI
		for _, member := range group.Members {
			names = append(names, p.open(p.class.Students[member]))
		}
		for n, pair := range group.Pairs[:min(len(group.Pairs), mostPairs)] {
			pairs = append(pairs, p.evidence(pair, i+n == 0))
		}
		groups = append(groups, box("card",
			app.H3().Body(widget.T("review.note-alike", "group", i+1)),
			box("row members", names...),
			app.Div().Body(pairs...),
		).DataSet("testid", "review-group"))
	}
	return section("review-alike", words.New("review.alike"),
		sayIf(groups == nil, "muted", words.New("review.none-alike")),
		sayIf(groups != nil, "", words.New("review.alike-help")),
		app.Div().Body(groups...),
	)
}

// evidence sets two hand-ins side by side.
func (p *Page) evidence(pair likeness.Pair, open bool) app.UI {
	first, second := p.class.Students[pair.A], p.class.Students[pair.B]
	var times []words.Message
	for _, check := range pair.Checks[:min(len(pair.Checks), mostChecks)] {
		at := check.At.Local()
		times = append(times, words.New("format.moment", "date", words.Date(at), "time", at.Format("15:04:05")))
	}
	var answers []app.UI
	for _, i := range pair.Answers {
		part := marking.Written[i]
		answers = append(answers, say("label", part.Title), box("side-by-side",
			box("", app.Bdi().Class("muted small").Text(first.Title()), document.Writing(part.Answer(first.Work))),
			box("", app.Bdi().Class("muted small").Text(second.Title()), document.Writing(part.Answer(second.Work))),
		))
	}
	return app.Details().Open(open).Body(
		app.Summary().Body(widget.T("review.compare", "first", first.Title(), "second", second.Title())),
		sayIf(pair.Cases > 0, "", words.New("review.shared-cases", "count", pair.Cases)),
		sayIf(times != nil, "", words.New("review.shared-checks", "count", len(pair.Checks))),
		bullets("small", times),
		app.Div().Body(answers...),
	)
}
