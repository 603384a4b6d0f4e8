package chart

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func svgElement(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

func drawing(viewBox, label string, shapes ...app.UI) app.HTMLElem {
	return svgElement("svg").Attr("viewBox", viewBox).Attr("preserveAspectRatio", "none").
		Attr("role", "img").Attr("aria-label", label).Body(shapes...)
}

func path(class, outline string) app.UI {
	return svgElement("path").Attr("class", class).Attr("d", outline)
}

// Bar shows a value as a share of most. It goes beside the number that it
// pictures, so a screen reader skips it.
func Bar(value, most float64) app.UI {
	width := 0
	if value > 0 {
		width = int(min(value/most, 1) * gridWidth)
	}
	return drawing("0 0 1000 1", "", path("", "M0 0H"+strconv.Itoa(width)+"V1H0z")).
		Attr("class", "chart-bar").Attr("aria-hidden", "true")
}
