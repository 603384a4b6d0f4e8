package lab

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Route is a place in the lab. The site writes it as page.html?query#anchor,
// and the single file as #/page?query#anchor.
type Route struct {
	Page   string
	Query  string // encoded, without the "?"
	Anchor string
}

// RouteOf reads an address.
func RouteOf(address *url.URL, singleFile bool) Route {
	if singleFile {
		return parseLink(address.Fragment)
	}
	route := parseLink(address.EscapedPath())
	route.Query, route.Anchor = address.RawQuery, address.Fragment
	return route
}

func parseLink(link string) (route Route) {
	link, route.Anchor, _ = strings.Cut(link, "#")
	link, route.Query, _ = strings.Cut(link, "?")
	route.Page = strings.TrimSuffix(link[strings.LastIndex(link, "/")+1:], ".html")
	if route.Page == "" {
		route.Page = "index"
	}
	return route
}

func (r Route) href(singleFile bool) string {
	href := r.Page + ".html"
	if singleFile {
		href = "#/" + r.Page
	}
	if r.Query != "" {
		href += "?" + r.Query
	}
	if r.Anchor != "" {
		href += "#" + r.Anchor
	}
	return href
}

// Href turns a link as the site writes it, such as "python.html#min" or
// "#practice", into one that works here. Links to other sites stay as they are.
func (l *Lab) Href(link string) string {
	switch {
	case !l.SingleFile || strings.Contains(link, "://"):
		return link
	case strings.HasPrefix(link, "#"):
		return Route{l.Route.Page, l.Route.Query, link[1:]}.href(true)
	default:
		return parseLink(link).href(true)
	}
}

// PushQuery changes the address's query in a step that Back undoes.
func (l *Lab) PushQuery(query string) {
	l.Route.Query, l.Route.Anchor = query, ""
	app.Window().Get("history").Call("pushState", nil, "", l.Route.href(l.SingleFile))
}

// ReplaceQuery changes the address's query without navigating.
func (l *Lab) ReplaceQuery(query string) {
	l.Route.Query, l.Route.Anchor = query, ""
	app.Window().Get("history").Call("replaceState", nil, "", l.Route.href(l.SingleFile))
}
