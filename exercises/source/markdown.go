package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The highest heading that prose may use. The page around it has the h1, and
// a lesson's page also has an h2 for each section.
const (
	pageHeading   = 2
	lessonHeading = 3
)

// Raw HTML is allowed, for figures: this Markdown is the project's own.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithHeadingAttribute()),
	goldmark.WithRendererOptions(html.WithUnsafe(), renderer.WithNodeRenderers(util.Prioritized(codeRenderer{}, 0))),
)

// untranslatedCode keeps a browser's translator away from code in a sentence. A block has the mark already.
var untranslatedCode = strings.NewReplacer(`"no"><code>`, `"no"><code>`, "<code>", `<code translate="no">`)

func render(prose string, topHeading int) (string, error) {
	source := []byte(prose)
	document := markdown.Parser().Parse(text.NewReader(source))
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level < topHeading {
			return "", fmt.Errorf("the heading %q is too high for its page; start it with %s",
				heading.Lines().Value(source), strings.Repeat("#", topHeading))
		}
	}
	var out strings.Builder
	err := markdown.Renderer().Render(&out, source, document)
	return strings.TrimSpace(untranslatedCode.Replace(out.String())), err
}

// codeRenderer gives fenced blocks the same markup as the lesson's programs.
type codeRenderer struct{}

func (codeRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindFencedCodeBlock, renderCode)
}

// A block with a longer line than this scrolls sideways, since wrapping would hide its indentation.
const phoneColumns = 44

func renderCode(out util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	code := string(node.Lines().Value(source))
	format := plain
	if string(node.(*ast.FencedCodeBlock).Language(source)) == "python" {
		format = highlight
	}
	markup, err := format(code)
	if slices.ContainsFunc(strings.Split(code, "\n"), func(line string) bool { return len(line) > phoneColumns }) {
		markup = strings.Replace(markup, `class="code"`, `class="code wide" tabindex="0"`, 1)
	}
	if err == nil {
		_, err = out.WriteString(markup + "\n")
	}
	return ast.WalkContinue, err
}
