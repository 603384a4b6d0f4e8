package catalogue

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"retrylab/exercises"
	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

// Course is the lessons, the pages and the messages in one language.
type Course struct {
	Tag  string
	Data []byte // for exercises.Decode
}

// Courses reads the checkout at root in every language that has a catalogue, English first.
func Courses(root string) ([]Course, error) {
	editions, err := readEditions(foldersOf(root))
	if err != nil {
		return nil, err
	}
	var courses []Course
	for _, edition := range editions {
		courses = append(courses, Course{edition.language.Tag, edition.encode(editions)})
	}
	return courses, nil
}

func foldersOf(root string) fs.FS { return os.DirFS(filepath.Join(root, "exercises")) }

type edition struct {
	language    *words.Language
	lessons     []*exercises.Lesson
	pages       []*exercises.Page
	translation *translation // nil for English
}

func readEditions(folders fs.FS) ([]edition, error) {
	lessons, pages, err := source.Load(folders)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(folders, catalogueFolder+"/*.po")
	if err != nil {
		return nil, err
	}
	var others []edition
	for _, name := range names {
		t := newTranslation(folders, strings.TrimSuffix(path.Base(name), ".po"))
		other, err := readEdition(folders, t.tag, t.forms, t.sentence, t.passage)
		if err := errors.Join(err, t.err); err != nil {
			return nil, err
		}
		other.translation = t
		others = append(others, other)
	}
	slices.SortFunc(others, func(a, b edition) int { return cmp.Compare(a.language.Name(), b.language.Name()) })
	return append([]edition{{words.English(), lessons, pages, nil}}, others...), nil
}

func readEdition(
	folders fs.FS, tag string, forms []byte, sentence func(words.Entry) string, passage source.Translator,
) (edition, error) {
	language := &words.Language{Tag: tag, PluralForms: forms, Sentences: map[string]string{}}
	for _, entry := range words.Entries() {
		language.Sentences[entry.ID] = sentence(entry)
	}
	language.RightToLeft = language.Text(words.New("language.direction")) == "rtl"
	lessons, pages, err := source.LoadIn(folders, passage)
	return edition{language: language, lessons: lessons, pages: pages}, err
}

func (e edition) encode(all []edition) []byte {
	var guests []exercises.Guest
	for _, other := range all {
		guests = append(guests, exercises.GuestOf(other.language, other.lessons))
	}
	return exercises.Encode(e.language, e.lessons, e.pages, guests...)
}
