package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

var (
	code  = work.Code("backoff")
	reset = words.Marked("Code reset.")
)

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// texts is the code in use, followed by its other versions.
func texts(s *Store) []string {
	all := []string{code.Get(s.Work())}
	for _, version := range s.Versions() {
		all = append(all, version.Text)
	}
	return all
}

func TestTypingIsWrittenAtOnceAndJoinedWhileAWriteIsUnderWay(t *testing.T) {
	d := newDevice()
	s := d.open()
	d.slow = true
	for i := range 100 {
		code.Set(s.Work(), fmt.Sprint(i))
	}
	d.tabs[0].Leaving()
	noted := decode[[]write](d.journals["tab 0"])[1]
	expect(t, "journal", []any{noted.Record, noted.Over}, []any{`"99"`, []string{"", `"0"`}})
	d.settle()
	expect(t, "writes", d.writes, 2)
	expect(t, "journal once saved", len(d.journals), 0)
	expect(t, "reopened", texts(d.open()), []string{"99"})
}

func TestTwoTabsKeepBothSidesOfAConflict(t *testing.T) {
	d := newDevice()
	a, b := d.open(), d.open()
	code.Set(a.Work(), "start")
	expect(t, "live", texts(b), []string{"start"})
	d.slow = true
	code.Set(a.Work(), "from a")
	code.Set(b.Work(), "from b")
	d.settle()
	expect(t, "tab a", texts(a), []string{"from b", "from a"})
	b.Swap(b.Versions()[0])
	expect(t, "swapped", texts(a), []string{"from a", "from b"})
	a.Discard(a.Versions()[0])
	expect(t, "discarded", texts(b), []string{"from a"})
	a.Undo()
	expect(t, "undone", texts(b), []string{"from a", "from b"})
}

// Each edit appends a word, so a word can vanish only if a tab writes over work that it has not seen.
func TestNoOrderOfTwoTabsLosesAWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDevice()
		tabs := []*Store{d.open(), d.open()}
		d.slow = true
		var words []string
		for i, move := range rapid.SliceOfN(rapid.IntRange(0, 7), 1, 80).Draw(t, "moves") {
			switch {
			case move < 2:
				words = append(words, fmt.Sprintf("<%d>", i))
				code.Set(tabs[move].Work(), code.Get(tabs[move].Work())+words[len(words)-1])
			case move == 2 && d.err == nil:
				d.err = errors.New("full")
			case move <= 3:
				d.err = nil
			case len(d.queue) > 0:
				d.step()
			}
		}
		d.err = nil
		tabs[0].Retry()
		tabs[1].Retry()
		d.settle()
		saved := texts(d.open())
		for _, word := range words {
			if !strings.Contains(strings.Join(saved, ""), word) {
				t.Fatalf("%s is not in %q", word, saved)
			}
		}
		if !slices.Equal(texts(tabs[0]), saved) || !slices.Equal(texts(tabs[1]), saved) {
			t.Fatalf("the tabs show %q and %q, but %q is saved", texts(tabs[0]), texts(tabs[1]), saved)
		}
	})
}

func TestWorkGoesOnWhileStorageFailsAndIsSavedAfterwards(t *testing.T) {
	d := newDevice()
	code.Set(d.open().Work(), "yesterday")
	d.err = errors.New("blocked")
	s := d.open()
	code.Set(s.Work(), "today")
	guest := s.Active().ID
	_ = s.Create("Bo")
	s.Switch(guest)
	expect(t, "problem", s.Problem(), d.err)
	expect(t, "in memory", texts(s), []string{"today"})
	d.err = nil
	s.Retry()
	expect(t, "problem afterwards", s.Problem(), nil)
	expect(t, "saved", everyone(d), []string{": today", ": yesterday", "Bo: "})
}

func TestStorageThatAnswersLateDoesNotHoldUpStartUp(t *testing.T) {
	d := newDevice()
	first := d.open()
	_ = first.Create("Ada")
	code.Set(first.Work(), "saved")
	d.slow = true
	s := d.open()
	expect(t, "problem", s.Problem(), ErrSlow)
	d.settle()
	expect(t, "afterwards", []any{s.Problem(), s.Active().Name, texts(s)}, []any{nil, "Ada", []string{"saved"}})
}

