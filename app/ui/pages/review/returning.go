package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/export"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// returning is the weights, and the ways out.
func (p *Page) returning() app.UI {
	return box("returning",
		p.readiness(),
		section("review-weights", words.New("review.weights"), p.weights()...),
		section("review-moodle", words.New("review.worksheet"), p.worksheet()...),
		section("review-feedback", words.New("review.feedback"),
			say("", words.New("review.feedback-help")),
			button(words.New("review.download-feedback"), "", "review-feedback-zip", p.downloadFeedback),
		),
		section("review-records", words.New("review.records"),
			say("", words.New("review.records-help")),
			box("row",
				button(words.New("review.download-csv"), "", "review-csv", p.downloadCSV),
				button(words.New("review.download-class"), "", "", p.downloadClass),
			),
		),
	)
}

func (p *Page) count(holds func(*cohort.Student) bool) (count int) {
	for _, student := range p.class.Students {
		if holds(student) {
			count++
		}
	}
	return count
}

// readiness says what would be left out if the class went back now.
func (p *Page) readiness() app.UI {
	unmarked := p.count(func(s *cohort.Student) bool { return totalOf(s.Total()).Empty() })
	changed := p.count(func(s *cohort.Student) bool { return s.Total().Changed() })
	unsure := p.count(func(s *cohort.Student) bool { return s.Unsure })
	if unmarked+changed+unsure == 0 {
		return sayIf(len(p.class.Students) > 0, "notice good", words.New("review.ready"))
	}
	line := func(shown bool, view string, message words.Message) app.UI {
		return app.P().Hidden(!shown).Body(p.link(view, message))
	}
	return box("notice",
		line(unmarked > 0, markView, words.New("review.no-total-count", "count", unmarked)),
		line(changed > 0, markView, words.New("review.changed-count", "count", changed)),
		line(unsure > 0, classView, words.New("review.unsure-count", "count", unsure)),
	)
}

func (p *Page) worksheet() []app.UI {
	list := p.class.List
	if !list.IsWorksheet() || len(p.class.Entries) == 0 {
		return []app.UI{app.P().Body(widget.SayLinked(p.Lab, words.New("review.no-worksheet")))}
	}
	graded := p.count(func(s *cohort.Student) bool {
		_, known := export.Grade(p.class, s)
		return known
	})
	maximum := list.Maximum(p.class.Entries[0].Row)
	return []app.UI{
		sayIf(maximum > 0, "", words.New("review.worksheet-help", "count", graded, "maximum", maximum,
			"column", list.Cell(list.Layout.Heading, list.Layout.Grade))),
		sayIf(maximum <= 0, "notice", words.New("review.scale")),
		button(words.New("review.download-worksheet"), "primary", "review-worksheet", func() {
			bridge.Download(p.fileName(".moodle.csv"), export.CSVType, export.Worksheet(p.class))
		}),
	}
}

func (p *Page) downloadCSV() {
	bridge.Download(p.fileName(".csv"), export.CSVType, export.Marks(p.class, p.class.Sorted(p.column, p.descending)))
}

func (p *Page) downloadFeedback() {
	files := map[string][]byte{}
	for _, file := range export.Feedback(p.class) {
		files[file.Path] = file.Data
	}
	bridge.Download(p.fileName(".feedback.zip"), "application/zip", bridge.Zip(files))
}
