package python

import (
	"strings"
	"testing"
)

func TestAsShown(t *testing.T) {
	for printed, want := range map[string]string{
		"plain\ttext\n":                     "plain\ttext\n",
		"3...\r2...\r1...\n":                "1...\n",
		"waiting\rdone":                     "doneing",
		"waiting\r\x1b[Kdone":               "done",
		"waiting\x1b[2K\rdone":              "done",
		"abcd\b\b\x1b[1K":                   "   d",
		"one\r\ntwo\r\n":                    "one\ntwo\n",
		"|\b/\b-":                           "-",
		"\b\bé\bè":                          "è",
		"\x1b[1;31mred\x1b(B\x1b[0m\a":      "red",
		"\x1b[?25l\x1b[2J\x1b[Hclean":       "clean",
		"a 1\nb 1\n\x1b[2Aa 2\n":            "a 2\nb 1\n",
		"a\x1b[3Cb\x1b[2Gc":                 "ac  b",
		"\x1b]0;title\atext":                "text",
		"\x1b]8;;address\x1b\\link":         "link",
		"cut off\x1b[3":                     "cut off",
		"\x1b\nnext":                        "\nnext",
		"\x1b[99999999999999999999999999Cx": strings.Repeat(" ", screenWidth-1) + "x",
	} {
		if got := AsShown(printed); got != want {
			t.Errorf("%q shows as %q, want %q", printed, got, want)
		}
	}
}
