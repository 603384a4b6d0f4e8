package review

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/marking"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/document"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// choice is a button that stays pressed, with the key that presses it.
type choice struct {
	app.Compo
	Label   string
	Name    string // the accessible name, if Label is not enough
	Hint    string
	Key     string
	Chosen  bool
	TestID  string
	OnPress func()
}

func (c *choice) Render() app.UI {
	return app.Button().Type("button").Class("button choice").DataSet("testid", c.TestID).
		Aria("label", c.Name).Aria("pressed", strconv.FormatBool(c.Chosen)).
		OnClick(func(app.Context, app.Event) { c.OnPress() }).
		Body(
			app.Kbd().Hidden(c.Key == "").Aria("hidden", "true").Text(c.Key),
			app.Bdi().Text(c.Label),
			app.Small().Hidden(c.Hint == "").Text(c.Hint),
		)
}

// marking shows one answer at a time.
func (p *Page) marking() app.UI {
	l := p.pile()
	if l.size() == 0 {
		return say("muted", words.New("review.nothing-to-mark"))
	}
	student, part := l.at(l.place)
	parts, due := p.partChoices(l, student)
	blanks := p.class.Blanks()
	return app.Div().ID(deskID).Class("desk").TabIndex(-1).DataSet("testid", "review-desk").OnKeyDown(p.key).Body(
		box("parts", parts...),
		widget.When(due == 0, func() app.UI {
			return app.P().Class("notice good").Role("status").Body(widget.SayLinked(p.Lab, words.New("review.all-marked")))
		}),
		box("desk-columns", p.answer(l, student, part), p.tools(student, part)),
		box("row",
			&choice{Label: words.Text("review.by-question"), Chosen: !l.byStudent, OnPress: func() { p.desk.byStudent = false }},
			&choice{
				Label: words.Text("review.by-student"), Chosen: l.byStudent, TestID: "review-by-student",
				OnPress: func() { p.desk.byStudent = true },
			},
			buttonIf(blanks > 0, words.New("review.zero-blanks", "count", blanks), "quiet", "review-zero", func() {
				p.class.ZeroBlanks()
				p.desk.file = ""
				bridge.FocusInPlace(deskID)
			}),
		),
		say("muted small keys", words.New("review.keys")),
	)
}

// partChoices has a button for each question, which says how far its marking has got.
func (p *Page) partChoices(l pile, student *cohort.Student) (parts []app.UI, due int) {
	for _, part := range l.parts {
		left := p.dueIn(part)
		hint := words.Text("review.out-of", "got", len(l.students)-left, "of", len(l.students))
		if line := student.Line(part); l.byStudent {
			hint = map[bool]string{false: "–", true: words.Text("review.out-of", "got", line.Got, "of", line.Of)}[line.Known]
		}
		due += left
		parts = append(parts, &choice{
			Label: part.Title.String(), Hint: hint, Chosen: part.ID == p.desk.part, TestID: "review-part",
			OnPress: func() {
				first := slices.IndexFunc(l.students, func(s *cohort.Student) bool { return s.Due(part) })
				if p.desk.part = part.ID; !l.byStudent {
					p.desk.file = l.students[max(first, 0)].ID
				}
			},
		})
	}
	return parts, due
}

func (p *Page) answer(l pile, student *cohort.Student, part marking.Part) app.UI {
	var answers []app.UI
	for _, question := range part.Questions() {
		answers = append(answers, say("muted small", question.Question), document.Writing(question.Field.Get(student.Work)))
	}
	place := words.New("review.place", "place", slices.Index(l.students, student)+1, "count", len(l.students))
	return box("answer",
		box("answer-head", p.open(student), app.Span().Class("muted small").Body(widget.Say(place))).ID("desk-answer"),
		sayIf(student.Line(part).Changed, "notice bad", words.New("review.changed")),
		widget.When(part.ID == marking.Revision, func() app.UI { return document.Revision(p.Lab.Catalog, student.Work) }),
		app.Div().DataSet("testid", "review-answer").Aria("live", "polite").Body(answers...),
	)
}

func (p *Page) tools(student *cohort.Student, part marking.Part) app.UI {
	line := student.Line(part)
	previous := button(words.New("review.previous"), "", "review-previous", func() { p.step(-1) })
	next := button(words.New("review.next"), "", "review-next", func() { p.step(1) })
	var levels []app.UI
	for level := range marking.Top + 1 {
		// The name changes with the answer, so a double tap cannot mark two.
		name := words.Text("review.gave", "name", student.Title(), "part", part.Title, "got", level, "of", marking.Top)
		levels = append(levels, &choice{
			Label: strconv.Itoa(level), Name: name, Chosen: line.Known && line.Got == level, TestID: "review-level",
			OnPress: func() { p.give(level) },
		})
	}
	return box("tools",
		box("guide", say("label", words.New("review.one-point-each")), bullets("", part.Guide)),
		p.comments(student, part),
		box("levels",
			box("level-keys", levels...),
			box("row", previous, next,
				buttonIf(line.Known, words.New("review.clear-mark"), "quiet", "review-clear", func() {
					student.SetLevel(part.ID, nil)
					bridge.FocusInPlace(deskID)
				}),
			),
		),
		app.P().Class("muted small last").Role("status").Body(widget.Say(p.desk.last)),
	)
}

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
				ID: "comment-" + comment.ID, Label: words.Text("review.saved-comment", "number", i+1), Value: comment.Text, Rows: 1,
				OnInput: func(_ app.Context, text string) { p.class.Reword(*comment, text) },
			})
		case comment.Text != "":
			saved = append(saved, &choice{
				Label: comment.Text, Key: key, Chosen: slices.Contains(mark.Comments, comment.ID), TestID: "review-comment",
				OnPress: func() { student.ToggleComment(comment) },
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
