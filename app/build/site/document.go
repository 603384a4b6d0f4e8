package site

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"text/template"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/net/html"

	"retrylab/exercises/words"
)

const noScript = "JavaScript is off. You can read the lessons, but not run Python."

//go:embed document.html
var documentSource string

var documentTemplate = template.Must(template.New("document").Parse(documentSource))

// document fills document.html. Body is HTML.
type document struct {
	Title, Description, Body     string
	Version, LoaderURL, StyleURL string
	Sentences                    string // JSON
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

// sentencesOf picks out of a language what the scripts say, as JSON.
func sentencesOf(language *words.Language, ids []string) (string, error) {
	sentences := map[string]string{}
	for _, id := range ids {
		if sentences[id] = language.Sentences[id]; strings.Contains(sentences[id], words.FormSeparator) {
			return "", fmt.Errorf("a script says %q, which has a plural: say it in Go", id)
		}
	}
	text, err := json.Marshal(sentences)
	return string(text), err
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
