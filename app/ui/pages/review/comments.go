package review

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/marking"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// comments has the saved ones, and the box for a new one.
func (p *Page) comments(student *cohort.Student, part marking.Part) app.UI {
	mark, comments := student.Mark(part.ID), p.class.Comments(part.ID)
	var saved []app.UI
	for i, comment := range comments {
		key := ""
		if i+firstCommentKey <= 9 {
			key = strconv.Itoa(i + firstCommentKey)
		}
		switch {
		case p.desk.rewording:
			saved = append(saved, &widget.Field{
				ID: "comment-" + comment.ID, Label: words.Text("review.saved-comment", "number", i+1), Rows: 1,
				Value: comment.Text, OnInput: func(_ app.Context, text string) { p.class.Reword(*comment, text) },
			})
		case comment.Text != "":
			saved = append(saved, &choice{
				Label: comment.Text, Key: key, Chosen: slices.Contains(mark.Comments, comment.ID),
				TestID: "review-comment", OnPress: func() { student.ToggleComment(comment) },
			})
		}
	}
	reword := words.New("review.reword")
	if p.desk.rewording {
		reword = words.New("review.reworded")
	}
	return box("comments",
		box("saved", saved...),
		sayIf(p.desk.rewording, "muted small", words.New("review.reword-help")),
		&widget.Field{
			ID: noteID, Label: words.Text("review.note"), Value: mark.Note, Rows: 1,
			OnInput: func(_ app.Context, note string) { student.SetNote(part.ID, note) },
			OnEnter: func(app.Context) { bridge.FocusInPlace(deskID) },
		},
		box("row",
			buttonIf(mark.Note != "", words.New("review.save-comment"), "quiet", "review-save-comment", func() {
				student.SaveNote(part.ID)
				bridge.FocusInPlace(deskID)
			}),
			buttonIf(comments != nil, reword, "quiet", "", func() { p.desk.rewording = !p.desk.rewording }),
		),
	)
}
