//go:build !js

package words

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/chai2010/gettext-go/po"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed en/*.pot
var englishFiles embed.FS

// Entry is one message of a gettext file. Its msgctxt is its id.
type Entry struct {
	ID      string
	English []string // the sentence, or its singular and plural
	Note    string   // for translators
	File    string
}

// Entries lists the English catalogue.
var Entries = sync.OnceValue(func() []Entry {
	names, _ := fs.Glob(englishFiles, "en/*.pot") // The pattern is valid.
	var entries []Entry
	for _, name := range names {
		data, _ := englishFiles.ReadFile(name) // It was just listed.
		file, err := po.Load(data)
		if err != nil {
			panic(fmt.Errorf("exercises/words/%s: %w", name, err))
		}
		for _, message := range file.Messages {
			english := slices.DeleteFunc([]string{message.MsgId, message.MsgIdPlural}, func(s string) bool { return s == "" })
			entries = append(entries, Entry{message.MsgContext, english, message.ExtractedComment, name})
		}
	}
	return entries
})

// English is the catalogue as it is written.
var English = sync.OnceValue(func() *Language {
	english := &Language{Tag: "en", PluralForms: PluralForms("en"), Sentences: map[string]string{}}
	for _, entry := range Entries() {
		english.Sentences[entry.ID] = entry.English[0]
		if len(entry.English) > 1 {
			english.Sentences[entry.ID] += FormSeparator + entry.English[1]
		}
	}
	return english
})

func builtIn() *Language { return English() }

// PluralForms tabulates CLDR's rule for a language. Its forms are numbered
// as gettext numbers them: in the order zero, one, two, few, many, other.
func PluralForms(tag string) []byte {
	found := make([]plural.Form, 200)
	for count := range found {
		found[count] = plural.Cardinal.MatchPlural(language.Make(tag), count, 0, 0, 0, 0)
	}
	used := slices.DeleteFunc(
		[]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other},
		func(form plural.Form) bool { return !slices.Contains(found, form) })
	forms := make([]byte, len(found))
	for count, form := range found {
		forms[count] = byte(slices.Index(used, form))
	}
	return forms
}
