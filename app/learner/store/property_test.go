package store

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

var (
	token      = regexp.MustCompile(`\(\w+\)`)
	someFields = rapid.SampledFrom([]work.Field[string]{code, work.Code("classify"), work.Reflection})
	someNames  = rapid.SampledFrom([]string{"", "Ada", "ada", "Bo"})
)

// A fault here needs several rare events in a row, and a try takes under a millisecond.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "3000") // rapid has this flag, and the command line still overrides it.
	m.Run()
}

// classroom is two tabs, and what the people at them did and chose. All that they type is tokens, each used once.
type classroom struct {
	*device
	stores  [2]*Store
	homes   map[string][]string // the profiles in which each token may be
	given   map[string][]string // the profiles to which each stray one was given
	spared  map[string]bool     // tokens that somebody saw, and chose to do without
	stored  map[string]bool     // tokens that storage has held
	removed map[string]bool     // profiles
}

func (c *classroom) newToken(homes ...string) string {
	made := fmt.Sprintf("(t%d)", len(c.homes))
	c.homes[made] = homes
	return made
}

func (c *classroom) spare(shown ...string) {
	for _, seen := range token.FindAllString(fmt.Sprint(shown), -1) {
		c.spared[seen] = true
	}
}

func (c *classroom) importFile(t *rapid.T, s *Store) {
	field, inFile := someFields.Draw(t, "field"), c.newToken()
	c.spare(inFile) // It is still in the file.
	file := fileOf(someNames.Draw(t, "author"), field, inFile)
	accepts, apartAs := rapid.Bool().Draw(t, "accepts"), someNames.Draw(t, "apart")
	s.Receive(file, func(receipt Receipt) {
		if receipt.Outcome == Asks && accepts {
			for _, key := range receipt.Replaced {
				c.spare(s.works[receipt.Profile.ID].Record(key))
			}
			receipt = s.Accept(file, receipt)
		} else if receipt.Outcome == Asks {
			receipt = s.ReceiveApart(file, apartAs)
		}
		c.homes[inFile] = []string{receipt.Profile.ID}
	})
}

func (c *classroom) remove(s *Store) {
	id, shown := s.Active().ID, fmt.Sprint(s.Work().Records(), s.Versions(), s.Class())
	s.Remove(func(err error) {
		if err == nil {
			c.removed[id] = true
			c.spare(shown)
		}
	})
}

func (c *classroom) act(t *rapid.T) {
	at := rapid.IntRange(0, 1).Draw(t, "tab")
	s := c.stores[at]
	other := func() string { return rapid.SampledFrom(append(s.Others(), s.Active())).Draw(t, "profile").ID }
	typeIn := func(w *work.Work) {
		field := someFields.Draw(t, "field")
		field.Set(w, field.Get(w)+c.newToken(s.Active().ID))
	}
	moves := map[string]func(){
		"type": func() { typeIn(s.Work()) },
		"mark": func() {
			if class := s.Class(); class != nil {
				typeIn(class)
			}
		},
		"create": func() { _ = s.Create(someNames.Draw(t, "name")) },
		"switch": func() { s.Switch(other()) },
		"import": func() { c.importFile(t, s) },
		"remove": func() { c.remove(s) },
		"undo":   s.Undo,
		"reset": func() {
			c.spare(code.Get(s.Work()))
			s.Undoable(words.Marked("Reset."), func() { code.Clear(s.Work()) })
		},
		"swap": func() {
			if versions := s.Versions(); len(versions) > 0 {
				s.Swap(versions[0])
			}
		},
		"give": func() {
			if id := other(); s.Stray() && id != s.Active().ID {
				c.given[s.Active().ID] = append(c.given[s.Active().ID], id)
				s.GiveTo(id)
			}
		},
		"reload": func() { c.stores[at] = c.reload(s) },
		"hide":   s.leaving,
		"fail":   func() { c.err = errors.New("full") },
		"mend":   func() { c.err = nil; s.Retry() },
		"settle": func() { c.settle(); c.slow = true },
		"step": func() {
			if len(c.queue) > 0 {
				c.step()
			}
		},
	}
	moves[rapid.SampledFrom([]string{
		"type", "step", "type", "step", "settle", "step", "type", "mend", "remove", "import", "undo", "reload",
		"give", "switch", "reset", "create", "mark", "swap", "hide", "fail", "settle", "step",
	}).Draw(t, "move")]()
}

// mayBeIn lists a token's own profiles, and those to which they were given.
func (c *classroom) mayBeIn(made string) []string {
	homes := slices.Clone(c.homes[made])
	for i := 0; i < len(homes); i++ {
		for _, id := range c.given[homes[i]] {
			if !slices.Contains(homes, id) {
				homes = append(homes, id)
			}
		}
	}
	return homes
}

func TestNoOrderOfEventsLosesWorkOrMovesItToAnotherProfile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := &classroom{
			device: newDevice(), homes: map[string][]string{}, given: map[string][]string{},
			spared: map[string]bool{}, stored: map[string]bool{}, removed: map[string]bool{},
		}
		c.onPut = func(record string) {
			for _, found := range token.FindAllString(record, -1) {
				c.stored[found] = true
			}
		}
		c.stores, c.slow = [2]*Store{c.open(), c.open()}, true
		for range rapid.IntRange(20, 120).Draw(t, "moves") {
			c.act(t)
		}
		c.err = nil
		c.stores[0].Retry()
		c.stores[1].Retry()
		c.settle()
		c.open() // replays the journals

		reachable := map[string]bool{}
		for key, record := range c.records {
			for _, found := range token.FindAllString(record, -1) {
				if !slices.Contains(c.mayBeIn(found), ownerOf(key)) {
					t.Fatalf("%s of %q has crossed to %s", found, c.homes[found], key)
				}
				reachable[found] = reachable[found] || holdsWork(key) && c.records[profilePrefix+ownerOf(key)] != ""
			}
		}
		for made := range c.homes {
			// Typing that reaches storage after its profile's removal is only offered back, by the undo bar.
			removed := slices.ContainsFunc(c.mayBeIn(made), func(id string) bool { return c.removed[id] })
			tooLate := removed && !c.stored[made]
			if !reachable[made] && !c.spared[made] && !tooLate {
				t.Fatalf("%s of %q is lost (once stored: %v)", made, c.mayBeIn(made), c.stored[made])
			}
		}
		for _, s := range c.stores {
			fresh := c.openTab(&tab{profile: s.Active().ID})
			fresh.Class()
			if s.Class(); !slices.Equal(texts(s), texts(fresh)) {
				t.Fatalf("a tab shows %q, but %q is saved", texts(s), texts(fresh))
			}
		}
	})
}
