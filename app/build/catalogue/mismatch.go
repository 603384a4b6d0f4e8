package catalogue

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// fixed matches what a translation must keep as it is: code, placeholders, addresses and tags.
var fixed = regexp.MustCompile("`[^`]*`|<code>.*?</code>|" + placeholder.String() + `|\]\([^)]*\)|</?[a-z]+[^<>]*>`)

// mismatch says how a translation's fixed parts differ from the English, or is "".
func mismatch(english, forms []string) string {
	want := fixedParts(english[len(english)-1])
	for _, form := range forms {
		got := fixedParts(form)
		for _, part := range want {
			// "One call" need not show its count.
			if !slices.Contains(got, part) && (part != "{count}" || len(english) == 1) {
				return fmt.Sprintf("lacks %s, which must stay as it is", part)
			}
		}
		for _, part := range got {
			if !slices.Contains(want, part) && (part != "{count}" || len(english) == 1) {
				return fmt.Sprintf("has %s, which its English does not", part)
			}
		}
		if prose := fixed.ReplaceAllString(form, ""); strings.Count(prose, "**")%2+strings.Count(prose, "`") > 0 {
			return "leaves a ** or a ` open"
		}
	}
	return ""
}

func fixedParts(text string) []string { return fixed.FindAllString(text, -1) }
