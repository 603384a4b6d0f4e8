package store

import (
	"slices"
	"time"
)

// device is a browser's storage, in which the test decides when each request finishes.
type device struct {
	records map[string]string
	tabs    []*tab
	queue   []func()
	slow    bool // requests wait in the queue
	err     error
	writes  int
}

type tab struct {
	*device
	Listener
	profile string
	journal []Write
}

func newDevice() *device { return &device{records: map[string]string{}} }

func (d *device) open() *Store { return d.openTab(&tab{}) }

func (d *device) openTab(t *tab) *Store {
	t.device = d
	d.tabs = append(d.tabs, t)
	return open(t, func() {}, time.Millisecond)
}

func (d *device) later(request func()) {
	if d.slow {
		d.queue = append(d.queue, request)
	} else {
		request()
	}
}

func (d *device) step() {
	request := d.queue[0]
	d.queue = d.queue[1:]
	request()
}

func (d *device) settle() {
	for len(d.queue) > 0 {
		d.step()
	}
	d.slow = false
}

func (t *tab) Read(ranges []Range, done func(map[string]string, error)) {
	t.later(func() {
		found := map[string]string{}
		for key, record := range t.records {
			if slices.ContainsFunc(ranges, func(r Range) bool { return r.holds(key) }) {
				found[key] = record
			}
		}
		done(found, t.err)
	})
}

func (t *tab) Write(writes []Write, done func([]string, error)) {
	t.later(func() {
		if t.err != nil {
			done(nil, t.err)
			return
		}
		t.writes++
		var keys, asides []string
		for _, w := range writes {
			if old := t.records[w.Key]; w.Aside != "" && old != "" && old != w.Record && !slices.Contains(w.Over, old) {
				t.records[w.Aside] = old
				asides = append(asides, w.Aside)
			}
			if t.records[w.Key] = w.Record; w.Record == "" {
				delete(t.records, w.Key)
			}
			keys = append(keys, w.Key)
		}
		for _, other := range t.tabs {
			if other != t {
				t.later(func() { other.Changed(append(keys, asides...)) })
			}
		}
		done(asides, nil)
	})
}

func (t *tab) Journal(writes []Write)  { t.journal = writes }
func (t *tab) Listen(l Listener)       { t.Listener = l }
func (t *tab) TabProfile() string      { return t.profile }
func (t *tab) SetTabProfile(id string) { t.profile = id }
