package store

import (
	"maps"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// Why a profile was not removed.
var (
	ErrChangedSince = words.New("profiles.changed-since")
	ErrCannotRemove = words.New("profiles.cannot-remove")
)

// removal is a wish to delete a profile. Unlike other changes, it shows only once storage has agreed.
type removal struct {
	id    string
	known map[string]string // the work that its owner chose to delete
	heir  string            // or else the profile that takes all of it over
	done  func(error)
}

// removed is a profile that is now only in this tab's memory.
type removed struct {
	id      string
	records map[string]string
	says    words.Message
}

// Remove deletes the active profile with its class, and starts an empty one, so that nobody lands in
// another person's work. It refuses if storage holds work that this tab has not shown, so ask for Class first.
func (s *Store) Remove(done func(error)) {
	if s.problem != nil {
		done(ErrCannotRemove)
		return
	}
	known, class := s.recordsOf(s.active), s.active+classSuffix
	// The list of second versions is read at start-up, but a class's are shown only with the class.
	maps.DeleteFunc(known, func(key, _ string) bool { return strings.Contains(key, class) && !s.loaded(class) })
	s.removals = append(s.removals, removal{id: s.active, known: known, done: done})
	s.pump()
}

func (s *Store) remove() {
	r := s.removals[0]
	s.removals, s.busy = s.removals[1:], true
	ranges := []Range{under(keptPrefix), exactly(activeKey)}
	for _, id := range []string{r.id, r.heir} {
		ranges = append(ranges, exactly(profilePrefix+id), under(workKey(id+classSuffix, "")))
		ranges = append(ranges, profileRanges(id)...)
	}
	var refusal error
	s.backend.Update(ranges, func(stored map[string]string) (puts []Put) {
		puts, refusal = r.rule(stored)
		return puts
	}, func(err error) {
		if err != nil {
			r.done(ErrCannotRemove)
			s.fail(err)
			return
		}
		if refusal == nil && r.heir == "" {
			s.offer(s.forget(r.id), words.New("undo.profile-removed"))
		}
		s.busy, s.problem = false, nil
		r.done(refusal)
		s.onChange()
		s.resumed()
	})
}

// rule deletes all of the profile or nothing. It runs inside the transaction.
func (r removal) rule(stored map[string]string) ([]Put, error) {
	if r.heir != "" {
		return r.bequeath(stored), nil
	}
	var puts []Put
	if stored[activeKey] == "" || decode[string](stored[activeKey]) == r.id {
		puts = append(puts, Put{Key: activeKey, Record: work.Encode(work.NewID())})
	}
	for key, record := range stored {
		switch {
		case ownerOf(key) != r.id:
		case record != r.known[key] && !readable(key, record): // It stays on offer.
			if !strings.HasPrefix(key, keptPrefix) {
				puts = append(puts, Put{Key: keptKey(key), CopyOf: key}, Put{Key: key})
			}
		case record != r.known[key] && holdsWork(key):
			return nil, ErrChangedSince
		default:
			puts = append(puts, Put{Key: key})
		}
	}
	return puts, nil
}

// removedElsewhere lets go of a profile that another tab removed. Only work
// that this tab had yet to save is worth an offer to bring it back.
func (s *Store) removedElsewhere(id string) {
	unsaved := false
	for _, key := range keysOf(s.sending, s.pending) {
		unsaved = unsaved || ownerOf(key) == id && holdsWork(key)
	}
	if gone := s.forget(id); unsaved {
		s.offer(gone, words.New("undo.removed-elsewhere"))
	}
}

func (s *Store) offer(gone removed, says words.Message) {
	if gone.says = says; len(gone.records) > 0 {
		s.removed, s.offerUndo = &gone, true
	}
}

// forget drops all that this tab holds of a profile, and leaves it if it is the active one.
func (s *Store) forget(id string) removed {
	gone := removed{id: id, records: s.recordsOf(id)}
	if s.active == id {
		s.activateNew()
	}
	for _, set := range []map[string]string{s.stored, s.sending, s.pending, s.unreadable} {
		maps.DeleteFunc(set, func(key, _ string) bool { return ownerOf(key) == id })
	}
	for _, followed := range []string{id, id + classSuffix} {
		delete(s.works, followed)
		delete(s.unread, followed)
	}
	if s.wanted == id {
		s.wanted = ""
	}
	return gone
}

func (s *Store) restore(gone removed) {
	s.follow(gone.id)
	s.follow(gone.id + classSuffix)
	for key, record := range gone.records {
		s.put(key, record)
	}
	s.activate(gone.id)
}

func (s *Store) recordsOf(id string) map[string]string {
	records := map[string]string{}
	for _, key := range s.keys("") {
		if ownerOf(key) == id {
			records[key] = s.record(key)
		}
	}
	return records
}
