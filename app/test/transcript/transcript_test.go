// Package transcript holds all that the course says, as a browser shows it, so
// that any change of wording appears in a diff. `make transcript` rewrites it.
package transcript

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
)

var update = flag.Bool("update", false, "rewrite the transcript")

var testID = browsertest.ID

func TestMain(m *testing.M) { browsertest.Main(m) }

// slips are wrong in ways that no lesson's known mistakes cover.
var slips = []string{
	"def Solve(n):\n    return 1",
	"def solve():\n    return 1",
	"wait = 1",
	"def solve(n)\n    return 1",
	"def solve(n):\nreturn 1",
	"def solve(n):\n    print(min(2 ** n, 30))",
	"def solve(n):\n    return str(min(2 ** n, 30))",
	"def solve(n):\n    return min(2 ** n, 30),",
	"def solve(n):\n    return mni(2 ** n, 30)",
	"def solve(n):\n    return int(input())",
	"def solve(n):\n    return solve(n)",
	"def solve(n):\n    if n:\n\treturn 2\n    return 1",
	"def solve(n):\n    return min(2 ** n,\u00a030) − 1",
}

type transcript struct{ strings.Builder }

func (s *transcript) add(title, text string) {
	fmt.Fprintf(s, "== %s\n", title)
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			fmt.Fprintln(s, strings.Join(words, " "))
		}
	}
}

func (s *transcript) compare(t *testing.T, name string) {
	t.Helper()
	path := filepath.Join("testdata", "en", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(s.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	golden, err := os.ReadFile(path)
	if diff := udiff.Unified(path, "the lab", string(golden), s.String()); err != nil || diff != "" {
		t.Errorf("if this change is meant, run `make transcript` (%v):\n%s", err, diff)
	}
}

func (s *transcript) page(p *browsertest.Page, title string) {
	p.Wait(`!document.querySelector("[data-waiting], main .working, main [aria-busy=true]")`)
	p.Settle()
	s.add(title, p.Text("main"))
}

func (s *transcript) check(p *browsertest.Page, title, code string) {
	p.SetEditor(code)
	state, text := p.Check()
	s.add(title+": "+state, text)
}

func (s *transcript) lesson(p *browsertest.Page, lesson *exercises.Lesson) {
	s.check(p, "starter", lesson.Exercise.Starter.Source)
	for _, mistake := range lesson.Exercise.Mistakes {
		s.check(p, mistake.ID, mistake.Source)
	}
	s.check(p, "solution", lesson.Exercise.Solution.Source)
	for _, question := range lesson.Quiz {
		for _, option := range question.Options {
			choice := fmt.Sprintf(`[name="quiz-%s"][data-option="%s"]`, question.ID, option.ID)
			p.Eval(`document.querySelector(%s).click()`, choice)
			p.Settle()
			s.add(question.ID+"/"+option.ID, p.Text("#reason-"+question.ID))
		}
	}
	for shown := range len(lesson.Exercise.Hints) + 2 {
		p.Click(testID("hint"))
		p.WaitFor(fmt.Sprint("#hint-", shown+1))
	}
	s.add("hints", p.Text(testID("hints")))
}

func TestPages(t *testing.T) {
	catalog := sample.Catalog()
	for _, page := range shell.Pages(catalog) {
		t.Run(page.ID, func(t *testing.T) {
			var said transcript
			p := browsertest.Open(t, page.ID)
			if page.ID == "simulator" {
				p.WaitFor(testID("result-row"))
			}
			said.page(p, p.Eval(`document.title`).Str())
			if lesson := catalog.Lesson(page.ID); lesson != nil {
				said.lesson(p, lesson)
			}
			said.compare(t, page.ID)
		})
	}
}

func TestSlips(t *testing.T) {
	var said transcript
	p := browsertest.Open(t, "backoff")
	for _, code := range slips {
		said.check(p, fmt.Sprintf("%q", code), code)
	}
	said.compare(t, "slips")
}

func TestHandIn(t *testing.T) {
	var said transcript
	file, _ := sample.HandIn(sample.Catalog(), 2)
	path := filepath.Join(t.TempDir(), "work.ipynb")
	if err := os.WriteFile(path, file, 0o644); err != nil {
		t.Fatal(err)
	}
	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"), path)
	p.WaitState("review-progress", "done")
	said.page(p, "the class")
	p.Click(testID("review-open"))
	p.WaitFor(testID("review-detail"))
	said.page(p, "one hand-in")
	said.compare(t, "hand-in")
}
