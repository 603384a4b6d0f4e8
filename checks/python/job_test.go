package python

import "testing"

func TestImportsAtTheMarginAreListed(t *testing.T) {
	for code, want := range map[string]string{
		"import a, b.c as d  # , e\nx = 1\r\nimport f\r\n": "a b.c f",
		"from a.b import c, d\nfrom e import (\n  f,\n)":   "a.b e",
		"def f():\n    import a\nimported = 1\nimport \n":  "",
	} {
		if got := imports(code); got != want {
			t.Errorf("%q gives %q, want %q", code, got, want)
		}
	}
}
