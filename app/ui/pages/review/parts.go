package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// say is a paragraph. An empty message keeps its place and shows nothing.
func say(class string, message words.Message) app.UI {
	if message.Empty() {
		return app.P().Hidden(true)
	}
	return app.P().Class(class).Body(widget.Say(message))
}

func sayIf(holds bool, class string, message words.Message) app.UI {
	if !holds {
		message = words.Message{}
	}
	return say(class, message)
}

func box(class string, body ...app.UI) app.HTMLDiv { return app.Div().Class(class).Body(body...) }

func section(id string, title words.Message, body ...app.UI) app.UI {
	heading := app.H2().Body(widget.Say(title))
	return app.Section().ID(id).DataSet("testid", id).Body(append([]app.UI{heading}, body...)...)
}

func button(label words.Message, class, testID string, press func()) *widget.Button {
	return &widget.Button{Label: label.String(), Class: class, TestID: testID, OnPress: func(app.Context) { press() }}
}

func buttonIf(shown bool, label words.Message, class, testID string, press func()) app.UI {
	pressable := button(label, class, testID, press)
	pressable.Hidden = !shown
	return pressable
}

// open is a student's name, which leads to their hand-in.
func (p *Page) open(student *cohort.Student) *widget.Button {
	return &widget.Button{Label: student.Title(), Class: "quiet name", OnPress: func(app.Context) {
		p.show(handInView + student.ID)
	}}
}

func bullets(class string, messages []words.Message) app.UI {
	items := make([]app.UI, len(messages))
	for i, message := range messages {
		items[i] = app.Li().Body(widget.Say(message))
	}
	return app.Ul().Class(class).Hidden(len(items) == 0).Body(items...)
}

// table takes a row's first cell for its heading. With the class "stacking", each row is a card on a phone.
func table(class string, rows [][]app.UI, headings ...words.Message) app.UI {
	var head, body []app.UI
	for _, heading := range headings {
		head = append(head, app.Th().Scope("col").Body(widget.Say(heading)))
	}
	for _, row := range rows {
		cells := []app.UI{app.Th().Scope("row").Body(row[0])}
		for i, cell := range row[1:] {
			cells = append(cells, app.Td().DataSet("label", headings[i+1].String()).Body(cell))
		}
		body = append(body, app.Tr().Body(cells...))
	}
	return app.Table().Class(class).Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(body...))
}

func tick(right bool) app.UI {
	if right {
		return widget.Mark(true, words.Text("review.right"))
	}
	return widget.Mark(false, words.Text("review.wrong"))
}

func outOf(score recheck.Score) words.Message {
	return words.New("review.out-of", "got", score.Got, "of", score.Of)
}

// verbatim is a name, a number or a list of them on its own.
func verbatim(value any) words.Message { return words.New("review.figure", "figure", value) }

// ifRecorded never shows a zero for what an older file did not record.
func ifRecorded(recorded bool, message words.Message) app.UI {
	if !recorded {
		return app.Span().Class("muted").Body(widget.T("review.not-recorded"))
	}
	return widget.Say(message)
}

// totalOf is empty while a part is unmarked.
func totalOf(total marking.Total) words.Message {
	if points, known := total.Points(); known {
		return words.New("review.out-of", "got", points, "of", total.Worth())
	}
	return words.Message{}
}
