// Package store keeps the work of every profile on this device. A change is
// written at once, and nothing that this tab has not seen is ever written over.
package store

import (
	"cmp"
	"errors"
	"strings"
	"sync"
	"time"

	"retrylab/app/learner/work"
)

// ErrSlow says that storage has not answered yet. Saving begins when it does.
var ErrSlow = errors.New("the browser's storage is not answering")

// openPatience is how long start-up waits for storage.
const openPatience = 3 * time.Second

// Store is one tab's view of the saved work. It is not safe for concurrent use.
type Store struct {
	backend  Backend
	onChange func()

	stored     map[string]string // readable records that storage is known to hold
	sending    map[string]string // records in the write that is under way
	pending    map[string]string // records that wait for the next write
	unreadable map[string]string // damaged or newer records, exactly as found
	stale      []Range           // what must be read again
	reading    []Range           // what is being read
	busy       bool              // a read, a write or a batch is under way
	opened     bool
	journalled bool
	problem    error
	waiting    func() // finishes a switch of profile once its work is read

	works  map[string]*work.Work // the profiles that this tab has loaded
	active string

	offerUndo bool
	removal   *step // the last removed profile, which only this tab can bring back
}

// Open loads the active profile. It waits briefly for storage, and returns a
// usable store whatever happens. onChange is called when the store changes for
// any reason but a plain Set.
func Open(backend Backend, onChange func()) *Store {
	return open(backend, onChange, openPatience)
}

// InMemory returns an empty store that saves nowhere.
func InMemory() *Store { return Open(nowhere{}, func() {}) }

func open(backend Backend, onChange func(), patience time.Duration) *Store {
	s := &Store{
		backend: backend, active: firstProfile, stale: indexRanges(),
		stored: map[string]string{}, pending: map[string]string{}, unreadable: map[string]string{},
		works: map[string]*work.Work{},
	}
	s.load(firstProfile)
	answered := make(chan struct{})
	answer := sync.OnceFunc(func() { close(answered) })
	s.onChange = func() {
		if s.problem != nil || s.opened && s.waiting == nil {
			answer()
		}
	}
	backend.Listen(Listener{Changed: s.changedElsewhere, Resumed: s.resumed, Leaving: s.leaving})
	s.pump()
	select {
	case <-answered:
	case <-time.After(patience):
		s.problem = ErrSlow
	}
	s.onChange = onChange
	return s
}

// chooseProfile goes back to the profile in use before. If storage was so late
// that the student has started, they stay where they are.
func (s *Store) chooseProfile() {
	if len(s.pending) > 0 {
		return
	}
	id := cmp.Or(s.backend.TabProfile(), decode[string](s.record(activeKey)), firstProfile)
	s.whenLoaded(id, func() {
		s.active = id
		s.backend.SetTabProfile(id)
	})
}

// Work is the active profile's work. Setting one of its fields saves it.
func (s *Store) Work() *work.Work { return s.works[s.active] }

// Problem says why work is not being saved, or is nil.
func (s *Store) Problem() error { return s.problem }

// Retry tries again to save what could not be saved.
func (s *Store) Retry() { s.pump() }

// load starts to follow a profile's records.
func (s *Store) load(id string) {
	s.works[id] = work.Watched(func(field, record string) {
		s.batch(func() {
			if owner := strings.TrimSuffix(id, classSuffix); s.record(profilePrefix+owner) == "" {
				s.put(profilePrefix+owner, work.Encode(profileRecord{}))
			}
			s.put(workKey(id, field), record)
		})
	})
	s.stale = append(s.stale, profileRanges(id)...)
}

// whenLoaded calls then once the profile's work is here, or cannot be had.
func (s *Store) whenLoaded(id string, then func()) {
	known := s.works[id] != nil
	if !known {
		s.load(id)
	}
	if known || s.problem != nil {
		s.waiting = nil
		then()
		return
	}
	s.waiting = then
	s.pump()
}

// record is the newest text that this tab has for a key.
func (s *Store) record(key string) string {
	if record, ok := s.pending[key]; ok {
		return record
	}
	if record, ok := s.sending[key]; ok {
		return record
	}
	return s.stored[key]
}

// put changes a record. Call it inside a batch.
func (s *Store) put(key, record string) {
	s.pending[key] = record
	s.show(key, record)
}

func (s *Store) show(key, record string) {
	if profile, field, ok := splitWorkKey(key); ok && s.works[profile] != nil {
		s.works[profile].Load(field, record)
	}
}

// batch saves all that change does in one write.
func (s *Store) batch(change func()) {
	wasBusy := s.busy
	s.busy = true
	change()
	s.busy = wasBusy
	s.pump()
}
