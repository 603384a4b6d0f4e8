package site

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/net/html"

	"retrylab/app/serve"
	"retrylab/app/shell"
	"retrylab/exercises"
)

const noScript = "JavaScript is off. You can read the lessons, but not run Python."

//go:embed document.html
var documentSource string

var documentTemplate = template.Must(template.New("document").Parse(documentSource))

// document fills document.html. Body is HTML.
type document struct {
	Title, Description, Body     string
	Version, LoaderURL, StyleURL string
	Single                       *inlined
}

// inlined is what the single file carries in place of links. Icon and Packed are base64.
type inlined struct {
	Icon, Style, Loader string
	Packed              map[string]string
}

func (d document) render() ([]byte, error) {
	var out bytes.Buffer
	err := documentTemplate.Execute(&out, d)
	return out.Bytes(), err
}

func sitePage(ui app.UI) (string, error) {
	root, err := prerender(ui)
	if err != nil {
		return "", err
	}
	root.Attr = append(root.Attr, html.Attribute{Key: "data-prerendered"})
	line := &html.Node{Type: html.ElementNode, Data: "noscript"}
	line.AppendChild(textNode(noScript))
	return markup(root, line)
}

// singleFile holds each page in a noscript element. With no JavaScript, :target
// chooses among them; otherwise the loader copies one out until Go starts.
func (p *Parts) singleFile(catalog *exercises.Catalog, described release, packed serve.Files) ([]byte, error) {
	described.SingleFile = true
	loader, err := described.loader()
	if err != nil {
		return nil, err
	}
	encode := base64.StdEncoding.EncodeToString
	page := document{
		Body:   "<div data-prerendered></div>",
		Single: &inlined{Icon: encode(p.Icons[favicon]), Style: string(p.Style), Loader: string(loader), Packed: map[string]string{}},
	}
	for url, data := range packed {
		page.Single.Packed[url] = encode(data)
	}
	for _, about := range shell.Pages(catalog) {
		if about.ID == "index" {
			page.Title, page.Description = about.Title, about.Description
		}
		root, err := prerender(shell.Prerender(catalog, about.ID))
		if err != nil {
			return nil, err
		}
		linkWithinFile(root)
		body, err := markup(root, textNode(noScript))
		if err != nil {
			return nil, err
		}
		page.Body += fmt.Sprintf(`<noscript id="page/%s"><div class="route" id="/%[1]s">%s</div></noscript>`, about.ID, body)
	}
	return page.render()
}

var pageLink = regexp.MustCompile(`^([a-z0-9-]+)\.html`)

func linkWithinFile(root *html.Node) {
	for node := range root.Descendants() {
		for i, attribute := range node.Attr {
			switch {
			case attribute.Key != "href":
			case attribute.Val == SingleFile:
				node.Attr[i].Val = "" // This very file, whatever it is now called.
			default:
				node.Attr[i].Val = pageLink.ReplaceAllString(attribute.Val, "#/$1")
			}
		}
	}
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
