package store

import (
	"fmt"
	"strings"
	"testing"

	"retrylab/app/learner/work"
)

// fileOf is a file that holds one field.
func fileOf(name string, field work.Field[string], text string) File {
	return File{Name: name, Sum: name + text, Onto: func(current *work.Work) (*work.Work, error) {
		result := work.New()
		result.Replace(current)
		field.Set(result, text)
		return result, nil
	}}
}

func receive(s *Store, file File) (receipt Receipt) {
	s.Receive(file, func(r Receipt) { receipt = r })
	return receipt
}

func removeActive(s *Store) (refusal error) {
	s.Remove(func(err error) { refusal = err })
	return refusal
}

// shared is a device on which Ada has the first profile, and Bo was the last to work.
func shared() *device {
	d := newDevice()
	s := d.open()
	code.Set(s.Work(), "Ada's")
	_ = s.Rename("Ada", "")
	_ = s.Create("Bo")
	code.Set(s.Work(), "Bo's")
	return d
}

// everyone lists each profile's name and code.
func everyone(d *device) (all []string) {
	s := d.open()
	for _, profile := range append([]Profile{s.Active()}, s.Others()...) {
		s.whenLoaded(profile.ID, func() { s.active = profile.ID })
		all = append(all, profile.Name+": "+strings.Join(texts(s), " / "))
	}
	return all
}

func TestWorkDoneWhileStorageIsLateStaysApartUntilItIsClaimed(t *testing.T) {
	d := shared()
	d.slow = true
	s := d.open()
	code.Set(s.Work(), "typed meanwhile")
	work.Reflection.Set(s.Work(), "and this")
	d.settle()
	expect(t, "apart", everyone(d), []string{"Bo: Bo's", ": typed meanwhile", "Ada: Ada's"})
	s = d.reload(s)
	expect(t, "still asked", s.Stray(), true)
	s.GiveTo(s.Others()[1].ID)
	expect(t, "claimed", everyone(d), []string{"Bo: Bo's / typed meanwhile", "Ada: Ada's"})
	expect(t, "moved", work.Reflection.Get(s.Work()), "and this")
}

func TestWorkGivenToAProfileThatAnotherTabRemovesAndRestoresIsNotLost(t *testing.T) {
	d := shared()
	bos := d.open()
	bos.Class()
	d.slow = true
	s := d.open()
	work.Reflection.Set(s.Work(), "typed meanwhile")
	d.settle()
	s.whenLoaded(bos.Active().ID, func() {})
	d.slow = true
	bo := bos.Active().ID
	bos.Remove(func(error) { bos.Undo() })
	s.GiveTo(bo)
	d.settle()
	expect(t, "it is stored", strings.Contains(fmt.Sprint(d.records), "typed meanwhile"), true)
}

func TestAFirstVisitWithLateStorageAsksNothing(t *testing.T) {
	for _, closedEarly := range []bool{false, true} {
		d := newDevice()
		d.slow = true
		s := d.open()
		code.Set(s.Work(), "mine")
		if closedEarly {
			d.tabs[0].Leaving()
			d.tabs[0].closed = true
		}
		d.settle()
		expect(t, "next visit", []any{everyone(d), d.open().Stray()}, []any{[]string{": mine"}, false})
	}
}

func TestASwitchWaitsForTheWorkAndCanBeCalledOff(t *testing.T) {
	d := shared()
	s := d.open()
	d.slow = true
	s.Switch(firstProfile)
	expect(t, "waiting", []any{s.Switching(), s.Active().Name}, []any{true, "Bo"})
	s.Switch(s.Active().ID)
	d.settle()
	expect(t, "called off", []any{s.Switching(), s.Active().Name}, []any{false, "Bo"})
}

func TestFirstTypingInOneTabDoesNotEraseTheNameGivenInAnother(t *testing.T) {
	d := newDevice()
	a, b := d.open(), d.open()
	d.slow = true
	_ = a.Rename("Ada", "")
	code.Set(b.Work(), "hers")
	d.settle()
	expect(t, "names", []any{everyone(d), b.Active().Name}, []any{[]string{"Ada: hers"}, "Ada"})
}

func TestBlankAndRepeatedNamesAreRefused(t *testing.T) {
	s := shared().open()
	for name, want := range map[string]string{"": "Type a name", " \u200b\n": "Type a name", " aDA ": "called Ada"} {
		for _, err := range []error{s.Create(name), s.Rename(name, "Bo")} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v", name, err)
			}
		}
	}
	expect(t, "own name", s.Rename("BO", "Bo"), nil)
	expect(t, "profiles", []any{s.Active().Name, len(s.Others())}, []any{"BO", 1})
}

