package shell

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
)

// followLinks replaces go-app's handlers, which know only absolute paths.
func (s *Shell) followLinks(ctx app.Context) {
	window := app.Window()
	window.Set("onclick", app.FuncOf(func(_ app.Value, args []app.Value) any {
		if address := s.linkWithinLab(args[0]); address != nil {
			args[0].Call("preventDefault")
			if address.String() != window.URL().String() {
				window.Get("history").Call("pushState", nil, "", address.String())
			}
			ctx.Dispatch(func(ctx app.Context) { s.arrive(ctx, true) })
		}
		return nil
	}))
	window.Set("onpopstate", app.FuncOf(func(app.Value, []app.Value) any {
		ctx.Dispatch(func(ctx app.Context) { s.arrive(ctx, false) })
		return nil
	}))
}

// linkWithinLab is where a click leads, or nil if the browser should handle it.
func (s *Shell) linkWithinLab(click app.Value) *url.URL {
	for _, flag := range []string{"ctrlKey", "metaKey", "shiftKey", "altKey", "defaultPrevented"} {
		if click.Get(flag).Truthy() {
			return nil
		}
	}
	link := click.Get("target").Call("closest", "a[href]:not([download], [target])")
	if !link.Truthy() {
		return nil
	}
	there, err := url.Parse(link.Get("href").String())
	if err != nil {
		return nil
	}
	here, page := app.Window().URL(), lab.RouteOf(there, s.Lab.SingleFile).Page
	if there.Scheme != here.Scheme || there.Host != here.Host || folder(there) != folder(here) || find(s.Lab, page).ID != page {
		return nil
	}
	return there
}

func folder(address *url.URL) string {
	return address.Path[:strings.LastIndex(address.Path, "/")+1]
}

// arrive shows the page in the address bar. Going back, the browser restores the scroll.
func (s *Shell) arrive(ctx app.Context, byLink bool) {
	left := s.Lab.Route.Page
	s.Lab.Route = lab.RouteOf(app.Window().URL(), s.Lab.SingleFile)
	if left != s.Lab.Route.Page && s.Lab.Store.OffersUndo() {
		s.Lab.Store.DismissUndo() // The profile's panel still offers it.
	}
	s.Lab.Changed()
	s.setTitle()
	if !byLink && s.Lab.Route.Anchor == "" && left == s.Lab.Route.Page {
		return
	}
	ctx.Defer(func(app.Context) {
		if !s.scrollToAnchor() && byLink {
			app.Window().Call("scrollTo", 0, 0)
			focusQuietly(app.Window().GetElementByID("main"))
		}
	})
}

func (s *Shell) setTitle() {
	app.Window().Get("document").Set("title", s.page().Title)
}

func (s *Shell) scrollToAnchor() bool {
	target := app.Window().GetElementByID(s.Lab.Route.Anchor)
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
