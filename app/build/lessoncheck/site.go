package lessoncheck

import (
	"errors"
	"fmt"
	"slices"

	"retrylab/app/ui/figure"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// builtFiles are the site's HTML files that are not pages of the shell.
var builtFiles = []string{"notices", "retrylab"}

// fitSite reports the folders that are sound in themselves, but that the site could not show.
func fitSite(lessons []*exercises.Lesson, pages []*exercises.Page) error {
	taken := slices.Clone(builtFiles)
	for _, page := range shell.Pages(exercises.Decode(exercises.Encode(words.Current(), nil, nil))) {
		taken = append(taken, page.ID)
	}
	var faults []error
	claim := func(folder, id string) {
		if slices.Contains(taken, id) {
			faults = append(faults, fmt.Errorf("%s: another page is %s.html; rename the folder", folder, id))
		}
		taken = append(taken, id)
	}
	for _, page := range pages {
		claim("pages/"+page.ID, page.ID)
	}
	for _, lesson := range lessons {
		claim(lesson.ID, lesson.ID)
		if err := figure.Fit(lesson); err != nil {
			faults = append(faults, fmt.Errorf(
				"%s/lesson.toml: figure %q cannot be shown: %w; remove the key, or add a figure to app/ui/figure",
				lesson.ID, lesson.Figure, err))
		}
	}
	return errors.Join(faults...)
}