func TestANamedFileOpensInItsOwnProfileOnceAndInOneWrite(t *testing.T) {
	d := newDevice()
	s := d.open()
	code.Set(s.Work(), "guest's")
	file, before := fileOf("Bo", code, "Bo's"), d.writes
	expect(t, "first", []any{receive(s, file).Outcome, d.writes - before}, []any{Opened, 1})
	s.Switch(firstProfile)
	expect(t, "again", receive(s, file).Outcome, Repeated)
	expect(t, "profiles", everyone(d), []string{"Bo: Bo's", ": guest's"})
}

func TestAFileThatMayBeSomeonesHereAsksAndSaysWhatItWouldReplace(t *testing.T) {
	for author, owner := range map[string]string{"ada": "Ada", "": "Bo"} {
		d := shared()
		s, file := d.open(), fileOf(author, code, "the file's")
		asked := receive(s, file)
		expect(t, "question", []any{asked.Outcome, asked.Profile.Name, asked.Replaced},
			[]any{Asks, owner, []string{code.Key()}})
		expect(t, "meanwhile", everyone(d), []string{"Bo: Bo's", "Ada: Ada's"})

		work.Reflection.Set(s.works[asked.Profile.ID], "later")
		asked = s.Accept(file, asked)
		expect(t, "asked again", []any{asked.Outcome, asked.Again}, []any{Asks, true})
		expect(t, "accepted", []any{s.Accept(file, asked).Outcome, texts(s)}, []any{Added, []string{"the file's"}})
		s.Undo()
		expect(t, "undone", []any{texts(s), work.Reflection.Get(s.Work())}, []any{[]string{owner + "'s"}, "later"})

		expect(t, "apart, under a name in use", s.ReceiveApart(file, "Bo").Outcome, Refused)
		expect(t, "apart", s.ReceiveApart(file, "Cy").Outcome, Opened)
		expect(t, "profiles", everyone(d), []string{"Cy: the file's", "Ada: Ada's", "Bo: Bo's"})
	}
}

func TestASecondTabLetsGoOfARemovedProfile(t *testing.T) {
	for _, asleep := range []bool{false, true} {
		d := shared()
		a, b := d.open(), d.open()
		held := b.Work()
		if asleep {
			b.backend.(*tab).Changed = func([]string) {}
		}
		expect(t, "removal", removeActive(a), nil)
		code.Set(held, "Bo's, by Ctrl+Z")
		expect(t, "second tab", []any{texts(b), b.OffersUndo()}, []any{[]string{""}, asleep})
		expect(t, "left in storage", strings.Contains(fmt.Sprint(d.records), "Bo"), false)
	}
}

func TestRemovalIsRefusedForWorkThatTheTabHasNotShown(t *testing.T) {
	d := shared()
	a, b := d.open(), d.open()
	work.Reflection.Set(b.Class(), "a mark")
	expect(t, "an unopened class", removeActive(a), ErrChangedSince)
	a.Class()
	a.backend.(*tab).Changed = func([]string) {}
	work.Reflection.Set(b.Work(), "not in the file")
	expect(t, "another tab's work", removeActive(a), ErrChangedSince)
	expect(t, "once both are shown", removeActive(a), nil)
	expect(t, "left in storage", strings.Contains(fmt.Sprint(d.records), "a mark"), false)
	a.Undo()
	expect(t, "class restored", work.Reflection.Get(d.open().Class()), "a mark")
}

func TestAClassIsReadOnlyWhenAskedFor(t *testing.T) {
	d := shared()
	work.Reflection.Set(d.open().Class(), "a mark")
	s := d.open()
	expect(t, "read at start-up", strings.Contains(fmt.Sprint(s.stored), "a mark"), false)
	d.slow = true
	expect(t, "while reading", s.Class() == nil, true)
	d.settle()
	expect(t, "class and work", []string{work.Reflection.Get(s.Class()), work.Reflection.Get(s.Work())},
		[]string{"a mark", ""})
}

func TestNotesMakeNoProfile(t *testing.T) {
	d := newDevice()
	s := d.open()
	work.Language.Set(s.Work(), "sw")
	expect(t, "after a reload", work.Language.Get(d.reload(s).Work()), "sw")
	s = d.open()
	_ = s.Create("Bo")
	expect(t, "a new profile", []any{work.Language.Get(s.Work()), s.Work().Empty(), len(s.Others())},
		[]any{"sw", true, 0})
}
