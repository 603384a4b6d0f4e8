package exercise

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

func kinds() []widget.Option {
	return []widget.Option{
		{Value: work.Normal, Label: words.Text("case.normal")},
		{Value: work.Empty, Label: words.Text("case.empty")},
		{Value: work.Failure, Label: words.Text("case.failure")},
	}
}

var standings = map[checks.Standing]words.Message{
	checks.Agreed:           words.New("case.agreed"),
	checks.CodeWrong:        words.New("case.code-wrong"),
	checks.ExpectationWrong: words.New("case.expectation-wrong"),
	checks.BothWrong:        words.New("case.both-wrong"),
}

func cardID(index int) string { return fmt.Sprint("case-", index+1) }

func fieldID(index, field int) string { return fmt.Sprint(cardID(index), "-", field+1) }

// caseCard is one own case: its fields, what is wrong with them, and its result.
// Its exported fields are all that it shows, so that typing redraws one card only.
type caseCard struct {
	app.Compo
	Index  int
	Case   work.Case
	Tried  bool
	Result *checks.OwnRow // if it was tried on the code as it is
	Folded bool
	Typing string

	list *OwnCases
}

func (c *OwnCases) card(index int, own work.Case, code string) app.UI {
	card := &caseCard{Index: index, Case: own, Folded: c.Embedded && c.open != own.ID, list: c}
	row, tried := c.trial.row(own)
	if card.Tried = tried; tried && c.trial.code == code {
		card.Result = &row
	}
	if strings.HasPrefix(c.typing, cardID(index)+"-") {
		card.Typing = c.typing
	}
	return card
}

func (c *caseCard) CompoID() string { return c.Case.ID }

func (c *caseCard) Render() app.UI {
	list, name := c.list, words.Text("case.name", "number", c.Index+1)
	card := app.Div().ID(cardID(c.Index)).TabIndex(-1).DataSet("testid", "case").Role("group").Aria("label", name)
	if c.Folded {
		return card.Class("case folded").Body(c.summary(name))
	}
	row := list.Lab.Judge(list.Lesson.ID).Read(checks.OwnCase{Inputs: c.Case.Inputs, Expected: c.Case.Expected})
	if c.Result != nil {
		row = *c.Result
	}
	fields, faults := c.fields(row.Unread)
	return card.Class("card case").Body(
		app.Div().Class("row title").Body(
			app.Strong().Text(name),
			&widget.Button{
				Label: words.Text("stepper.open"), Name: words.Text("case.step-name", "number", c.Index+1),
				Class: "quiet", Hidden: row.Standing < checks.Untried,
				OnPress: func(app.Context) { list.stepper.openCall(list.draft(), list.Lesson, row.Inputs) },
			},
			&widget.Button{
				Label: words.Text("case.delete"), Name: words.Text("case.delete-name", "number", c.Index+1),
				Class: "quiet", TestID: "delete-case", OnPress: func(app.Context) { list.remove(c.Index, c.Case.ID) },
			},
		),
		app.Div().Class("fields").Body(append(fields, c.kind())...),
		app.Div().Body(faults...),
		c.result(row),
	)
}

func (c *caseCard) summary(name string) app.UI {
	return app.Button().Type("button").Class("button").Aria("expanded", false).OnClick(c.unfold).Body(
		widget.When(c.Result != nil && c.Result.Standing >= checks.Agreed, func() app.UI {
			return mark(c.Result.Standing == checks.Agreed)
		}),
		app.Span().Text(name),
		widget.Code(strings.Join(c.Case.Inputs, ", ")+" → "+c.Case.Expected),
	)
}

func (c *caseCard) unfold(app.Context, app.Event) {
	c.list.open = c.Case.ID
	widget.Focus(c.list.ctx, cardID(c.Index))
}

