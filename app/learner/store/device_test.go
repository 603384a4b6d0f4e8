package store

import (
	"fmt"
	"maps"
	"slices"
)

// device is a browser's storage, in which the test decides when each request finishes.
// Like the real one, it only carries out what the store decides.
type device struct {
	records  map[string]string
	journals map[string]string
	tabs     []*tab
	queue    []func()
	slow     bool // requests wait in the queue
	err      error
	writes   int
	onPut    func(record string)
}

type tab struct {
	*device
	Listener
	name    string
	profile string
	closed  bool
}

func newDevice() *device {
	return &device{records: map[string]string{}, journals: map[string]string{}, onPut: func(string) {}}
}

func (d *device) open() *Store { return d.openTab(&tab{}) }

func (d *device) openTab(t *tab) *Store {
	t.device, t.name = d, fmt.Sprint("tab ", len(d.tabs))
	d.tabs = append(d.tabs, t)
	return Open(t, func() {})
}

// reload closes a tab, whose requests never finish, and opens it again.
func (d *device) reload(s *Store) *Store {
	t := s.backend.(*tab)
	t.Leaving()
	t.closed = true
	return d.openTab(&tab{profile: t.profile})
}

func (t *tab) later(request func()) {
	t.queue = append(t.queue, func() {
		if !t.closed {
			request()
		}
	})
	if !t.slow {
		t.settle()
	}
}

func (d *device) step() {
	request := d.queue[0]
	d.queue = d.queue[1:]
	request()
}

func (d *device) settle() {
	for d.slow = true; len(d.queue) > 0; {
		d.step()
	}
	d.slow = false
}

func (t *tab) within(ranges []Range) map[string]string {
	found := maps.Clone(t.records)
	maps.DeleteFunc(found, func(key, _ string) bool {
		return !slices.ContainsFunc(ranges, func(r Range) bool { return r.holds(key) })
	})
	return found
}

func (t *tab) Read(ranges []Range, done func(map[string]string, error)) {
	t.later(func() { done(t.within(ranges), t.err) })
}

func (t *tab) Update(ranges []Range, decide func(map[string]string) []Put, done func(error)) {
	t.later(func() {
		found := t.within(ranges)
		puts := decide(found)
		if t.err != nil {
			done(t.err)
			return
		}
		t.writes++
		var keys []string
		for _, put := range puts {
			if t.records[put.Key] = put.Record + found[put.CopyOf]; t.records[put.Key] == "" {
				delete(t.records, put.Key)
			}
			t.onPut(t.records[put.Key])
			keys = append(keys, put.Key)
		}
		for _, other := range t.tabs {
			if other != t {
				other.later(func() { other.Changed(keys) })
			}
		}
		done(nil)
	})
}

func (t *tab) Journal(text string) {
	if t.journals[t.name] = text; text == "" {
		t.DropJournal(t.name)
	}
}

func (t *tab) Listen(l Listener) {
	if t.Listener = l; t.slow {
		l.Late()
	}
}

func (t *tab) Journals() map[string]string { return maps.Clone(t.journals) }
func (t *tab) DropJournal(name string)     { delete(t.journals, name) }
func (t *tab) TabProfile() string          { return t.profile }
func (t *tab) SetTabProfile(id string)     { t.profile = id }
