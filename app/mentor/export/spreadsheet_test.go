package export

import "testing"

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for cell, want := range map[string]string{
		"Ọ̀ṣun":       "Ọ̀ṣun",
		"Anne-Marie":  "Anne-Marie",
		"-1-1":        "'-1-1",
		"=1+1":        "'=1+1",
		"+234":        "'+234",
		"@SUM(A1)":    "'@SUM(A1)",
		" =1":         `" '=1"`,
		"\u200b＝1":    "\u200b'＝1",
		"a;=1":        "a;'=1",
		"a\n=1":       "\"a\r\n'=1\"",
		`say "hi", x`: `"say ""hi"", x"`,
	} {
		if got := string(writeCSV([][]string{{asText(cell), "2"}})); got != "\uFEFF"+want+",2\r\n" {
			t.Errorf("%q became %q, want %q", cell, got, want)
		}
	}
}
