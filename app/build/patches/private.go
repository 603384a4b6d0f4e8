package patches

import (
	"reflect"
	"unsafe"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// TextOf is the content of an app.Text or an app.Raw.
func TextOf(ui app.UI) string {
	return private(ui, "value").String()
}

// AttributesOf is what an element's setters were given.
func AttributesOf(element app.HTML) map[string]string {
	return private(element, "attributes").Convert(reflect.TypeFor[map[string]string]()).Interface().(map[string]string)
}

// ChildrenOf is an element's body.
func ChildrenOf(element app.HTML) []app.UI {
	return private(element, "children").Interface().([]app.UI)
}

// private reads what go-app does not export. Its version is pinned, and a
// browser test compares each prerendered page with the live one.
func private(ui app.UI, name string) reflect.Value {
	hidden := reflect.ValueOf(ui).Elem().FieldByName(name)
	return reflect.NewAt(hidden.Type(), unsafe.Pointer(hidden.UnsafeAddr())).Elem()
}
