package store

import (
	"maps"
	"slices"
	"strings"
)

// pump starts the next read or write. Only one is ever under way, so changes
// made meanwhile are joined into one write, and a read is never out of date.
func (s *Store) pump() {
	switch {
	case s.busy:
	case len(s.stale) > 0 && (!s.opened || s.waiting != nil || len(s.pending) == 0):
		s.read()
	case len(s.pending) > 0:
		s.write()
	}
}

func (s *Store) read() {
	ranges := s.stale
	s.stale, s.reading, s.busy = nil, ranges, true
	s.backend.Read(ranges, func(records map[string]string, err error) {
		s.reading = nil
		if err != nil {
			s.stale = append(s.stale, ranges...)
			s.finishSwitch()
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
		} else if len(s.stale) == 0 {
			s.finishSwitch()
		}
		s.busy = false
		s.onChange()
		s.pump()
	})
}

func (s *Store) finishSwitch() {
	if finish := s.waiting; finish != nil {
		s.waiting = nil
		finish()
	}
}

// adopt takes in what storage holds. A key with a pending change is left
// alone: its write will find the other record, and keep both.
func (s *Store) adopt(ranges []Range, records map[string]string) {
	wasRead := func(key string) bool {
		return slices.ContainsFunc(ranges, func(r Range) bool { return r.holds(key) })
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
	s.backend.Write(writes, func(asides []string, err error) {
		sent := s.sending
		s.sending = nil
		if err != nil {
			maps.Copy(sent, s.pending)
			s.pending = sent
			s.fail(err)
			return
		}
		for key, record := range sent {
			s.confirm(key, record)
			delete(s.unreadable, key)
		}
		for _, key := range asides {
			s.stale = append(s.stale, exactly(key))
		}
		if s.journalled {
			s.leaving()
		}
		s.busy = false
		if s.problem != nil {
			s.problem = nil
			s.onChange()
		}
		s.pump()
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

// unsaved lists every change that storage has not confirmed.
func (s *Store) unsaved() []Write {
	var writes []Write
	for _, key := range keysOf(s.sending, s.pending) {
		write := Write{Key: key, Record: s.record(key), Over: []string{s.stored[key]}, Damaged: s.unreadable[key]}
		if sent, ok := s.sending[key]; ok {
			write.Over = append(write.Over, sent)
		}
		if _, _, isWork := splitWorkKey(key); isWork || write.Damaged != "" {
			write.Aside = keptKey(key)
		}
		writes = append(writes, write)
	}
	return writes
}

func (s *Store) leaving() {
	writes := s.unsaved()
	s.backend.Journal(writes)
	s.journalled = len(writes) > 0
}

func (s *Store) changedElsewhere(keys []string) {
	for _, key := range keys {
		profile, _, personal := splitWorkKey(key)
		if !personal {
			profile, personal = strings.CutPrefix(key, undoPrefix)
		}
		if (!personal || s.works[profile] != nil) && !slices.Contains(s.stale, exactly(key)) {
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

// keys lists, in order, the records that this tab has under a prefix.
func (s *Store) keys(prefix string) []string {
	return slices.DeleteFunc(keysOf(s.stored, s.sending, s.pending), func(key string) bool {
		return !strings.HasPrefix(key, prefix) || s.record(key) == ""
	})
}

func keysOf(sets ...map[string]string) []string {
	var keys []string
	for _, set := range sets {
		keys = slices.AppendSeq(keys, maps.Keys(set))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
