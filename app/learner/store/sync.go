package store

import (
	"maps"
	"slices"
	"strings"

	"retrylab/app/learner/work"
)

// maxStale is how many changed keys are read one by one. Past it, reading everything is quicker.
const maxStale = 50

// pump starts the next request. Only one is ever under way, so changes made
// meanwhile are joined into one write, and a read is never out of date.
func (s *Store) pump() {
	switch {
	case s.busy:
	case len(s.journals) > 0:
		s.replay()
	case len(s.stale) > 0 && (!s.opened || len(s.unread) > 0 || len(s.pending) == 0):
		s.read()
	case len(s.pending) > 0:
		s.write()
	case len(s.removals) > 0:
		s.remove()
	}
}

// replay saves what a closed tab could not. A journal that cannot be applied now stays for the next visit.
func (s *Store) replay() {
	name := keysOf(s.journals)[0]
	text := s.journals[name]
	writes := decode[[]write](text)
	delete(s.journals, name)
	s.busy = true
	decide := func(stored map[string]string) []Put { return rule(writes, stored, true).puts }
	s.backend.Update(rangesOf(writes), decide, func(err error) {
		// Its tab may be alive after all, and have noted more meanwhile.
		if err == nil && writes != nil && s.backend.Journals()[name] == text {
			s.backend.DropJournal(name)
		}
		s.busy = false
		s.pump()
	})
}

func (s *Store) read() {
	ranges, awaited := s.stale, slices.Sorted(maps.Keys(s.unread))
	s.stale, s.busy = nil, true
	s.backend.Read(ranges, func(records map[string]string, err error) {
		if err != nil {
			s.stale = append(s.stale, ranges...)
			s.fail(err)
			return
		}
		s.adopt(ranges, records)
		if !s.opened || len(s.pending) == 0 {
			s.problem = nil
		}
		if !s.opened {
			s.opened = true
			s.chooseProfile()
		}
		for _, id := range awaited {
			waiting := s.unread[id]
			delete(s.unread, id)
			for _, then := range waiting {
				then()
			}
		}
		s.busy = false
		s.onChange()
		s.pump()
	})
}

// adopt takes in what storage holds. A key with a pending change is left
// alone: its write will find the other record, and keep both.
func (s *Store) adopt(ranges []Range, records map[string]string) {
	wasRead := func(key string) bool {
		return slices.ContainsFunc(ranges, func(r Range) bool { return r.holds(key) })
	}
	for key := range s.stored {
		id, isProfile := strings.CutPrefix(key, profilePrefix)
		if isProfile && wasRead(key) && records[key] == "" && !s.remakes(id) {
			s.removedElsewhere(id)
		}
	}
	maps.DeleteFunc(s.unreadable, func(key, _ string) bool { return wasRead(key) })
	found := map[string]string{}
	for key := range s.stored {
		if wasRead(key) {
			found[key] = ""
		}
	}
	for key, record := range records {
		if record == s.stored[key] || readable(key, record) {
			found[key] = record
		} else {
			s.unreadable[key] = record
		}
	}
	for key, record := range found {
		if _, changed := s.pending[key]; !changed {
			s.confirm(key, record)
			s.show(key, record)
		}
	}
}

func (s *Store) confirm(key, record string) {
	if record == "" {
		delete(s.stored, key)
	} else {
		s.stored[key] = record
	}
}

func (s *Store) write() {
	writes := s.unsaved()
	s.sending, s.pending, s.busy = s.pending, map[string]string{}, true
	var ruled ruling
	decide := func(stored map[string]string) []Put {
		ruled = rule(writes, stored, false)
		return ruled.puts
	}
	s.backend.Update(rangesOf(writes), decide, func(err error) {
		if err != nil {
			maps.Copy(s.sending, s.pending)
			s.sending, s.pending = nil, s.sending
			s.fail(err)
			return
		}
		for _, id := range ruled.removed {
			s.removedElsewhere(id)
		}
		for key, record := range s.sending {
			s.confirm(key, record)
			delete(s.unreadable, key)
		}
		s.sending = nil
		if s.journalled {
			s.leaving()
		}
		s.busy = false
		if s.problem != nil || len(ruled.removed) > 0 {
			s.problem = nil
			s.onChange()
		}
		s.changedElsewhere(ruled.unknown)
	})
}

// fail stops the pump. The next change, or Retry, starts it again.
func (s *Store) fail(err error) {
	news := s.problem == nil || s.problem.Error() != err.Error()
	s.problem, s.busy = err, false
	if news {
		s.onChange()
	}
}

func (s *Store) late() {
	if s.problem == nil {
		s.problem = ErrSlow
		s.onChange()
	}
}

// unsaved lists every change that storage has not confirmed.
func (s *Store) unsaved() []write {
	var writes []write
	for _, key := range keysOf(s.sending, s.pending) {
		w := write{Key: key, Record: s.record(key), Over: []string{s.stored[key]}, Damaged: s.unreadable[key]}
		if sent, ok := s.sending[key]; ok {
			w.Over = append(w.Over, sent)
		}
		if strings.HasPrefix(key, workPrefix) && holdsWork(key) || w.Damaged != "" {
			w.Aside = keptKey(key)
		}
		if owner := ownerOf(key); s.isStored(owner) && !s.remakes(owner) {
			w.Needs = profilePrefix + owner
		}
		writes = append(writes, w)
	}
	return writes
}

func (s *Store) leaving() {
	writes, text := s.unsaved(), ""
	if s.journalled = len(writes) > 0; s.journalled {
		text = work.Encode(writes)
	}
	s.backend.Journal(text)
}

func (s *Store) changedElsewhere(keys []string) {
	for _, key := range keys {
		id, _, personal := splitWorkKey(key)
		if !personal {
			id, personal = strings.CutPrefix(key, undoPrefix)
		}
		if len(s.stale) > maxStale {
			s.resumed()
			return
		} else if (!personal || s.works[id] != nil) && !slices.Contains(s.stale, exactly(key)) {
			s.stale = append(s.stale, exactly(key))
		}
	}
	s.pump()
}

func (s *Store) resumed() {
	s.stale = indexRanges()
	for id := range s.works {
		s.stale = append(s.stale, profileRanges(id)...)
	}
	s.pump()
}

func keysOf(sets ...map[string]string) []string {
	var keys []string
	for _, set := range sets {
		keys = slices.AppendSeq(keys, maps.Keys(set))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