func (c *caseCard) fields(unread []*python.LiteralError) (fields, faults []app.UI) {
	blankFault := ""
	for i, fault := range unread {
		field := c.field(i)
		switch blank := strings.TrimSpace(field.Value) == ""; {
		case fault == nil, blank && !c.Tried:
		case blank && blankFault != "":
			field.Fault = blankFault
		case blank:
			blankFault, field.Fault = field.ID+"-fault", field.ID+"-fault"
			faults = append(faults, c.fault(i, fault.Message, ""))
		// A fix shows at once: appearing on leaving the field, it would move the button being tapped.
		case c.Typing != field.ID || fault.Fix != "":
			field.Fault = field.ID + "-fault"
			said := words.New("case.fault", "field", field.Label, "fault", fault.Message)
			faults = append(faults, c.fault(i, said, fault.Fix))
		}
		fields = append(fields, field)
	}
	return fields, faults
}

// field is the box of one input, or after them of the expectation.
func (c *caseCard) field(index int) *widget.Field {
	list, exercise := c.list, &c.list.Lesson.Exercise
	field := &widget.Field{
		ID: fieldID(c.Index, index), Label: words.Text("case.expect"), Value: c.Case.Expected,
		Rows: 1, Limit: python.MaxLiteralLength, Literal: true, OnEnter: list.run,
		OnLeave: func(app.Context) { list.Lab.Changed() },
	}
	field.OnInput = func(_ app.Context, text string) {
		list.typing = field.ID
		c.setField(index, text)
	}
	if index < len(exercise.Parameters) {
		field.Label, field.Value, field.CodeLabel = exercise.Parameters[index].Name, "", true
		field.Placeholder = words.Text("case.like", "value", exercise.Cases[0].Inputs[index])
		if index < len(c.Case.Inputs) {
			field.Value = c.Case.Inputs[index]
		}
	}
	return field
}

func (c *caseCard) kind() app.UI {
	return &widget.Select{
		ID: cardID(c.Index) + "-kind", Label: words.Text("case.kind"), Options: kinds(), Value: c.Case.Kind,
		OnChoose: func(_ app.Context, kind string) {
			c.list.change(c.Case.ID, func(own *work.Case) { own.Kind = kind })
			c.list.Lab.Changed()
		},
	}
}

func (c *caseCard) setField(field int, text string) {
	c.list.change(c.Case.ID, func(own *work.Case) {
		if field == len(c.list.Lesson.Exercise.Parameters) {
			own.Expected = text
			return
		}
		for len(own.Inputs) <= field {
			own.Inputs = append(own.Inputs, "")
		}
		own.Inputs[field] = text
	})
}

func (c *caseCard) fault(field int, said words.Message, fix string) app.UI {
	id := fieldID(c.Index, field)
	use := func(app.Context) {
		c.setField(field, fix)
		c.list.Lab.Changed()
		bridge.Focus(id)
	}
	return app.Div().Class("notice bad row").Body(
		app.Span().ID(id+"-fault").Body(widget.Say(said)),
		&widget.Button{Label: words.Text("case.use", "value", fix), TestID: "fix", Hidden: fix == "", OnPress: use},
	)
}

func (c *caseCard) result(row checks.OwnRow) app.UI {
	switch {
	case row.Standing == checks.Outside:
		return paragraph("notice", words.New("case.outside", "why", row.Why))
	case row.Standing == checks.Untried && c.Result != nil:
		return paragraph("muted", words.New("case.not-run"))
	case row.Standing < checks.Agreed:
		return app.Text("")
	}
	said := checks.Sentences(standings[row.Standing], row.Broken)
	return app.Div().Class("result").Body(
		app.Table().Body(
			columns(words.New("case.expect"), words.New("practice.code"), words.New("case.reference")),
			app.TBody().Body(app.Tr().Body(
				app.Td().Body(widget.Code(python.Repr(row.Expectation))),
				app.Td().Body(widget.Say(row.Actual())),
				app.Td().Body(widget.Code(python.Repr(row.Expected))),
			)),
		),
		app.P().Body(mark(row.Standing == checks.Agreed), widget.Say(said)),
		widget.When(row.Problem != nil, func() app.UI { return widget.Problem(c.list.Lab, row.Problem, nil) }),
	)
}
