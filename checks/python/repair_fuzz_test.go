package python

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzRepair(f *testing.F) {
	for _, paste := range pastes {
		f.Add(paste[0])
	}
	f.Add("  x = “a” − ‘it’s’\n\ty\x1b[2K\r")
	f.Fuzz(func(t *testing.T, code string) {
		if !utf8.ValidString(code) {
			return // An editor and a notebook hold only text.
		}
		repaired := Repair(code)
		if (repaired.Code != code) != (len(repaired.Changes) > 0) || !utf8.ValidString(repaired.Code) {
			t.Fatalf("%q became %q, with the changes %v", code, repaired.Code, repaired.Changes)
		}
		if strings.Count(repaired.Code, "=") < strings.Count(code, "=") {
			t.Fatalf("%q lost a line of code: %q", code, repaired.Code)
		}
		quoted := "x = " + strconv.Quote(code)
		if got := Repair(quoted + " − 1").Code; got != quoted+" - 1" {
			t.Fatalf("the string in %s became %s", quoted, got)
		}
		if got, want := len(Lines(ExpandTabs(code, 4))), strings.Count(code, "\n")+1; got != want {
			t.Fatalf("%q has %d lines, not %d", code, want, got)
		}
		if shown := AsShown(code); strings.ContainsFunc(shown, isCommand) {
			t.Fatalf("%q shows as %q", code, shown)
		}
	})
}
