package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/chai2010/gettext-go/po"

	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

// catalogueFolder holds the messages. Every other folder of exercises/ that has words is a lesson or a page.
const catalogueFolder = "words"

// inEnglish marks what has no translation yet.
const inEnglish = "(EN) "

// translation reads one language's gettext files. It notes each passage that it
// is asked for, so that afterwards it knows what those files should hold.
type translation struct {
	tag     string
	locale  string // the catalogue's own "Language", whose plurals may be a region's: pt_PT
	forms   []byte
	folders fs.FS
	written map[string]*po.File // by folder
	wanted  map[string][]po.Message
	faults  []string
	err     error
}

func newTranslation(folders fs.FS, tag string) *translation {
	t := &translation{tag: tag, folders: folders, written: map[string]*po.File{}, wanted: map[string][]po.Message{}}
	t.locale = cmp.Or(t.read(catalogueFolder).MimeHeader.Language, tag)
	t.forms = words.PluralForms(t.locale)
	return t
}

func (t *translation) file(folder string) string { return path.Join(folder, t.tag+".po") }

func (t *translation) read(folder string) *po.File {
	if _, read := t.written[folder]; !read {
		file := &po.File{}
		data, err := fs.ReadFile(t.folders, t.file(folder))
		if err == nil {
			file, err = po.Load(data)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.err, file = fmt.Errorf("exercises/%s: %w", t.file(folder), err), &po.File{}
		}
		t.written[folder] = file
	}
	return t.written[folder]
}

// find gives the entry for a place. A lesson's passage may have moved, so it is known by its English first.
func (t *translation) find(folder, place, english string) (found po.Message) {
	best := 0
	for _, entry := range t.read(folder).Messages {
		score := 0
		if entry.MsgContext == place {
			score++
		}
		if entry.MsgId == english && folder != catalogueFolder {
			score += 2
		}
		if score > best {
			found, best = entry, score
		}
	}
	return found
}

// translate gives a passage's forms, or nil after noting why it has none to use.
func (t *translation) translate(folder, place, note string, english ...string) []string {
	old := t.find(folder, place, english[0])
	entry := po.Message{MsgContext: place, MsgId: english[0], MsgStr: old.MsgStr}
	entry.ExtractedComment, entry.TranslatorComment = note, old.TranslatorComment
	forms := []string{entry.MsgStr}
	if len(english) > 1 {
		forms = make([]string, slices.Max(t.forms)+1)
		copy(forms, old.MsgStrPlural)
		entry.MsgIdPlural, entry.MsgStrPlural = english[1], forms
	}
	fault := ""
	switch changed := old.MsgId != entry.MsgId || old.MsgIdPlural != entry.MsgIdPlural; {
	case slices.Contains(forms, ""):
		fault = "is missing"
	case changed || old.GetFuzzy():
		entry.Flags, fault = []string{"fuzzy"}, `is stale, as its English has changed: revise it, and delete its "#, fuzzy"`
	default:
		fault = mismatch(english, forms)
	}
	t.wanted[folder] = append(t.wanted[folder], entry)
	if fault != "" {
		t.faults = append(t.faults, fmt.Sprintf("exercises/%s: %q %s", t.file(folder), place, fault))
		return nil
	}
	return forms
}

func (t *translation) passage(passage source.Passage) string {
	if forms := t.translate(passage.Folder, passage.Place, "", passage.English); forms != nil {
		return forms[0]
	}
	return inEnglish + passage.English
}

func (t *translation) sentence(entry words.Entry) string {
	forms := t.translate(catalogueFolder, entry.ID, entry.Note, entry.English...)
	if forms != nil {
		return strings.Join(forms, words.FormSeparator)
	}
	if isSetting(entry.ID) {
		return entry.English[0]
	}
	forms = slices.Repeat([]string{inEnglish + entry.English[len(entry.English)-1]}, int(slices.Max(t.forms))+1)
	forms[t.forms[1]] = inEnglish + entry.English[0]
	return strings.Join(forms, words.FormSeparator)
}

// isSetting reports whether a message is how a language writes, rather than something said in it.
func isSetting(id string) bool {
	return strings.HasPrefix(id, "format.") || id == "language.direction"
}

// unused lists the entries that no English calls for any more.
func (t *translation) unused() (faults []string) {
	for folder, written := range t.written {
		for _, old := range written.Messages {
			if !slices.ContainsFunc(t.wanted[folder], func(entry po.Message) bool {
				return entry.MsgContext == old.MsgContext || folder != catalogueFolder && entry.MsgId == old.MsgId
			}) {
				faults = append(faults, fmt.Sprintf("exercises/%s: %q is unused", t.file(folder), old.MsgContext))
			}
		}
	}
	slices.Sort(faults)
	return faults
}
