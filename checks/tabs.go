package checks

import (
	"slices"
	"strings"

	"retrylab/checks/python"
)

func mixesTabs(code string) bool {
	var margins strings.Builder
	for _, line := range python.Lines(code) {
		if len(line.Tokens) > 0 {
			margins.WriteString(line.Indentation)
		}
	}
	return strings.Contains(margins.String(), "\t") && strings.Contains(margins.String(), " ")
}

// tabWidth guesses how wide the writer saw a tab: the width at which every
// block opens and closes properly.
func tabWidth(code string) int {
	for _, width := range []int{4, 8, 2} {
		if wellIndented(python.ExpandTabs(code, width)) {
			return width
		}
	}
	return 4
}

func wellIndented(code string) bool {
	levels, opens := []int{0}, false
	for _, line := range python.Lines(code) {
		if len(line.Tokens) == 0 {
			continue
		}
		depth := len(line.Indentation)
		level := slices.Index(levels, depth)
		switch {
		case opens && depth > levels[len(levels)-1]:
			levels = append(levels, depth)
		case !opens && level >= 0:
			levels = levels[:level+1]
		default:
			return false
		}
		opens = line.Opens()
	}
	return true
}
