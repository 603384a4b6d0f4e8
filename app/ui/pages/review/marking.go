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

// marking shows one answer at a time.
func (p *Page) marking() app.UI {
	l := p.pile()
	if l.size() == 0 {
		return say("muted", words.New("review.nothing-to-mark"))
	}
	student, part := l.at(l.place)
	parts, due := p.partChoices(l, student)
	allMarked := func() app.UI {
		return app.P().Class("notice good").Role("status").Body(widget.SayLinked(p.Lab, words.New("review.all-marked")))
	}
	return box("desk",
		box("parts", parts...),
		widget.When(due == 0, allMarked),
		box("desk-columns", p.answer(l, student, part), p.tools(student, part)),
		p.ways(),
		say("muted small desk-keys", words.New("review.keys")),
	).ID(deskID).TabIndex(-1).DataSet("testid", "review-desk").OnKeyDown(p.key)
}

// ways has the two orders of marking, and the short cut for empty answers.
func (p *Page) ways() app.UI {
	order := func(label words.Message, testID string, byStudent bool) app.UI {
		return &choice{
			Label: label.String(), Chosen: p.desk.byStudent == byStudent, TestID: testID,
			OnPress: func() { p.desk.byStudent = byStudent },
		}
	}
	blanks := p.class.Blanks()
	return box("row",
		order(words.New("review.by-question"), "review-by-question", false),
		order(words.New("review.by-student"), "review-by-student", true),
		buttonIf(blanks > 0, words.New("review.zero-blanks", "count", blanks), "quiet", "review-zero", func() {
			p.do(markView, words.New("review.zeroed", "count", blanks), p.class.ZeroBlanks)
			p.desk.file = ""
			bridge.FocusInPlace(deskID)
		}),
	)
}

// partChoices has a button for each question, which says how far its marking has got.
func (p *Page) partChoices(l pile, student *cohort.Student) (parts []app.UI, due int) {
	for _, part := range l.parts {
		left := p.dueIn(part)
		hint := words.Text("review.out-of", "got", len(l.students)-left, "of", len(l.students))
		if line := student.Line(part); l.byStudent && line.Known {
			hint = words.Text("review.out-of", "got", line.Got, "of", line.Of)
		} else if l.byStudent {
			hint = "–"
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
		written := question.Field.Get(student.Work)
		answers = append(answers, say("muted small", question.Question), document.Writing(written))
	}
	place := words.New("review.place", "place", slices.Index(l.students, student)+1, "count", len(l.students))
	return box("answer",
		box("answer-head", p.open(student), app.Span().Class("muted small").Body(widget.Say(place))),
		sayIf(student.Line(part).Changed, "notice bad", words.New("review.changed")),
		widget.When(part.ID == marking.Revision, func() app.UI {
			return document.Revision(p.Lab.Catalog, student.Work)
		}),
		app.Div().DataSet("testid", "review-answer").Aria("live", "polite").Body(answers...),
	).ID(answerID)
}

func (p *Page) tools(student *cohort.Student, part marking.Part) app.UI {
	line := student.Line(part)
	arrow := func(sign string, name words.Message, testID string, by int) app.UI {
		return &widget.Button{
			Label: sign, Name: name.String(), Class: "quiet", TestID: testID, OnPress: func(app.Context) { p.turn(by) },
		}
	}
	levels := []app.UI{arrow("‹", words.New("review.previous"), "review-previous", -1)}
	for level := range marking.Top + 1 {
		levels = append(levels, &choice{
			Label: strconv.Itoa(level), Chosen: line.Known && line.Got == level, TestID: "review-level",
			// The name changes with the answer, so a double tap cannot mark two.
			Name: gave(student, part, level).String(), OnPress: func() { p.give(level) },
		})
	}
	return box("tools",
		box("guide", say("label", words.New("review.one-point-each")), bullets("", part.Guide)),
		box("levels", append(levels, arrow("›", words.New("review.next"), "review-next", 1))...),
		box("row last",
			app.Span().Class("muted small").Role("status").Body(widget.Say(p.last.said)),
			p.undoButton(markView),
			buttonIf(line.Known, words.New("review.clear-mark"), "quiet", "review-clear", func() {
				p.do(markView, words.Message{}, func() { student.SetLevel(part.ID, nil) })
				bridge.FocusInPlace(deskID)
			}),
		),
		p.comments(student, part),
	)
}
