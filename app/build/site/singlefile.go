package site

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"retrylab/app/build/serve"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
)

// singleFile holds each page in a noscript element. With no JavaScript, :target
// chooses among them; otherwise the loader copies one out until Go starts.
func (p *Parts) singleFile(catalog *exercises.Catalog, described release, packed serve.Files) ([]byte, error) {
	described.SingleFile = true
	loader, err := described.loader()
	if err != nil {
		return nil, err
	}
	pages, err := inlinePages(catalog)
	if err != nil {
		return nil, err
	}
	encode, home := base64.StdEncoding.EncodeToString, shell.Pages(catalog)[0]
	page := document{
		Title: home.Title, Description: home.Description, Body: "<div data-prerendered></div>" + pages,
		Single: &inlined{Icon: encode(p.Icons[favicon]), Style: string(p.Style), Loader: string(loader), Packed: map[string]string{}},
	}
	if page.Sentences, err = sentencesOf(&catalog.Language, p.said); err != nil {
		return nil, err
	}
	for url, data := range packed {
		page.Single.Packed[url] = encode(data)
	}
	return page.render()
}

func inlinePages(catalog *exercises.Catalog) (string, error) {
	pages, roots := shell.Pages(catalog), map[string]*html.Node{}
	var links []string
	for _, page := range pages {
		root, err := prerender(shell.Prerender(catalog, page.ID))
		if err != nil {
			return "", err
		}
		roots[page.ID], links = root, append(links, linkWithinFile(root, page.ID)...)
	}
	slices.Sort(links)
	for _, link := range slices.Compact(links) {
		if end := strings.IndexAny(link[2:], "?#"); end >= 0 && roots[link[2:][:end]] != nil {
			addTarget(roots[link[2:][:end]], link[1:])
		}
	}
	var out strings.Builder
	for _, page := range pages {
		body, err := markup(roots[page.ID], textNode(noScript))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&out, `<noscript id="page/%s"><div class="route" id="/%[1]s">%s</div></noscript>`, page.ID, body)
	}
	return out.String(), nil
}

// linkWithinFile rewrites a page's links as the single file has them, and lists those that stay inside it.
func linkWithinFile(root *html.Node, page string) (links []string) {
	inFile := &lab.Lab{SingleFile: true, Route: lab.Route{Page: page}}
	for _, node := range slices.Collect(root.Descendants()) {
		index := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "href" })
		if node.Data != "a" || index < 0 {
			continue
		}
		href := &node.Attr[index].Val
		if *href == SingleFile {
			node.Parent.RemoveChild(node)
		} else if *href = inFile.Href(*href); strings.HasPrefix(*href, "#/") {
			links = append(links, *href)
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
	target := &html.Node{Type: html.ElementNode, Data: "span", Attr: []html.Attribute{{Key: "id", Val: id}, {Key: "class", Val: "route-target"}}}
	place.InsertBefore(target, place.FirstChild)
}
