package shell

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
)

// Run shows the lab at the address that the page has, and never returns.
func Run(l *lab.Lab) {
	l.Route, _ = here(l)
	// go-app reads the address once, and stops at a "%" that escapes nothing.
	if page, fragment, _ := strings.Cut(bridge.Address(), "#"); !isEscaped(fragment) {
		bridge.ReplaceAddress(page + "#" + strings.ReplaceAll(fragment, "%", "%25"))
	}
	// The shell routes from here on, so go-app needs to know only this address.
	app.Route("/"+strings.TrimPrefix(app.Window().URL().Path, "/"), func() app.Composer { return &Shell{Lab: l} })
	app.RunWhenOnBrowser()
}

func isEscaped(text string) bool {
	_, err := url.PathUnescape(text)
	return err == nil
}

// here reads the address bar.
func here(l *lab.Lab) (route lab.Route, language string) {
	home, _ := bridge.Home()
	route, language, _ = l.Locate(bridge.Address(), home)
	route.Page = find(l, route.Page).ID
	return route, language
}

// followLinks replaces go-app's handlers, which know only absolute paths.
func (s *Shell) followLinks(ctx app.Context) {
	window := app.Window()
	window.Set("onclick", bridge.Callback(func(args []app.Value) { s.click(ctx, args[0]) }))
	window.Set("onpopstate", bridge.Callback(func([]app.Value) {
		ctx.Dispatch(func(ctx app.Context) { s.arrive(ctx, false) })
	}))
}

func (s *Shell) click(ctx app.Context, click app.Value) {
	link := plainlyClickedLink(click)
	if !link.Truthy() {
		return
	}
	home, _ := bridge.Home()
	address, language := link.Get("href").String(), link.Get("hreflang").String()
	switch route, _, inside := s.Lab.Locate(address, home); {
	case !inside:
		return
	case address == home+lab.SingleFile:
		ctx.Dispatch(s.saveSingleFile)
	case find(s.Lab, route.Page).ID != route.Page:
		return
	case language != "":
		ctx.Dispatch(func(app.Context) { s.interpreter.choose(language) })
	default:
		if address != bridge.Address() {
			bridge.PushAddress(address)
		}
		ctx.Dispatch(func(ctx app.Context) { s.arrive(ctx, true) })
	}
	click.Call("preventDefault")
}

// plainlyClickedLink is null for a click that the browser should handle.
func plainlyClickedLink(click app.Value) app.Value {
	for _, flag := range []string{"ctrlKey", "metaKey", "shiftKey", "altKey", "defaultPrevented"} {
		if click.Get(flag).Truthy() {
			return app.Null()
		}
	}
	return click.Get("target").Call("closest", "a[href]:not([target])")
}

// arrive shows the page in the address bar. Going back, the browser restores the scroll.
func (s *Shell) arrive(ctx app.Context, byLink bool) {
	left, named := s.Lab.Route.Page, ""
	s.Lab.Route, named = here(s.Lab)
	if left != s.Lab.Route.Page && s.Lab.Store.OffersUndo() {
		s.Lab.Store.DismissUndo() // The profile's panel still offers it.
	}
	s.unreached = false
	s.interpreter.arrive(named)
	s.Lab.Changed()
	if !byLink && s.Lab.Route.Anchor == "" && left == s.Lab.Route.Page {
		return
	}
	ctx.Defer(func(app.Context) {
		if !scrollToAnchor(s.Lab) && byLink {
			app.Window().Call("scrollTo", 0, 0)
			focusQuietly(app.Window().GetElementByID("main"))
		}
	})
}

func scrollToAnchor(l *lab.Lab) bool {
	target := app.Window().GetElementByID(l.Route.Anchor)
	if target.Truthy() {
		target.Call("scrollIntoView")
		focusQuietly(target)
	}
	return target.Truthy()
}

// focusQuietly makes the keyboard and screen readers carry on from element.
func focusQuietly(element app.Value) {
	if element.Get("tabIndex").Int() < 0 {
		element.Set("tabIndex", -1)
	}
	element.Call("focus", map[string]any{"preventScroll": true})
}
