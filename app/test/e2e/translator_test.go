package e2e

import (
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

// A student does the same things twice. Whatever the page says untranslated, it must say translated.
func TestABrowsersTranslatorStopsNothingAndLeavesNoStaleText(t *testing.T) {
	var seen [2][]string
	for round := range seen {
		p := browsertest.Open(t, "backoff")
		if round == 1 {
			p.Translate()
		}
		look := func(selector string) {
			p.Settle()
			text := p.Eval(`document.querySelector(%s).textContent.replace(/[«»\s]/g, "")`, selector).Str()
			seen[round] = append(seen[round], text)
			wantCount(t, p, ":is(code, pre, .cm-content, .listing) font", 0)
		}
		const start = "def solve(n):\n    return "
		for _, code := range []string{start + "n", start + "(", start + "1", formula} {
			p.SetEditor(code)
			p.WaitState("verdict", "idle")
			look("#practice")
			p.Check()
			look("#practice")
		}
		p.Click(".case-name")
		p.Click(testID("step-next"))
		look(testID("stepper"))
		for _, option := range []string{".option:first-child", ".option:last-child"} {
			p.Click(option)
			look("#quiz")
		}
		p.Click(`.masthead a[href^="notebook"]`)
		p.Click(testID("run-all"))
		p.WaitText(testID("session"), "Every cell ran")
		p.Click(inCell(1, "delete-cell"))
		look("#cells")
		for _, page := range []string{"simulator", "review", "about", "index"} {
			p.Click(`.masthead nav a[href^="` + page + `"]`)
			look("h1")
		}
		look(".home") // The notice under it comes when the browser answers.
		if translated := strings.Contains(p.Text("h1"), "«"); translated != (round == 1) {
			t.Fatalf("in round %d the heading is %s", round, p.Text("h1"))
		}
	}
	for i, plain := range seen[0] {
		if translated := seen[1][i]; translated != plain {
			t.Errorf("look %d, translated:\n%s\nwant:\n%s", i+1, translated, plain)
		}
	}
}
