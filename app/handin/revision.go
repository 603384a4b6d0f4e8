package handin

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"retrylab/app/work"
)

// Diff is the lines of a revision, each starting with "-", "+" or a space.
func Diff(change work.Change) []string {
	before := strings.TrimRight(change.Before.Code, "\n") + "\n"
	after := strings.TrimRight(change.After.Code, "\n") + "\n"
	var lines []string
	for line := range strings.Lines(udiff.Unified("before", "after", before, after)) {
		if strings.HasPrefix(line, "@@") {
			line = " …"
		}
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	const header = 3 // two file names and the first hunk's position
	return lines[min(header, len(lines)):]
}
