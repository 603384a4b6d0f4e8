package source

import (
	"path"
	"regexp"
	"strings"

	"retrylab/exercises"
)

const (
	pageFile      = "page.toml"
	pageProseFile = "page.md"
)

// includeLine stands for a file of the page's folder, so that the code shown is the code tested.
var includeLine = regexp.MustCompile(`(?m)^\.include +(\S+) *$`)

func readPage(dir *folder) *exercises.Page {
	var meta struct{ Title, Description string }
	if dir.decode(pageFile, &meta) {
		dir.require(pageFile, "title", meta.Title != "")
		dir.require(pageFile, "description", meta.Description != "")
	}
	prose := includeLine.ReplaceAllStringFunc(dir.text(pageProseFile), func(line string) string {
		return dir.fenced(includeLine.FindStringSubmatch(line)[1])
	})
	return &exercises.Page{
		ID:          path.Base(dir.name),
		Title:       dir.say(pageFile, meta.Title),
		Description: dir.say(pageFile, meta.Description),
		Body:        dir.markdown(pageProseFile, prose, pageHeading),
	}
}

// fenced is a file as a block of Markdown.
func (f *folder) fenced(file string) string {
	const fence = "``````" // longer than any in the file
	language := ""
	if path.Ext(file) == ".py" {
		language = "python"
	}
	return fence + language + "\n" + strings.TrimRight(f.text(file), "\n") + "\n" + fence
}
