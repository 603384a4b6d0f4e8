// Package widget holds the widgets that pages share.
package widget

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/checks/python"
	"retrylab/exercises"
)

// Marked shows text in which backticks mark code. It stays text throughout.
func Marked(text string) app.UI {
	var parts []app.UI
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			parts = append(parts, Code(part))
		} else if part != "" {
			parts = append(parts, app.Text(part))
		}
	}
	return app.Span().Body(parts...)
}

// Code shows text as code: left to right, and not for a browser to translate.
func Code(text string) app.UI {
	return app.Code().Attr("translate", "no").Text(text)
}

// Pre is a block of code, values or output: left to right, and not for a browser to translate.
func Pre() app.HTMLPre {
	return app.Pre().Attr("translate", "no")
}

// Prose shows the course's own HTML.
func Prose(l *lab.Lab, html exercises.HTML) app.UI {
	return app.Raw(`<div class="prose">` + withLinks(l, html) + "</div>")
}

// Inline shows the course's own inline HTML.
func Inline(l *lab.Lab, html exercises.HTML) app.UI {
	return app.Raw("<span>" + withLinks(l, html) + "</span>")
}

func withLinks(l *lab.Lab, html exercises.HTML) string {
	const opening = `<a href="`
	parts := strings.Split(string(html), opening)
	for i := 1; i < len(parts); i++ {
		link, rest, _ := strings.Cut(parts[i], `"`)
		parts[i] = l.Href(link) + `"` + rest
	}
	return strings.Join(parts, opening)
}

// Link leads to a page of the lab, written as the site writes it: "about.html".
func Link(l *lab.Lab, link, text string) app.HTMLA {
	return app.A().Href(l.Href(link)).Text(text)
}

// When shows view if the condition holds. Otherwise it keeps view's place among
// its siblings, since go-app matches children by position.
func When(condition bool, view func() app.UI) app.UI {
	if condition {
		return view()
	}
	return app.Text("")
}

// Mark is a tick or a cross, with words for those who cannot see it.
func Mark(right bool, words string) app.UI {
	class, symbol := "mark bad", "✗"
	if right {
		class, symbol = "mark good", "✓"
	}
	return app.Span().Class(class).Role("img").Aria("label", words).Text(symbol)
}

// CodeLine is a line of a program, after a sign such as a diff's "+". If it
// wraps, the rest hangs under its own start, so that its indentation stays plain.
func CodeLine(sign, line string) app.UI {
	depth := len(sign) + len(python.Indentation(line))
	return app.Span().Class("hanging").Attr("translate", "no").Style("--depth", strconv.Itoa(depth)).Text(sign + line)
}
