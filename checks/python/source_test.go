package python

import (
	"strings"
	"testing"
)

func TestLinesHideCommentsAndStrings(t *testing.T) {
	for code, want := range map[string]string{
		`if a>=1 and!b:  # If`:       `if a >= 1 and ! b :`,
		`x = "a # \" b" + 'it"s'`:    `x = "" + ""`,
		"x = '''a\nIf # \n''' if b":  `x = ""||if b`,
		"x = \"open && \nnext(line)": `x = ""|next ( line )`,
		"x = 'a \\\nb' + c":          `x = ""|+ c`,
	} {
		var got []string
		for _, line := range Lines(code) {
			got = append(got, strings.Join(line.Tokens, " "))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q gives %q, want %q", code, got, want)
		}
	}
}
