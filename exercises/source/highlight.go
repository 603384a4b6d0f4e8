package source

import (
	"fmt"
	"html"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// highlight marks up Python with the classes that the editor also uses.
func highlight(code string) (string, error) {
	tokens, err := chroma.Coalesce(lexers.Get("python")).Tokenise(nil, code)
	if err != nil {
		return "", fmt.Errorf("highlighting: %w", err)
	}
	var out strings.Builder
	for _, token := range tokens.Tokens() {
		escaped := html.EscapeString(token.Value)
		// A comment is a sentence, which may run from right to left.
		if sentence, ok := strings.CutPrefix(escaped, "# "); ok && token.Type == chroma.CommentSingle {
			escaped = "# <bdi>" + sentence + "</bdi>"
		}
		if class := tokenClass(token.Type); class != "" {
			escaped = `<span class="tok-` + class + `">` + escaped + `</span>`
		}
		out.WriteString(escaped)
	}
	return codeBlock(out.String()), nil
}

func plain(code string) (string, error) {
	return codeBlock(html.EscapeString(code)), nil
}

func codeBlock(markup string) string {
	return `<pre class="code" translate="no"><code>` + strings.TrimRight(markup, "\n") + `</code></pre>`
}

func tokenClass(kind chroma.TokenType) string {
	switch {
	case kind.InCategory(chroma.Keyword), kind == chroma.OperatorWord:
		return "keyword"
	case kind.InSubCategory(chroma.LiteralString):
		return "string"
	case kind.InSubCategory(chroma.LiteralNumber):
		return "number"
	case kind.InCategory(chroma.Comment):
		return "comment"
	case kind == chroma.NameFunction, kind == chroma.NameClass:
		return "function"
	case kind == chroma.NameBuiltin, kind == chroma.NameException:
		return "builtin"
	}
	return ""
}
