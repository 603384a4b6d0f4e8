package lesson

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
)

// puzzle offers the solution's lines shuffled. The real check judges the order,
// since more than one may be right.
type puzzle struct {
	app.Compo
	Solution string
	OnUse    func(ctx app.Context, code string)

	ctx           app.Context // outlives the button that was pressed
	loose, placed []string
}

func (p *puzzle) OnMount(ctx app.Context) { p.ctx = ctx }

// shuffledLines mixes a program's lines the same way each time, and never
// leaves them in order.
func shuffledLines(program string) []string {
	lines := slices.DeleteFunc(strings.Split(program, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	mixed := slices.Clone(lines)
	rand.New(rand.NewPCG(uint64(len(program)), 1)).Shuffle(len(mixed), func(a, b int) { mixed[a], mixed[b] = mixed[b], mixed[a] })
	if slices.Equal(mixed, lines) {
		slices.Reverse(mixed)
	}
	return mixed
}

func (p *puzzle) Render() app.UI {
	if p.loose == nil {
		p.loose = shuffledLines(p.Solution)
	}
	return app.Div().Class("puzzle").DataSet("testid", "puzzle").Body(
		app.P().Text("Here are the lines of a solution, shuffled. Choose them in order, first line first. Choose a placed line to take it back."),
		labelled("Your order", len(p.placed) > 0, p.lines("placed", "Take back: ", &p.placed, &p.loose)),
		labelled("Lines to place", len(p.loose) > 0, p.lines("loose", "Place: ", &p.loose, &p.placed)),
		&widget.Button{ID: "puzzle-use", Label: "Check this order in the editor", Hidden: len(p.loose) > 0, OnPress: func(ctx app.Context) {
			p.OnUse(ctx, strings.Join(p.placed, "\n")+"\n")
		}},
	)
}

func (p *puzzle) lines(list, verb string, from, to *[]string) app.UI {
	items := make([]app.UI, len(*from))
	for i, line := range *from {
		items[i] = app.Li().Body(&widget.Button{
			ID: fmt.Sprint(list, "-", i), Label: line, Name: verb + strings.TrimSpace(line),
			OnPress: func(app.Context) {
				if i >= len(*from) || (*from)[i] != line {
					return // A double tap: the line has moved already.
				}
				*from, *to = slices.Delete(*from, i, i+1), append(*to, line)
				p.ctx.Defer(func(app.Context) { bridge.Focus(p.focusAfter(list, min(i, len(*from)-1))) })
			},
		})
	}
	return app.Ol().Class(list).Body(items...)
}

func (p *puzzle) focusAfter(list string, index int) string {
	switch {
	case index >= 0:
		return fmt.Sprint(list, "-", index)
	case len(p.loose) > 0:
		return "loose-0"
	default:
		return "puzzle-use"
	}
}
