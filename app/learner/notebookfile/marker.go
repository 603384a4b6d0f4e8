package notebookfile

import (
	"strings"

	"retrylab/app/learner/work"
)

// A cell of the file says what it is in a comment on its first line. Editors
// drop metadata and rewrite cell IDs, but they keep a cell's text.

const (
	codeMarker  = "# retrylab: "
	textMarker  = "<!-- retrylab: "
	commentEnd  = " -->"
	progressKey = "progress"
	madePrefix  = "made/" // cells that are made from the work, and only read in other programs
	titleKey    = madePrefix + "title"
	toolsKey    = madePrefix + "tools"
	rubricKey   = madePrefix + "rubric"
)

func mark(key, kind, body string) string {
	if kind == work.CodeCell {
		return codeMarker + key + "\n" + body
	}
	return textMarker + key + commentEnd + "\n" + body
}

// unmark finds the first marker, which an edit may have pushed down, and takes it out.
func unmark(source string) (key, body string) {
	at := 0
	for line := range strings.Lines(source) {
		for _, marker := range []string{codeMarker, textMarker} {
			if key, ok := strings.CutPrefix(strings.TrimSpace(line), marker); ok {
				return strings.TrimSuffix(key, commentEnd), source[:at] + source[at+len(line):]
			}
		}
		at += len(line)
	}
	return "", source
}

// fileID is the cell ID that goes with a key. It identifies a cell whose marker was typed over.
func fileID(key string) string { return "retrylab-" + work.Sum(key) }

// sum ignores what editors do to the ends of lines and of cells.
func sum(source string) string {
	return work.Sum(strings.TrimRight(strings.ReplaceAll(source, "\r\n", "\n"), " \n"))
}
