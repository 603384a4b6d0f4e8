package site

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/shell"
	"retrylab/exercises/words"
)

// singleFile holds each page in a noscript element. With no JavaScript, :target
// chooses among them; otherwise the opening script copies one out until Go starts.
func (p *Parts) singleFile(editions []*edition, described release) ([]byte, error) {
	described.SingleFile = true
	isPages := func(file packedFile) bool { return file.Name == pagesFile }
	described.Files = slices.DeleteFunc(slices.Clone(described.Files), isPages)
	loader, err := described.loader()
	if err != nil {
		return nil, err
	}
	encode := base64.StdEncoding.EncodeToString
	page := editions[0].document(editions[0].pages[0])
	page.Body, page.Loader.Text, page.Style.Text = "<div data-prerendered></div>", string(loader), string(p.Style)
	page.Single = &inlined{Icon: encode(p.Icons[favicon])}
	for _, edition := range editions {
		pages, err := edition.inlinePages()
		if err != nil {
			return nil, err
		}
		page.Body, page.languages[edition.tag] = page.Body+pages, edition.speech
	}
	page.Body = p.withNotices(page.Body)
	for _, file := range described.Files {
		page.Single.Packed = append(page.Single.Packed, struct{ Key, Text string }{file.Key, encode(file.packed)})
	}
	return page.render()
}

func (e *edition) inlinePages() (string, error) {
	words.Use(&e.catalog.Language)
	roots := map[string]*html.Node{} // by address, such as "/fr/backoff"
	var addresses, links []string
	for _, page := range e.pages {
		root, err := prerender(shell.Prerender(e.catalog, page.ID, true))
		if err != nil {
			return "", err
		}
		address := "/" + lab.Folder(e.tag) + page.ID
		roots[address], addresses, links = root, append(addresses, address), append(links, linksWithinFile(root)...)
	}
	slices.Sort(links)
	for _, link := range slices.Compact(links) {
		if end := strings.IndexAny(link, "?#"); end >= 0 && roots[link[:end]] != nil {
			addTarget(roots[link[:end]], link)
		}
	}
	var out strings.Builder
	for _, address := range addresses {
		body, err := markup(roots[address], textNode(words.Text("delivery.no-script-file")))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&out, `<noscript id="page%s"><div class="route" id="%[1]s" lang="%s" dir="%s">%s</div></noscript>`,
			address, e.tag, e.direction(), body)
	}
	return out.String(), nil
}

// linksWithinFile lists where a page's links lead inside the single file, without their "#".
func linksWithinFile(root *html.Node) (links []string) {
	for node := range root.Descendants() {
		if href := attributeOf(node, "href"); strings.HasPrefix(href, "#/") {
			links = append(links, href[1:])
		}
	}
	return links
}

// addTarget gives an address such as /backoff#quiz an element of its own, for :target to find.
func addTarget(root *html.Node, id string) {
	place := root
	for node := range root.Descendants() {
		if _, anchor, found := strings.Cut(id, "#"); found && attributeOf(node, "id") == anchor {
			place = node
		}
	}
	attributes := []html.Attribute{{Key: "id", Val: id}, {Key: "class", Val: "route-target"}}
	place.InsertBefore(&html.Node{Type: html.ElementNode, Data: "span", Attr: attributes}, place.FirstChild)
}
