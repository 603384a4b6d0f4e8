package catalogue

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"retrylab/exercises/words"
)

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	faults, err := Faults(os.DirFS("../../.."), words.Entries())
	if err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestEachDisagreementIsFound(t *testing.T) {
	entries := []words.Entry{{ID: "bugs", English: []string{"A bug in {name}", "Bugs in {name}"}}}
	const right = `words.New("bugs", "name", n, "count", 1)`
	for _, c := range []struct{ code, script, want string }{
		{right, `say("bugs", { name: f(a, b), count })`, ""},
		{`0`, ``, `no code uses "bugs"`},
		{right, `say("other")`, `"other" is missing`},
		{`widget.T("bugs", "name", n)`, ``, `is given [name], but its sentence takes [count name]`},
		{right + `; var _ = words.Text(id)`, ``, `as literals`},
	} {
		faults, err := Faults(fstest.MapFS{
			"app/a.go":     {Data: []byte("package a\nvar _ = " + c.code)},
			"web/src/a.ts": {Data: []byte(c.script)},
			"checks/none":  {}, "exercises/none": {},
		}, entries)
		if got := strings.Join(faults, "\n"); err != nil || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s %s: got %q (%v), want %q", c.code, c.script, got, err, c.want)
		}
	}
}
