package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"retrylab/exercises"
)

// folder reads the files of one lesson or page. It collects faults and goes
// on, so that an author hears of them all at once.
type folder struct {
	fsys   fs.FS
	name   string
	faults []error

	translate Translator     // nil for English
	passages  map[string]int // how many each file has had
}

func (f *folder) fault(file, format string, args ...any) {
	f.faults = append(f.faults, fmt.Errorf("%s: %s", path.Join(f.name, file), fmt.Sprintf(format, args...)))
}

func (f *folder) require(file, key string, present bool) {
	if !present {
		f.fault(file, "%s is missing or empty; add it", key)
	}
}

var pageName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func (f *folder) checkName() {
	if !pageName.MatchString(path.Base(f.name)) {
		f.fault("", "the folder's name is the page's address; use only a to z, digits and hyphens")
	}
}

func (f *folder) has(file string) bool {
	_, err := fs.Stat(f.fsys, path.Join(f.name, file))
	return err == nil
}

// text returns a file's content, or "" after recording why there is none.
func (f *folder) text(file string) string {
	data, err := fs.ReadFile(f.fsys, path.Join(f.name, file))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		f.fault(file, "the file is missing; add it (docs/writing-a-lesson.md says what goes in it)")
	case err != nil:
		f.fault(file, "%v", err)
	case len(data) == 0:
		f.fault(file, "the file is empty; fill it in (docs/writing-a-lesson.md says what goes in it)")
	}
	// Git on Windows checks files out with CRLF, and the build must not differ.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// decode reads a TOML file into target and reports whether it could.
func (f *folder) decode(file string, target any) bool {
	text := f.text(file)
	if text == "" {
		return false
	}
	meta, err := toml.Decode(text, target)
	if err != nil {
		f.fault(file, "%v; mend the TOML there", err)
		return false
	}
	for _, key := range meta.Undecoded() {
		f.fault(file, "unknown key %q; check its spelling, and that top-level keys come before the first [[table]]",
			key.String())
	}
	return true
}

func (f *folder) program(file string) exercises.Program {
	code := f.sayComments(file, f.text(file))
	markup, err := highlight(code)
	if err != nil {
		f.fault(file, "%v", err)
	}
	return exercises.Program{Source: code, HTML: exercises.HTML(markup)}
}

func (f *folder) prose(file string, topHeading int) exercises.HTML {
	return f.markdown(file, f.text(file), topHeading)
}

func (f *folder) markdown(file, text string, topHeading int) exercises.HTML {
	markup, err := render(f.sayMarkdown(file, text), topHeading)
	if err != nil {
		f.fault(file, "%v", err)
	}
	return exercises.HTML(markup)
}

// inline renders one paragraph without its <p>, for use in a label or legend.
func (f *folder) inline(file, key, text string) exercises.HTML {
	f.require(file, key, text != "")
	markup := string(f.markdown(file, text, lessonHeading))
	inner := strings.TrimSuffix(strings.TrimPrefix(markup, "<p>"), "</p>")
	if text != "" && (inner == markup || strings.Contains(inner, "</p>")) {
		f.fault(file, "%s must be one plain paragraph; remove blank lines, lists and code blocks", key)
	}
	return exercises.HTML(inner)
}
