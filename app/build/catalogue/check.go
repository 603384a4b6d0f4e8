// Package catalogue builds the course in each language, and holds the code, the English and the translations to
// one another.
package catalogue

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"retrylab/exercises/words"
)

var placeholder = regexp.MustCompile(`\{([a-z][A-Za-z]*)\}`)

// Faults lists each message that the checkout's code and the English catalogue disagree on, and how to mend it.
func Faults(checkout fs.FS, entries []words.Entry) ([]string, error) {
	uses, err := findUses(checkout)
	if err != nil {
		return nil, err
	}
	var faults []string
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	wanted, used := map[string][]string{}, map[string]bool{}
	for _, entry := range entries {
		if _, twice := wanted[entry.ID]; twice {
			fault("exercises/words/%s: %q is in the catalogue twice; keep one", entry.File, entry.ID)
		}
		wanted[entry.ID] = arguments(entry.English)
	}
	for _, use := range uses {
		names, known := wanted[use.id]
		used[use.id] = true
		switch slices.Sort(use.names); {
		case use.id == "":
			fault("%s: write the id and each argument's name as literals, each name before its value", use.where)
		case !known:
			fault("%s: %q is missing; add it to a file in exercises/words/en", use.where, use.id)
		case !slices.Equal(use.names, names):
			fault("%s: %q is given %v, but its sentence takes %v", use.where, use.id, use.names, names)
		}
	}
	for _, entry := range entries {
		if !used[entry.ID] {
			fault("exercises/words/%s: no code uses %q; delete it", entry.File, entry.ID)
		}
	}
	return faults, nil
}

// arguments names what a sentence's forms take, in order.
func arguments(forms []string) []string {
	var names []string
	if len(forms) > 1 {
		names = append(names, "count")
	}
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(forms, " "), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}
