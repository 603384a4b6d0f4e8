// Package store keeps the work of every profile on this device. A change is
// written at once, and nothing that this tab has not seen is ever written over.
package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"retrylab/app/learner/work"
)

// ErrSlow says that storage has not answered yet. Saving goes on when it does.
var ErrSlow = errors.New("the browser's storage is not answering")

// Store is one tab's view of the saved work. It is not safe for concurrent use.
type Store struct {
	backend  Backend
	onChange func()

	stored     map[string]string // readable records that storage is known to hold
	sending    map[string]string // records in the write that is under way
	pending    map[string]string // records that wait for the next write
	unreadable map[string]string // damaged or newer records, exactly as found
	stale      []Range           // what must be read again
	journals   map[string]string // what closed tabs left unsaved, until it is replayed
	removals   []removal         // which wait for every write before them
	busy       bool              // a read, a write or a batch is under way
	opened     bool              // the list of profiles has been read
	journalled bool
	problem    error

	works   map[string]*work.Work // the profiles and classes that this tab follows
	unread  map[string][]func()   // those whose records are not here yet, and who waits for them
	active  string
	standIn string // the profile that is active until storage says whose turn it is
	wanted  string // the profile that a Switch is waiting for

	lastAbout struct {
		record  string
		decoded profileRecord
	}

	edited    bool // onChange has been called for an edit since the last note
	offerUndo bool
	removed   *removed // what the undo bar can bring back of a removed profile
}

// Open loads the active profile. It waits until storage answers, fails or is late, and returns a
// usable store whatever happens. onChange is called when the store changes, but not for every Set.
func Open(backend Backend, onChange func()) *Store {
	s := &Store{
		backend: backend, stale: indexRanges(), journals: backend.Journals(), standIn: work.NewID(),
		stored: map[string]string{}, pending: map[string]string{}, unreadable: map[string]string{},
		works: map[string]*work.Work{}, unread: map[string][]func(){},
	}
	s.active = s.standIn
	s.follow(s.active)
	answered := make(chan struct{})
	answer := sync.OnceFunc(func() { close(answered) })
	s.onChange = func() {
		if s.problem != nil || s.standIn == "" {
			answer()
		}
	}
	backend.Listen(Listener{Changed: s.changedElsewhere, Late: s.late, Resumed: s.resumed, Leaving: s.leaving})
	s.pump()
	<-answered
	s.onChange = onChange
	return s
}

// InMemory returns an empty store that saves nowhere.
func InMemory() *Store { return Open(nowhere{}, func() {}) }

// chooseProfile goes back to the profile in use before. If storage was so late that
// someone has started, they stay in the stand-in: nobody can say whose their work is.
func (s *Store) chooseProfile() {
	others, last := s.Others(), decode[string](s.record(activeKey))
	if last == "" && !s.exists(firstProfile) && len(others) > 0 {
		last = others[0].ID
	}
	last = cmp.Or(last, firstProfile)
	id := cmp.Or(s.backend.TabProfile(), last)
	if id != last && !s.exists(id) {
		id = work.NewID() // It was removed, and its ID must not be used again.
	}
	s.whenLoaded(id, func() {
		if s.active == s.standIn && !s.exists(s.standIn) {
			s.active = id
			s.backend.SetTabProfile(id)
		} else if s.active == s.standIn && len(others) == 0 {
			s.KeepApart()
		}
		s.standIn = ""
	})
}

// Work is the active profile's work. Setting one of its fields saves it.
func (s *Store) Work() *work.Work { return s.works[s.active] }

// Together saves all that change does in one transaction.
func (s *Store) Together(change func()) { s.batch(change) }

// Problem says why work is not being saved, or is nil.
func (s *Store) Problem() error { return s.problem }

// Retry tries again to save what could not be saved.
func (s *Store) Retry() { s.pump() }

// follow starts to keep up with the records of a profile or a class.
func (s *Store) follow(id string) {
	var followed *work.Work
	followed = work.Watched(func(field, record string) {
		if s.works[id] == followed { // not after a removal
			s.batch(func() { s.edit(workKey(id, field), record) })
		}
	})
	s.works[id], s.stale = followed, append(s.stale, profileRanges(id)...)
	if !s.isNew(id) {
		s.unread[id] = nil
	}
}

// isNew reports whether a profile or class is known to have no work in storage.
func (s *Store) isNew(id string) bool { return !s.isStored(strings.TrimSuffix(id, classSuffix)) }

func (s *Store) isStored(id string) bool {
	return cmp.Or(s.stored[profilePrefix+id], s.unreadable[profilePrefix+id]) != ""
}

func (s *Store) exists(id string) bool { return s.record(profilePrefix+id) != "" || s.isStored(id) }

func (s *Store) loaded(id string) bool {
	_, unread := s.unread[id]
	return s.works[id] != nil && !unread
}

// whenLoaded calls then, inside a batch, once a profile's work is here.
func (s *Store) whenLoaded(id string, then func()) {
	s.batch(func() {
		if s.works[id] == nil {
			s.follow(id)
			s.unread[id] = nil // Even a profile that is not stored may have notes.
		}
		if s.loaded(id) {
			then()
		} else {
			s.unread[id] = append(s.unread[id], then)
		}
	})
}

// edit saves a field. Work brings its profile into being; a note does not. A stray profile is
// made anew by each edit: another tab may have given it away, which is no choice to delete later work.
func (s *Store) edit(key, record string) {
	s.put(key, record)
	if !holdsWork(key) {
		s.edited = false
		return
	}
	if owner := ownerOf(key); s.record(profilePrefix+owner) == "" || s.about(owner).Stray {
		s.amend(owner, func(*profileRecord) {})
	}
	if s.offerUndo || !s.edited {
		s.edited = true
		s.DismissUndo()
	}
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

// keys lists, in order, the records that this tab has under a prefix.
func (s *Store) keys(prefix string) []string {
	var keys []string
	for _, set := range []map[string]string{s.stored, s.sending, s.pending} {
		for key := range set {
			if strings.HasPrefix(key, prefix) && s.record(key) != "" {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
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
