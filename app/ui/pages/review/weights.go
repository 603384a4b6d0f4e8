package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/marking"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// weights has a box for each part. What is typed counts as soon as it is a number.
func (p *Page) weights() []app.UI {
	var fields []app.UI
	var total marking.Total
	faulty := false
	for _, part := range marking.Parts {
		weight := p.class.Weights.Of(part)
		total = append(total, marking.Line{Worth: weight})
		field := &widget.Field{
			ID: "weight-" + part.ID, Label: part.Title.String(), Numeric: true,
			Value:   strconv.FormatFloat(weight, 'f', -1, 64),
			OnLeave: func(app.Context) { delete(p.typedWeights, part.ID) },
			OnInput: func(_ app.Context, text string) {
				p.typedWeights = map[string]string{part.ID: text}
				if weight, ok := marking.ParseWeight(text); ok {
					p.class.SetWeight(part.ID, weight)
				}
			},
		}
		if typed, typing := p.typedWeights[part.ID]; typing {
			field.Value = typed
			if _, ok := marking.ParseWeight(typed); !ok {
				field.Fault, faulty = "weight-fault", true
			}
		}
		fields = append(fields, field)
	}
	return []app.UI{
		box("fields weights", fields...),
		app.Div().ID("weight-fault").Role("alert").Body(
			sayIf(faulty, "notice bad", words.New("review.weight-fault", "limit", marking.MaxWeight))),
		say("", words.New("review.weights-help", "worth", total.Worth())),
	}
}
