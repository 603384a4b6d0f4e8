// Package transcript holds all that the course says, as a browser shows it, so
// that any change of wording appears in a diff. `make transcript` rewrites it.
// As it visits every page in every language, it also checks that each fits and is accessible.
package transcript

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"retrylab/app/build/catalogue"
	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
	"retrylab/exercises/words"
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
	s.WriteString("== " + title + "\n")
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			s.WriteString(strings.Join(words, " ") + "\n")
		}
	}
}

func (s *transcript) compare(t *testing.T, tag, name string) {
	t.Helper()
	path := filepath.Join("testdata", tag, name+".txt")
	if *update {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(s.String()), 0o644))
		if err != nil {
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

// lesson checks every known mistake in English. Verdicts differ between languages only in
// their words, so the others check one, and give the words of the rest.
func (s *transcript) lesson(p *browsertest.Page, tag string, lesson *exercises.Lesson) {
	s.check(p, "solution", lesson.Exercise.Solution.Source)
	for i, mistake := range slices.Backward(lesson.Exercise.Mistakes) {
		if i == 0 || tag == "en" {
			s.check(p, mistake.ID, mistake.Source)
		} else {
			s.add(mistake.ID, mistake.Title+"\n"+mistake.Message)
		}
		s.add(mistake.ID+": tip", mistake.Nudge)
	}
	for _, question := range lesson.Quiz {
		for _, option := range question.Options {
			s.add(question.ID+"/"+option.ID, string(option.Reason))
		}
	}
	for i, hint := range lesson.Exercise.Hints {
		s.add(fmt.Sprint("hint ", i+1), string(hint))
	}
}

func eachLanguage(t *testing.T, test func(t *testing.T, tag string, course *exercises.Catalog)) {
	courses, err := catalogue.Courses("../../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, course := range courses {
		t.Run(course.Tag, func(t *testing.T) { test(t, course.Tag, exercises.Decode(course.Data)) })
	}
}

// open uses the smallest phone, where longer words are the first not to fit.
// Two languages are seen in the dark, so that both schemes are audited.
func open(t *testing.T, tag, page string) *browsertest.Page {
	p := browsertest.OpenBlank(t)
	// A refusal brings a notice, at a moment of the browser's choosing.
	p.BeforeLoad(`if (window === top) navigator.storage.persist = async () => true`)
	p.Resize(320, 568)
	p.Dark(tag == "pt" || tag == "ar")
	p.Go(browsertest.InLanguage(tag, page))
	return p
}

// follow goes to a page as a link does, which keeps Python warm. The focus moves once it has arrived.
func follow(p *browsertest.Page, address string) {
	p.Eval(`(() => {
		const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: %s }));
		document.activeElement.blur();
		link.click();
		link.remove();
	})()`, address)
	p.Wait(`location.href.endsWith(%s) && document.activeElement !== document.body`, address)
}

func audit(p *browsertest.Page) {
	p.FitsWidth()
	p.ShowsAllText()
	p.SuitsFingers()
	p.Axe()
}

func TestPages(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string, course *exercises.Catalog) {
		p := open(t, tag, "about")
		for _, page := range shell.Pages(course) {
			// The notices quote the packages' licences, which change with them.
			if page.ID == "notices" || page.ID == "practical" {
				continue
			}
			var said transcript
			follow(p, page.ID+".html")
			if page.ID == "simulator" {
				p.WaitFor(testID("result-row"))
			}
			said.page(p, p.Eval(`document.title`).Str())
			if lesson := course.Lesson(page.ID); lesson != nil {
				said.lesson(p, tag, lesson)
			}
			audit(p)
			said.compare(t, tag, page.ID)
		}
	})
}

func TestThePractical(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string, course *exercises.Catalog) {
		var said transcript
		p := open(t, tag, "about")
		for _, step := range handin.OwnProgress(course, work.New(), "").Steps {
			follow(p, "practical.html?step="+step.ID)
			said.page(p, step.ID)
			audit(p)
		}
		said.compare(t, tag, "practical")
	})
}

func TestSlipsAndAids(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string, course *exercises.Catalog) {
		var said transcript
		p, lesson := open(t, tag, "backoff"), course.Lesson("backoff")
		for _, code := range slips {
			said.check(p, fmt.Sprintf("%q", code), code)
		}
		said.check(p, "a known mistake", lesson.Exercise.Mistakes[0].Source)
		openEveryAid(p, len(lesson.Exercise.Hints))
		said.add("the stepper", p.Text(testID("stepper")))
		said.add("the bug hunt", p.Text(testID("bug-hunt")))
		audit(p)
		said.compare(t, tag, "slips")
	})
}

func openEveryAid(p *browsertest.Page, hints int) {
	p.Click(testID("step"))
	p.WaitFor(testID("stepper"))
	for range hints + 2 {
		p.Click(testID("hint"))
		p.Settle()
	}
	p.Click(testID("add-case"))
	p.Fill("#case-1-1", "one")
	p.WaitFor(testID("fix")) // It moves the button below it.
	p.Click(testID("run-cases"))
	p.Wait(`document.querySelector("#bug-hunt").innerText && !document.querySelector("#bug-hunt .working")`)
	p.Click("#example-code summary")
	p.Click(testID("run-example"))
	p.WaitFor(testID("example-output") + " .output")
	p.Click(".question input")
	p.Settle()
}

func TestHandIn(t *testing.T) {
	file, _ := sample.HandIn(sample.Catalog(), 2)
	path := filepath.Join(t.TempDir(), "work.ipynb")
	if err := os.WriteFile(path, file, 0o644); err != nil {
		t.Fatal(err)
	}
	eachLanguage(t, func(t *testing.T, tag string, _ *exercises.Catalog) {
		var said transcript
		p := open(t, tag, "review")
		p.Upload(testID("review-files"), path)
		p.WaitFor(testID("review-row") + `[data-passed="2"]`)
		p.WaitState("review-progress", "done")
		today := p.Text(testID("review-class") + " > summary")
		said.page(p, "the class")
		audit(p)
		p.Click(testID("review-open"))
		p.WaitFor(testID("review-detail"))
		said.page(p, "one hand-in")
		audit(p)
		var timeless transcript
		timeless.WriteString(strings.ReplaceAll(said.String(), strings.TrimSpace(today), "(the class, named by its date)"))
		timeless.compare(t, tag, "hand-in")
	})
}

func TestMessages(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string, course *exercises.Catalog) {
		var said transcript
		for _, id := range slices.Sorted(maps.Keys(course.Language.Sentences)) {
			said.WriteString(id + ": " + strings.ReplaceAll(course.Language.Sentences[id], words.FormSeparator, " | ") + "\n")
		}
		said.compare(t, tag, "messages")
	})
}
