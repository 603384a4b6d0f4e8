// Package source reads the course from its folders. It runs at build time
// only: its TOML, Markdown and highlighting libraries never reach the browser.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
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
			lessons = append(lessons, readLesson(dir))
			faults = append(faults, dir.faults...)
		}
	}
	slices.SortStableFunc(lessons, func(a, b *exercises.Lesson) int { return cmp.Compare(a.Number, b.Number) })
	for i := 1; i < len(lessons); i++ {
		if before, lesson := lessons[i-1], lessons[i]; lesson.Number > 0 && lesson.Number == before.Number {
			faults = append(faults, fmt.Errorf("%s/%s: number %d belongs to %s; choose a free one",
				lesson.ID, lessonFile, lesson.Number, before.ID))
		}
	}
	return lessons, errors.Join(faults...)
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
		var meta struct{ Title string }
		if dir.decode("page.toml", &meta) {
			dir.require("page.toml", "title", meta.Title != "")
		}
		meta.Title = dir.say("page.toml", meta.Title)
		pages = append(pages, &exercises.Page{ID: path.Base(name), Title: meta.Title, Body: dir.prose("page.md", pageHeading)})
		faults = append(faults, dir.faults...)
	}
	return pages, errors.Join(faults...)
}
