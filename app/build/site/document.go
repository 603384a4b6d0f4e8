package site

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"strings"
	"text/template"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/net/html"

	"retrylab/app/build/toolchain"
)

//go:embed document.html
var documentSource string

var documentTemplate = template.Must(template.New("document").Parse(documentSource))

// document fills document.html. Body is HTML. Addresses start from Home, the way to the site's root.
type document struct {
	Language, Direction      string
	Title, Description, Body string
	Home, Manifest, Opening  string
	Loader, Style            asset
	Alternates               map[string]string // by language
	Single                   *inlined

	languages map[string]speech
}

// asset is linked if it has a URL, and is otherwise written into the page.
type asset struct{ URL, Text string }

// inlined is what the single file carries in place of links, as base64.
type inlined struct {
	Icon   string
	Packed []struct{ Key, Text string }
}

// Facts is the start of Page in web/src/opening/page.ts.
func (d document) Facts() (string, error) {
	facts, err := json.Marshal(map[string]any{"singleFile": d.Single != nil, "languages": d.languages})
	return string(facts), err
}

func (d document) render() ([]byte, error) {
	var out bytes.Buffer
	err := documentTemplate.Execute(&out, d)
	return out.Bytes(), err
}

// openingScript has only syntax that Internet Explorer 11 reads: ES5, const and let.
func openingScript() (string, error) {
	script, err := toolchain.Bundle("src/opening/index.ts", func(options *api.BuildOptions) {
		options.Target, options.Engines, options.Supported = api.ES5, nil, map[string]bool{"const-and-let": true}
	})
	return string(script), err
}

// markup writes a page out, with a first message where the loader's will go.
func markup(root, message *html.Node) (string, error) {
	for node := range root.Descendants() {
		if attributeOf(node, "class") == "offline-message" {
			node.AppendChild(message)
			break
		}
	}
	var out strings.Builder
	err := html.Render(&out, root)
	return out.String(), err
}
