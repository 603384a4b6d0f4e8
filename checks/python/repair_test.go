package python

import (
	"testing"

	"pgregory.net/rapid"
)

func TestRepair(t *testing.T) {
	for name, test := range map[string]struct{ typed, want string }{
		"curly quotes":         {"x = “retry” + ‘a’", `x = "retry" + 'a'`},
		"both quotes closing":  {"x = ”retry”", `x = "retry"`},
		"closed curly":         {`x == "a” or x == "b”`, `x == "a" or x == "b"`},
		"opened curly":         {`x = “a"`, `x = "a"`},
		"an apostrophe stays":  {"x = ‘it’s’", "x = 'it’s'"},
		"a docstring":          {"“““a − b\n“c”\n”””", "\"\"\"a − b\n“c”\n\"\"\""},
		"no-break spaces":      {"if\u00a0x:\n\u00a0\u00a0y\u200b", "if x:\n  y"},
		"a byte order mark":    {"\ufeffx = 1", "x = 1"},
		"symbols":              {"a − b – c × d ≤ f（g）", "a - b - c * d <= f(g)"},
		"inside a string":      {"x = \"“a” − \u00a0\" − 1", "x = \"“a” − \u00a0\" - 1"},
		"inside a comment":     {"x = −1  # it’s “so” −", "x = -1  # it’s “so” −"},
		"an indented block":    {"  def f():\n\n      pass\n# end", "def f():\n\n    pass\n# end"},
		"a long string's text": {"  x = '''\n  a\nb'''\n  y", "x = '''\n  a\nb'''\ny"},
		"an uneven block":      {"  x = 1\ny = 2", "  x = 1\ny = 2"},
		"a chat's fence":       {"```python\nx = 1\n```", "x = 1"},
	} {
		got := Repair(test.typed)
		if got.Code != test.want || (len(got.Changes) > 0) != (test.want != test.typed) {
			t.Errorf("%s: got %q %v, want %q", name, got.Code, got.Changes, test.want)
		}
	}
}

func TestRepairNeverTouchesAString(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("a '“”‘’−#\u00a0\t"))).Draw(t, "text")
		if got, want := Repair(`x = "`+text+`" − 1`).Code, `x = "`+text+`" - 1`; got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestExpandTabsChangesIndentationOnly(t *testing.T) {
	got := ExpandTabs("if x:\n\ty = '\t'\n  \tz = '''\n\tkept'''", 4)
	if want := "if x:\n    y = '\t'\n    z = '''\n\tkept'''"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
