package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/exercises/words"
)

// T is Say of words.New.
func T(id string, namesAndValues ...any) app.UI {
	return Say(words.New(id, namesAndValues...))
}

// Say shows a message with its code and strong text. One that holds a link needs SayLinked.
func Say(message words.Message) app.UI {
	return spans(message.Spans(), func(link string) string { return link })
}

// SayLinked is Say for a message that links to a place in the lab.
func SayLinked(l *lab.Lab, message words.Message) app.UI {
	return spans(message.Spans(), l.Href)
}

func spans(runs []words.Span, href func(string) string) app.UI {
	var parts, label []app.UI
	for i, run := range runs {
		if run.Link == "" {
			parts = append(parts, span(run))
			continue
		}
		if label = append(label, span(run)); i+1 == len(runs) || runs[i+1].Link != run.Link {
			parts, label = append(parts, app.A().Href(href(run.Link)).Body(label...)), nil
		}
	}
	return app.Span().Body(parts...)
}

func span(run words.Span) app.UI {
	text := app.Text(run.Text)
	switch {
	case run.Code:
		text = Code(run.Text)
	case run.Value:
		text = app.Bdi().Text(run.Text)
	}
	if run.Strong {
		return app.Strong().Body(text)
	}
	return text
}
