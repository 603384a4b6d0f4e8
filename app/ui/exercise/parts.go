package exercise

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// heading is left out where a part is embedded in a page that has its own.
func heading(embedded bool, title words.Message) app.UI {
	return widget.When(!embedded, func() app.UI { return app.H2().Text(title.String()) })
}

func labelled(label words.Message, shown bool, body app.UI) app.UI {
	return widget.When(shown, func() app.UI {
		return app.Div().Body(app.P().Class("label").Text(label.String()), body)
	})
}

func paragraph(class string, message words.Message) app.UI {
	return widget.When(!message.Empty(), func() app.UI { return app.P().Class(class).Body(widget.Say(message)) })
}

func columns(titles ...words.Message) app.UI {
	cells := make([]app.UI, len(titles))
	for i, title := range titles {
		cells[i] = app.Th().Attr("scope", "col").Text(title.String())
	}
	return app.THead().Body(app.Tr().Body(cells...))
}

func mark(right bool) app.UI {
	if right {
		return widget.Mark(true, words.Text("mark.right"))
	}
	return widget.Mark(false, words.Text("mark.wrong"))
}

func stopButton(testID string, busy bool, stop func(app.Context)) app.UI {
	return &widget.Button{Label: words.Text("run.stop"), Class: "late", TestID: testID, Hidden: !busy, OnPress: stop}
}