func TestDamagedAndNewerRecordsAreNeverLost(t *testing.T) {
	d := newDevice()
	found := map[string]string{
		activeKey: "{", profilePrefix + firstProfile: "[", undoPrefix + firstProfile: "7",
		workKey(firstProfile, code.Key()): `"cut o`, workKey(firstProfile, "hints/backoff"): `"two"`,
		"v2/anything": "from the future",
	}
	maps.Copy(d.records, found)
	s := d.open()
	s.Undoable(reset, func() { code.Set(s.Work(), "new") })
	expect(t, "saved beside them", texts(d.open()), []string{"new"})
	expect(t, "removal", removeActive(s), nil)

	s = d.open()
	damaged, newer := s.Unreadable()
	expect(t, "damaged and newer", damaged && newer, true)
	offered := decode[map[string]string](string(s.UnreadableFile()))
	expect(t, "offered", slices.Sorted(maps.Values(offered)), slices.Sorted(maps.Values(found)))
}

func TestProfilesAreSeparateAndEachTabKeepsItsOwn(t *testing.T) {
	d := newDevice()
	a, b := d.open(), d.open()
	code.Set(a.Work(), "guest's")
	_ = b.Create("  Ọ̀ṣun \n A. ")
	code.Set(b.Work(), "hers")
	expect(t, "tab a", texts(a), []string{"guest's"})
	expect(t, "others", a.Others(), []Profile{{b.Active().ID, "Ọ̀ṣun A."}})
	expect(t, "tab a reloaded", texts(d.openTab(&tab{profile: d.tabs[0].profile})), []string{"guest's"})
	expect(t, "a new tab", texts(d.open()), []string{"hers"})
	a.Switch(b.Active().ID)
	expect(t, "switched", texts(a), []string{"hers"})

	expect(t, "removal", removeActive(b), nil)
	expect(t, "after removal", []any{texts(b), len(b.Others())}, []any{[]string{""}, 1})
	expect(t, "left in storage", strings.Contains(fmt.Sprint(d.records), "hers"), false)
	b.Undo()
	expect(t, "restored", []any{texts(d.open()), b.Active().Name}, []any{[]string{"hers"}, "Ọ̀ṣun A."})
}

func TestUndoSurvivesARestartAndKeepsNewerTyping(t *testing.T) {
	d := newDevice()
	s := d.open()
	code.Set(s.Work(), "mine")
	s.Undoable(reset, func() { code.Clear(s.Work()) })
	code.Set(s.Work(), "typed since")
	work.Reflection.Set(s.Work(), "unrelated")

	s = d.open()
	expect(t, "label", s.LastChange(), reset)
	s.Undo()
	expect(t, "code", texts(s), []string{"typed since", "mine"})
	expect(t, "other field", work.Reflection.Get(s.Work()), "unrelated")
	expect(t, "nothing left", s.LastChange().Empty(), true)
}

func TestAnOldUndoTakesNothingAway(t *testing.T) {
	d := newDevice()
	s := d.open()
	s.Undoable(reset, func() {
		code.Set(s.Work(), "imported")
		work.Reflection.Set(s.Work(), "imported")
	})
	expect(t, "offered", s.OffersUndo(), true)
	work.Limitation.Set(s.Work(), "later")
	expect(t, "the bar after an edit", s.OffersUndo(), false)
	s = d.open()
	expect(t, "on offer", s.LastChange().Empty(), true)
	s.Undo()
	expect(t, "records", len(s.Work().Records()), 3)
}

// testdata/journal.json is what the first release leaves in localStorage when its tab closes during a write.
func TestAJournalOfTheFirstReleaseIsReplayed(t *testing.T) {
	journal, err := os.ReadFile("testdata/journal.json")
	if err != nil {
		t.Fatal(err)
	}
	for stored, want := range map[string]string{`"saved"`: "Ada: unsaved", `"newer"`: "Ada: newer / unsaved"} {
		d := newDevice()
		d.records = map[string]string{profilePrefix + firstProfile: `{"name":"Ada"}`,
			workKey(firstProfile, code.Key()): stored}
		d.journals["old"] = string(journal)
		expect(t, "replayed", []any{everyone(d), len(d.journals)}, []any{[]string{want}, 0})
	}
}

