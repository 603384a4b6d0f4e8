package lab

import (
	"net/url"
	"slices"
	"strings"

	"retrylab/app/ui/bridge"
	"retrylab/exercises"
)

// SingleFile is the name of the whole lab as one file, in the site's root.
const SingleFile = "retrylab.html"

// RootLanguage is the language whose pages are in the site's root. Each other one has a folder.
const RootLanguage = "en"

// Route is a place in the lab, in any language. The site writes it as
// fr/page.html?query#anchor, and the single file as #/fr/page?query#anchor.
type Route struct {
	Page   string
	Query  string // encoded, without the "?"
	Anchor string
}

// Folder is where a language's pages are, from the site's root: "" or "fr/".
func Folder(language string) string {
	if language == RootLanguage {
		return ""
	}
	return language + "/"
}

// Locate reads an address that starts with home, the site's folder or the single file.
// The language is "" unless the address names one.
func (l *Lab) Locate(address, home string) (route Route, language string, inside bool) {
	rest, inside := strings.CutPrefix(address, home)
	if l.SingleFile {
		inside = inside && (rest == "" || rest[0] == '#')
		rest = strings.TrimPrefix(strings.TrimPrefix(rest, "#"), "/")
	}
	first := rest[:strings.IndexAny(rest+"/", "/?#")]
	isFirst := func(name exercises.LanguageName) bool { return name.Tag == first }
	if first != RootLanguage && slices.ContainsFunc(l.Catalog.Languages, isFirst) {
		language, rest = first, strings.TrimPrefix(rest[len(first):], "/")
	}
	return parseLink(rest), language, inside
}

func parseLink(link string) (route Route) {
	link, route.Anchor, _ = strings.Cut(link, "#")
	link, route.Query, _ = strings.Cut(link, "?")
	if anchor, err := url.PathUnescape(route.Anchor); err == nil {
		route.Anchor = anchor
	}
	if route.Page = strings.TrimSuffix(link, ".html"); route.Page == "" {
		route.Page = "index"
	}
	return route
}

// Path is a route's address in a language, from the site's root or from the single file's name.
func (l *Lab) Path(route Route, language string) string {
	path := Folder(language) + route.Page + ".html"
	if l.SingleFile {
		path = "#/" + Folder(language) + route.Page
	}
	if route.Query != "" {
		path += "?" + route.Query
	}
	if route.Anchor != "" {
		path += "#" + url.PathEscape(route.Anchor)
	}
	return path
}

// HrefIn leads from this page to the same place in another language.
func (l *Lab) HrefIn(language string) string {
	return l.toRoot() + l.Path(l.Route, language)
}

func (l *Lab) toRoot() string {
	if l.SingleFile || l.Language() == RootLanguage {
		return ""
	}
	return "../"
}

// Href turns a link as the site writes it, such as "python.html#min" or
// "#practice", into one that works here. Links to other sites stay as they are.
func (l *Lab) Href(link string) string {
	switch {
	case link == SingleFile && !l.SingleFile:
		return l.toRoot() + link
	case !l.SingleFile || strings.Contains(link, "://"):
		return link
	case strings.HasPrefix(link, "#"):
		return l.Path(Route{l.Route.Page, l.Route.Query, link[1:]}, l.Language())
	default:
		return l.Path(parseLink(link), l.Language())
	}
}

// Address is the whole address of where the student is.
func (l *Lab) Address() string {
	home, _ := bridge.Home()
	return home + l.Path(l.Route, l.Language())
}

// PushQuery changes the address's query in a step that Back undoes.
func (l *Lab) PushQuery(query string) {
	l.Route.Query, l.Route.Anchor = query, ""
	bridge.PushAddress(l.Address())
}

// ReplaceQuery changes the address's query without navigating.
func (l *Lab) ReplaceQuery(query string) {
	l.Route.Query, l.Route.Anchor = query, ""
	bridge.ReplaceAddress(l.Address())
}
