package catalogue

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"retrylab/exercises"
	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

const root = "../../.."

func TestTranslatingIntoEnglishChangesNothing(t *testing.T) {
	lessons, pages, err := source.Load(foldersOf(root))
	sameLessons, samePages, sameErr := source.LoadIn(foldersOf(root), func(p source.Passage) string { return p.English })
	if err != nil || sameErr != nil || !reflect.DeepEqual(lessons, sameLessons) || !reflect.DeepEqual(pages, samePages) {
		t.Errorf("the course differs (%v, %v)", err, sameErr)
	}
}

func TestOnlyAProgramsCommentsAreTranslated(t *testing.T) {
	data, err := Pseudo(root)
	if err != nil {
		t.Fatal(err)
	}
	want := "def solve(attempt):\n    # " + widen("Return the seconds.") + "\n    return 0\n"
	if got := exercises.Decode(data).Lesson("backoff").Exercise.Starter.Source; got != want {
		t.Errorf("the starter is %q", got)
	}
}

func TestATranslationIsUsedOnlyWhileItFitsItsEnglish(t *testing.T) {
	const english = "Call `solve` [here](a.html)."
	entry := func(place, english, french string) string {
		return "msgctxt \"" + place + "\"\nmsgid \"" + english + "\"\nmsgstr \"" + french + "\"\n"
	}
	const french = "Appelez `solve` [ici](a.html)."
	for _, c := range []struct{ name, file, fault string }{
		{"current", entry("a.md 1", english, french), ""},
		{"moved", entry("a.md 7", english, french), ""},
		{"missing", "", "is missing"},
		{"stale", entry("a.md 1", "Older.", french), "is stale"},
		{"fuzzy", "#, fuzzy\n" + entry("a.md 1", english, french), "is stale"},
		{"code translated", entry("a.md 1", english, "Appelez `résoudre` [ici](a.html)."), "lacks `solve`"},
		{"markup added", entry("a.md 1", english, french+"<script>"), "has <script>"},
	} {
		translation := newTranslation(fstest.MapFS{"a/fr.po": {Data: []byte(c.file)}}, "fr")
		got, want := translation.passage(source.Passage{Folder: "a", Place: "a.md 1", English: english}), french
		if c.fault != "" {
			want = "(EN) " + english
		}
		faults := strings.Join(translation.faults, "")
		if got != want || !strings.Contains(faults, c.fault) || (faults == "") != (c.fault == "") {
			t.Errorf("%s: got %q with %q", c.name, got, faults)
		}
	}
}

func TestAStaleTranslationStaysInItsFileAndStaysStale(t *testing.T) {
	dir := t.TempDir()
	old := "msgctxt \"bugs\"\nmsgid \"A bug\"\nmsgid_plural \"Bugs\"\n" +
		"msgstr[0] \"Un \\\"bogue\\\"\"\nmsgstr[1] \"Des bogues\"\n"
	if err := os.CopyFS(dir, fstest.MapFS{"words/fr.po": {Data: []byte(old)}}); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		translation := newTranslation(os.DirFS(dir), "fr")
		got := translation.sentence(words.Entry{ID: "bugs", English: []string{"A fault", "Faults"}})
		if err := translation.write(dir); err != nil || got != "(EN) A fault\x1f(EN) Faults" {
			t.Fatalf("got %q (%v)", got, err)
		}
	}
	written, _ := os.ReadFile(filepath.Join(dir, "words", "fr.po"))
	for _, want := range []string{
		"#, fuzzy", `msgid "A fault"`, `"Un \"bogue\""`, "nplurals=2; plural=n<100 ? (n<2 ? 0 : 1) : (1);",
	} {
		if !strings.Contains(string(written), want) {
			t.Errorf("the file lacks %s:\n%s", want, written)
		}
	}
}

// A volunteer's language may be unfinished, and shows English in its gaps. These four may not.
func TestThePromisedTranslationsAreWhole(t *testing.T) {
	editions, err := readEditions(foldersOf(root))
	if err != nil {
		t.Fatal(err)
	}
	for _, tag := range []string{"fr", "pt", "sw", "ar"} {
		at := slices.IndexFunc(editions, func(e edition) bool { return e.language.Tag == tag })
		if at < 0 {
			t.Fatalf("there is no exercises/words/%s.po", tag)
		}
		translation := editions[at].translation
		if faults := slices.Concat(translation.faults, translation.unused()); len(faults) > 0 {
			t.Errorf("run `make words`, and mend these:\n%s", strings.Join(faults, "\n"))
		}
	}
}

func TestAnEntryThatNoEnglishCallsForIsUnused(t *testing.T) {
	file := "msgctxt \"kept\"\nmsgid \"A\"\nmsgstr \"a\"\n\nmsgctxt \"gone\"\nmsgid \"B\"\nmsgstr \"b\"\n"
	translation := newTranslation(fstest.MapFS{"words/fr.po": {Data: []byte(file)}}, "fr")
	translation.sentence(words.Entry{ID: "kept", English: []string{"A"}})
	if got := translation.unused(); len(got) != 1 || !strings.Contains(got[0], `"gone"`) {
		t.Errorf("got %q", got)
	}
}

func TestPluralsFollowTheRegionThatTheCatalogueNames(t *testing.T) {
	for locale, formOfZero := range map[string]byte{"pt": 0, "pt_PT": 1} {
		header := "msgid \"\"\nmsgstr \"\"\n\"Language: " + locale + "\\n\"\n"
		if got := newTranslation(fstest.MapFS{"words/pt.po": {Data: []byte(header)}}, "pt").forms[0]; got != formOfZero {
			t.Errorf("in %s, 0 takes form %d", locale, got)
		}
	}
}
