package lesson

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
)

var kinds = []widget.Option{{Value: work.Normal, Label: "normal"}, {Value: work.Empty, Label: "empty"}, {Value: work.Failure, Label: "failure"}}

var standings = map[checks.Standing]string{
	checks.Agreed:           "All three agree.",
	checks.CodeWrong:        "Your expectation is right. Your code is wrong.",
	checks.ExpectationWrong: "Your expectation is wrong: the reference gives another result.",
	checks.BothWrong:        "Both your expectation and your code differ from the reference.",
}

func fieldID(index, field int) string {
	return fmt.Sprintf("case-%d-%d", index+1, field+1)
}

// card is one own case: its fields, what is wrong with them, and its result.
func (c *OwnCases) card(index int, own work.Case) app.UI {
	parameters := c.Lesson.Exercise.Parameters
	row := c.Lab.Judge(c.Lesson.ID).Read(checks.OwnCase{Inputs: own.Inputs, Expected: own.Expected})
	tried := c.report != nil && index < len(c.report.Rows) && reflect.DeepEqual(own, c.tried[index])
	if tried && c.codeUnchanged() {
		row = c.report.Rows[index]
	}

	var fields, faults []app.UI
	blankFault := ""
	for i, unread := range row.Unread {
		id, label, text := fieldID(index, i), "You expect", own.Expected
		placeholder := ""
		if i < len(parameters) {
			label, text, placeholder = parameters[i].Name, "", "like "+c.Lesson.Exercise.Cases[0].Inputs[i]
			if i < len(own.Inputs) {
				text = own.Inputs[i]
			}
		}
		field := &widget.Field{
			ID: id, Label: label, Value: text, Placeholder: placeholder, Literal: true, OnEnter: c.run,
			OnInput: func(_ app.Context, text string) {
				c.typing = id
				c.setField(index, i, text)
			},
			OnLeave: func(app.Context) { c.Lab.Changed() },
		}
		switch blank := strings.TrimSpace(text) == ""; {
		case unread == nil, blank && !tried:
		case blank && blankFault != "":
			field.Fault = blankFault
		case blank:
			blankFault, field.Fault = id+"-fault", id+"-fault"
			faults = append(faults, c.fault(index, i, "", unread))
		// A fix shows at once: appearing on leaving the field, it would move the button being tapped.
		case c.typing != id || unread.Fix != "":
			field.Fault = id + "-fault"
			faults = append(faults, c.fault(index, i, label+": ", unread))
		}
		fields = append(fields, field)
	}
	fields = append(fields, &widget.Select{
		ID: fmt.Sprint("case-", index+1, "-kind"), Label: "Kind of case", Options: kinds, Value: own.Kind,
		OnChoose: func(_ app.Context, kind string) {
			c.change(index, func(own *work.Case) { own.Kind = kind })
			c.Lab.Changed()
		},
	})

	name := fmt.Sprint("Case ", index+1)
	return app.Div().Class("card case").DataSet("testid", "case").Role("group").Aria("label", name).Body(
		app.Div().Class("row title").Body(
			app.Strong().Text(name),
			&widget.Button{
				Label: "Step through", Name: "Step through " + name, Class: "quiet", Hidden: row.Standing < checks.Untried,
				OnPress: func(app.Context) { c.stepper.openCall(c.ctx, c.Lab, c.Lesson.ID, row.Inputs) },
			},
			&widget.Button{Label: "Delete", Name: "Delete " + name, Class: "quiet", OnPress: func(app.Context) { c.remove(own.ID) }},
		),
		app.Div().Class("fields").Body(fields...),
		app.Div().Body(faults...),
		c.result(row),
	)
}

func (c *OwnCases) setField(index, field int, text string) {
	c.change(index, func(own *work.Case) {
		if field == len(c.Lesson.Exercise.Parameters) {
			own.Expected = text
			return
		}
		for len(own.Inputs) <= field {
			own.Inputs = append(own.Inputs, "")
		}
		own.Inputs[field] = text
	})
}

func (c *OwnCases) fault(index, field int, label string, unread *python.LiteralError) app.UI {
	id := fieldID(index, field)
	return app.Div().Class("notice bad row").Body(
		app.Span().ID(id+"-fault").Body(app.Strong().Text(label), widget.Say(unread.Message)),
		&widget.Button{Label: "Use " + unread.Fix, TestID: "fix", Hidden: unread.Fix == "", OnPress: func(app.Context) {
			c.setField(index, field, unread.Fix)
			c.Lab.Changed()
			bridge.Focus(id)
		}},
	)
}

func (c *OwnCases) result(row checks.OwnRow) app.UI {
	switch {
	case row.Standing == checks.Outside:
		return app.P().Class("notice").Body(app.Strong().Text("Outside the contract, so not graded. "), widget.Say(row.Why))
	case row.Standing < checks.Agreed:
		return app.Text("")
	}
	agreed, words := row.Standing == checks.Agreed, "Wrong"
	if agreed {
		words = "Right"
	}
	return app.Div().Class("result").Body(
		app.Table().Body(
			app.THead().Body(app.Tr().Body(column("You expect"), column("Your code"), column("Reference"))),
			app.TBody().Body(app.Tr().Body(
				app.Td().Body(widget.Code(python.Repr(row.Expectation))),
				app.Td().Body(widget.Say(row.Actual())),
				app.Td().Body(widget.Code(python.Repr(row.Expected))),
			)),
		),
		app.P().Body(widget.Mark(agreed, words), widget.Marked(standings[row.Standing]+" "), widget.Say(row.Broken)),
		widget.When(row.Problem != nil, func() app.UI { return widget.Problem(c.Lab, row.Problem, nil) }),
	)
}
