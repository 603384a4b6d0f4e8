package site

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"retrylab/app/build/patches"
)

// switches are the attributes that go-app sets from "true" or "false".
var switches = []string{
	"autofocus", "checked", "disabled", "hidden", "multiple", "open", "readonly", "required", "reversed", "selected",
}

var controls = []string{"button", "input", "select", "textarea"}

// prerender builds the DOM that go-app would, with its controls off until Go
// starts. app.HTMLString will not do: it orders attributes at random, drops
// the value "true", and adds white space that shows.
func prerender(ui app.UI) (*html.Node, error) {
	holder := newDiv()
	if err := appendUI(holder, ui); err != nil {
		return nil, err
	}
	for node := range holder.Descendants() {
		isControl := node.Type == html.ElementNode && slices.Contains(controls, node.Data)
		disabled := html.Attribute{Key: "disabled"}
		if isControl && attributeOf(node, "data-testid") != "check" && !slices.Contains(node.Attr, disabled) {
			node.Attr = append(node.Attr, disabled)
		}
	}
	return holder.FirstChild, nil
}

func newDiv() *html.Node { return &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div} }

func appendUI(parent *html.Node, ui app.UI) error {
	switch ui := ui.(type) {
	case app.HTML:
		return appendElement(parent, ui)
	case app.Composer:
		if starter, ok := ui.(app.Initializer); ok {
			starter.OnInit()
		}
		return appendUI(parent, app.FilterUIElems(ui.Render())[0])
	}
	value := patches.TextOf(ui)
	if reflect.TypeOf(ui) == reflect.TypeOf(app.Text("")) {
		parent.AppendChild(textNode(value))
		return nil
	}
	raw, err := html.ParseFragment(strings.NewReader(value), newDiv())
	for _, node := range raw {
		parent.AppendChild(node)
	}
	return err
}

func appendElement(parent *html.Node, element app.HTML) error {
	node := &html.Node{Type: html.ElementNode, Data: element.Tag()}
	parent.AppendChild(node)
	attributes := patches.AttributesOf(element)
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		switch value := attributes[name]; {
		case name == "value" && node.Data == "textarea":
			node.AppendChild(textNode(value))
		case !slices.Contains(switches, name):
			node.Attr = append(node.Attr, html.Attribute{Key: name, Val: value})
		case value == "true":
			node.Attr = append(node.Attr, html.Attribute{Key: name})
		}
	}
	for _, child := range patches.ChildrenOf(element) {
		if err := appendUI(node, child); err != nil {
			return err
		}
	}
	return nil
}

func textNode(text string) *html.Node {
	return &html.Node{Type: html.TextNode, Data: text}
}

func attributeOf(node *html.Node, name string) string {
	for _, attribute := range node.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}
