// Package source reads the course from its folders. It runs at build time
// only: its TOML, Markdown and highlighting libraries never reach the browser.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"retrylab/exercises"
)

const pagesFolder = "pages"

// Load reads every lesson, in order of number, and every prose page. fsys is
// the exercises folder. The error lists every fault, each with its file.
func Load(fsys fs.FS) ([]*exercises.Lesson, []*exercises.Page, error) {
	return LoadIn(fsys, nil)
}

// LoadIn is Load in another language.
func LoadIn(fsys fs.FS, translate Translator) ([]*exercises.Lesson, []*exercises.Page, error) {
	lessons, lessonFaults := loadLessons(fsys, translate)
	pages, pageFaults := loadPages(fsys, translate)
	if err := errors.Join(lessonFaults, pageFaults); err != nil {
		return nil, nil, err
	}
	return lessons, pages, nil
}

func loadLessons(fsys fs.FS, translate Translator) ([]*exercises.Lesson, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, fmt.Errorf("listing the lessons: %w", err)
	}
	var lessons []*exercises.Lesson
	var faults []error
	for _, entry := range entries {
		dir := &folder{fsys: fsys, name: entry.Name(), translate: translate}
		if slices.ContainsFunc(lessonFiles, dir.has) {
			dir.checkName()
			lessons = append(lessons, readLesson(dir))
			faults = append(faults, dir.faults...)
		}
	}
	slices.SortStableFunc(lessons, func(a, b *exercises.Lesson) int { return cmp.Compare(a.Number, b.Number) })
	return lessons, errors.Join(append(faults, clashes(lessons)...)...)
}

// clashes finds what two lessons claim and only one can have.
func clashes(lessons []*exercises.Lesson) (faults []error) {
	practical := ""
	for i, lesson := range lessons {
		if i > 0 && lesson.Number > 0 && lesson.Number == lessons[i-1].Number {
			faults = append(faults, fmt.Errorf("%s/%s: number %d belongs to %s; choose a free one",
				lesson.ID, lessonFile, lesson.Number, lessons[i-1].ID))
		}
		if lesson.Practical && practical != "" {
			faults = append(faults, fmt.Errorf("%s/%s: %s is the practical already, and there is one hand-in; "+
				"keep practical = true in one of them", lesson.ID, lessonFile, practical))
		} else if lesson.Practical {
			practical = lesson.ID
		}
	}
	return faults
}

func loadPages(fsys fs.FS, translate Translator) ([]*exercises.Page, error) {
	names, err := fs.Glob(fsys, pagesFolder+"/*")
	if err != nil {
		return nil, fmt.Errorf("listing the pages: %w", err)
	}
	var pages []*exercises.Page
	var faults []error
	for _, name := range names {
		dir := &folder{fsys: fsys, name: name, translate: translate}
		dir.checkName()
		pages = append(pages, readPage(dir))
		faults = append(faults, dir.faults...)
	}
	return pages, errors.Join(faults...)
}