func TestUndoPutsADeletedCaseBackAmongEditedOnes(t *testing.T) {
	s := InMemory()
	cases := work.Cases("backoff")
	cases.Set(s.Work(), []work.Case{{ID: "a"}, {ID: "b"}, {ID: "c"}})
	s.Undoable(reset, func() { cases.Set(s.Work(), []work.Case{{ID: "a"}, {ID: "c"}}) })
	cases.Set(s.Work(), []work.Case{{ID: "a", Expected: "1"}, {ID: "c"}, {ID: "d"}})
	s.Undo()
	expect(t, "cases", cases.Get(s.Work()), []work.Case{{ID: "a", Expected: "1"}, {ID: "b"}, {ID: "c"}, {ID: "d"}})
	expect(t, "versions", len(s.Versions()), 0)
}

// testdata/v1.json is what students' devices hold. It must open for ever, so never edit it.
func TestFormatVersion1OpensWhole(t *testing.T) {
	d := newDevice()
	data, err := os.ReadFile("testdata/v1.json")
	if err := errors.Join(err, json.Unmarshal(data, &d.records)); err != nil {
		t.Fatal(err)
	}
	s := d.open()
	w := s.Work()
	failed := work.Attempt{Code: "old", Summary: "No cap", At: time.Date(2027, 1, 2, 9, 0, 0, 0, time.UTC)}
	for _, pair := range [][2]any{
		{string(s.UnreadableFile()), "{}"},
		{s.Active(), Profile{"p2", "Ọ̀ṣun"}},
		{s.Others(), []Profile{{"first", ""}}},
		{s.LastChange(), reset},
		{texts(s), []string{"def solve(attempt):\n    return 1\n", "other tab"}},
		{work.ExampleCode("backoff").Get(w), "print(1)"},
		{work.Prediction("backoff").Get(w), "1 2 4"},
		{work.PassedCode("backoff").Get(w), "passed"},
		{work.ExampleRan("backoff").Get(w), true},
		{work.HintsShown("backoff").Get(w), 2},
		{work.Quiz("backoff").Get(w), map[string]string{"q": "a"}},
		{work.Cases("backoff").Get(w), []work.Case{{ID: "c1", Kind: work.Normal, Inputs: []string{"3"},
			Expected: "8"}}},
		{work.History("backoff").Get(w), []work.Attempt{failed}},
		{work.Experiment.Get(w), work.ExperimentState{
			SawRecovery: true, SawExhaustion: true, SawUnsafe: true, Script: []string{"success"},
		}},
		{work.Observations.Get(w), "مرحبا 🙂"},
		{work.Limitation.Get(w), "no network"},
		{work.NotebookSaved.Get(w), true},
		{work.Owner("review").Get(w), "support"},
		{work.Revision.Get(w), work.Change{Lesson: "backoff", Before: failed,
			After: work.Attempt{Code: "new", Passed: true}}},
		{work.Tables.Get(w), work.Evidence{
			Basis: "b", Limit: "3 calls", States: []work.StateRow{{When: "w", State: "retry", Wait: "1 s"}},
			Tests: []work.TestRow{{Name: "n", Inputs: "3", Expected: "8", Actual: "9", Result: "r"}},
		}},
		{work.RevisionReason.Get(w), "added the cap"},
		{work.Reflection.Get(w), "look it up"},
		{work.Rubric.Get(w), map[string]bool{"limits": true}},
		{work.Cells.Get(w), []work.Cell{{ID: "n1", Kind: "code"}}},
		{work.CellSource("n1").Get(w), "1 + 1"},
		{work.CellOutput("n1").Get(w), work.Output{Printed: "a", Value: "2", Error: "b"}},
	} {
		expect(t, "field", pair[0], pair[1])
	}
	s.Undo()
	expect(t, "undone", code.Get(w), "before reset")
	s.Switch("first")
	expect(t, "first profile", texts(s), []string{"guest's"})
}

func TestCleaningANameAgainChangesNothing(t *testing.T) {
	name := CleanName(strings.Repeat("a", MaxNameLength-1) + " b")
	expect(t, "cleaned twice", CleanName(name), name)
}
