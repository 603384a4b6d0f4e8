package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"golang.org/x/net/html"

	"retrylab/app/build/serve"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// edition is the site's pages in one language.
type edition struct {
	tag     string
	catalog *exercises.Catalog
	pages   []shell.Page
	bodies  map[string]string // by page
	parts   *Parts
	opening string
	speech  speech
}

// speech is what scripts need of a language: one of Page.languages in web/src/opening/page.ts.
type speech struct {
	Direction string            `json:"direction"`
	Sentences map[string]string `json:"sentences"`
}

func (p *Parts) edition(tag, opening string) (*edition, error) {
	catalog := exercises.Decode(p.Large[lab.Folder(tag)+courseFile])
	words.Use(&catalog.Language)
	e := &edition{tag: tag, catalog: catalog, pages: shell.Pages(catalog), parts: p, opening: opening}
	e.bodies, e.speech = map[string]string{}, speech{e.direction(), map[string]string{}}
	for _, id := range p.said {
		e.speech.Sentences[id], _, _ = strings.Cut(catalog.Language.Sentences[id], words.FormSeparator)
		if strings.Contains(words.English().Sentences[id], words.FormSeparator) {
			return nil, fmt.Errorf("a script says %q, which has a plural: say it in Go", id)
		}
	}
	for _, page := range e.pages {
		root, err := prerender(shell.Prerender(catalog, page.ID, false))
		if err != nil {
			return nil, err
		}
		root.Attr = append(root.Attr, html.Attribute{Key: "data-prerendered"})
		line := &html.Node{Type: html.ElementNode, Data: "noscript"}
		line.AppendChild(textNode(html.EscapeString(words.Text("delivery.no-script"))))
		if e.bodies[page.ID], err = markup(root, line); err != nil {
			return nil, err
		}
	}
	return e, nil
}

func (e *edition) direction() string {
	if e.catalog.Language.RightToLeft {
		return "rtl"
	}
	return "ltr"
}

func (e *edition) toRoot() string {
	return strings.Repeat("../", strings.Count(lab.Folder(e.tag), "/"))
}

// served is the language's folder as a host has it.
func (e *edition) served(s shared) (serve.Files, error) {
	return e.files(func(d *document) {
		d.Home, d.Loader.URL, d.Style.URL = e.toRoot(), s.loaderURL, s.styleURL
		d.Body = e.parts.withNotices(d.Body)
	})
}

// gapMark stands on both sides of the name of a gap that the service worker fills.
const gapMark = "\x00"

// stored is the same folder as one JSON file, for a device to keep. Packed as one,
// its pages cost a tenth as much. Each has gaps for the loader, the style and the site's address.
func (e *edition) stored() ([]byte, error) {
	gap := func(name string) string { return gapMark + name + gapMark }
	files, err := e.files(func(d *document) {
		d.Home, d.Loader.Text, d.Style.Text = gap("home"), gap("loader"), gap("style")
	})
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for name, data := range files {
		texts[name] = string(data)
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(texts)
	return out.Bytes(), err
}

func (e *edition) files(finish func(*document)) (_ serve.Files, err error) {
	folder, files := lab.Folder(e.tag), serve.Files{}
	if files[folder+manifestFile], err = e.webManifest(); err != nil {
		return nil, err
	}
	for _, page := range e.pages {
		d := e.document(page)
		d.Body, d.Manifest, d.Alternates = e.bodies[page.ID], folder+manifestFile, map[string]string{}
		for _, tag := range e.parts.languages {
			d.Alternates[tag] = lab.Folder(tag) + page.ID + ".html"
		}
		finish(&d)
		if files[folder+page.ID+".html"], err = d.render(); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (e *edition) document(page shell.Page) document {
	return document{
		Language: e.tag, Direction: e.direction(), Title: page.WindowTitle(), Description: page.Description,
		Opening: e.opening, languages: map[string]speech{e.tag: e.speech},
	}
}

// withNotices puts the notices into the page that has a place for them.
func (p *Parts) withNotices(body string) string {
	place := strings.Index(body, `id="`+shell.NoticesID+`"`)
	if place < 0 {
		return body
	}
	place += strings.Index(body[place:], ">") + 1
	return body[:place] + string(p.Large[shell.NoticesFile]) + body[place:]
}
