package review

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/export"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// marks is the total with its parts.
func (d *detail) marks() app.UI {
	p, student, total := d.Page, d.Student, d.Student.Total()
	var rows [][]app.UI
	for _, line := range total {
		var score, points words.Message
		if line.Known {
			score = outOf(recheck.Score{Got: line.Got, Of: line.Of})
			points = words.New("review.out-of", "got", line.Points(), "of", line.Worth)
		}
		remarks := []app.UI{sayIf(line.Changed, "notes", words.New("review.note-changed"))}
		for _, remark := range student.Remarks(line.ID) {
			remarks = append(remarks, app.P().Class("muted").Dir("auto").Text(remark))
		}
		rows = append(rows, []app.UI{
			box("", widget.Say(line.Title), box("remarks", remarks...)), widget.Say(score), widget.Say(points),
		})
	}
	rows = append(rows, []app.UI{
		app.Strong().Body(widget.T("feedback.total")), app.Text(""), app.Strong().Body(widget.Say(totalOf(total))),
	})
	return box("marks",
		table("", rows, words.New("review.part"), words.New("review.result"), words.New("review.points")),
		box("screen-only",
			&widget.Field{
				ID: "overall-note", Label: words.Text("review.overall"), Rows: 2,
				Value:   student.Mark(marking.Overall).Note,
				OnInput: func(_ app.Context, note string) { student.SetNote(marking.Overall, note) },
			},
			box("row",
				button(words.New("review.mark-student"), "primary", "review-mark-student", func() {
					first := slices.IndexFunc(marking.Written, student.Due)
					p.desk = desk{file: student.ID, part: marking.Written[max(first, 0)].ID, byStudent: true}
					p.show(markView)
				}),
				buttonIf(student.Report() != nil, words.New("review.download-page"), "", "review-page", func() {
					page := export.Page(p.class, student)
					bridge.Download(page.Path, export.PageType, page.Data)
				}),
				buttonIf(student.Report() != nil, words.New("review.check-again"), "quiet", "review-again", func() {
					student.CheckAgain()
					p.work()
				}),
			),
		),
	).DataSet("testid", "review-marks")
}
