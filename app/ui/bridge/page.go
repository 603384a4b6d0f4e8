package bridge

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Focus moves the keyboard's focus to the element with this ID, if there is one.
func Focus(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("focus")
	}
}

// FocusInPlace is Focus that leaves the page where it is.
func FocusInPlace(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": true})
	}
}

// Reveal scrolls just far enough to show the element with this ID.
func Reveal(id string) {
	Bridge().Call("reveal", id)
}

// WatchNearness has an element sent a "near" event whenever it comes near the screen.
func WatchNearness(element app.Value) {
	Bridge().Call("watchNearness", element)
}

// RenderMarkdown turns Markdown that anybody may have written into safe HTML.
func RenderMarkdown(source string, headingLevel int) string {
	return Bridge().Call("renderMarkdown", source, headingLevel).String()
}

// TakeEarlyCheck reports, once, that Check was pressed before Go had started.
func TakeEarlyCheck() bool {
	pressed := Bridge().Get("checkRequested").Truthy()
	Bridge().Delete("checkRequested")
	return pressed
}
