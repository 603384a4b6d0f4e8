package lessoncheck

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retrylab/app/ui/shell"
	"retrylab/exercises"
	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

// draft is a copy of the course for an author to change.
type draft struct {
	*testing.T
	dir string
}

func newDraft(t *testing.T) draft {
	t.Helper()
	d := draft{t, t.TempDir()}
	d.must(os.CopyFS(d.dir, os.DirFS(courseDir)))
	return d
}

func (d draft) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d draft) rename(from, to string) {
	d.must(os.Rename(filepath.Join(d.dir, from), filepath.Join(d.dir, to)))
}

func (d draft) replace(file, old, with string) {
	text, err := os.ReadFile(filepath.Join(d.dir, file))
	d.must(err)
	d.must(os.WriteFile(filepath.Join(d.dir, file), []byte(strings.Replace(string(text), old, with, 1)), 0o600))
}

func TestWhatTheSiteCouldNotShowIsRefused(t *testing.T) {
	const backoff, second = "backoff/lesson.toml", "practical = true\ncore"
	for want, change := range map[string]func(draft){
		"review: another page is review.html":        func(d draft) { d.rename("jitter", "review") },
		"about: another page is about.html":          func(d draft) { d.rename("jitter", "about") },
		"retrylab: another page is retrylab.html":    func(d draft) { d.rename("jitter", "retrylab") },
		"pages/index: another page is index.html":    func(d draft) { d.rename("pages/python", "pages/index") },
		"Full Jitter: the folder's name is the":      func(d draft) { d.rename("jitter", "Full Jitter") },
		"is the practical already":                   func(d draft) { d.replace(backoff, "core", second) },
		`"wait" cannot be shown: there is no such`:   func(d draft) { d.replace(backoff, `"waits"`, `"wait"`) },
		`"errors" cannot be shown: it is made for 2`: func(d draft) { d.replace(backoff, `"waits"`, `"errors"`) },
	} {
		t.Run(want, func(t *testing.T) {
			d := newDraft(t)
			change(d)
			if _, err := choose(os.DirFS(d.dir), nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestANewProsePageIsPublished(t *testing.T) {
	d := newDraft(t)
	d.rename("pages/python", "pages/glossary")
	lessons, pages, err := source.Load(os.DirFS(d.dir))
	d.must(err)
	published := shell.Pages(exercises.Decode(exercises.Encode(words.Current(), lessons, pages)))
	if !slices.ContainsFunc(published, func(page shell.Page) bool { return page.ID == "glossary" }) {
		t.Error("there is no glossary.html")
	}
}

func TestALessonNeedsNoLinks(t *testing.T) {
	lesson := load(t, "backoff")
	lesson.Links = nil
	var out strings.Builder
	if err := report(&out, pyodide, []*exercises.Lesson{lesson}); err != nil {
		t.Errorf("%v\n%s", err, &out)
	}
}
