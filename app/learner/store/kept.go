package store

import (
	"strings"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// Version is a second version of one field, kept where using it would have cost other work.
type Version struct {
	Field string // its key in work.Work
	Text  string
	key   string
}

// ID tells one version from another.
func (v Version) ID() string { return v.key }

// Versions lists the active profile's second versions, and those of its class once that is open.
func (s *Store) Versions() []Version {
	var versions []Version
	for _, key := range s.keys(keptPrefix) {
		origin, _ := originOf(key)
		if id, field, _ := splitWorkKey(origin); ownerOf(key) == s.active && holdsWork(key) && s.loaded(id) {
			text := s.record(key)
			if strings.HasPrefix(text, `"`) {
				text = decode[string](text)
			}
			versions = append(versions, Version{Field: field, Text: text, key: key})
		}
	}
	return versions
}

// Swap puts a second version to use, and keeps the current one as a second version.
func (s *Store) Swap(version Version) {
	if other := s.record(version.key); other != "" {
		origin, _ := originOf(version.key)
		s.batch(func() {
			s.keep(origin, s.record(origin)) // under a new key, as another tab may be swapping too
			s.put(version.key, "")
			s.put(origin, other)
		})
	}
	s.onChange()
}

// keep saves a record as a second version of what is under key.
func (s *Store) keep(key, record string) {
	if record != "" {
		s.put(keptKey(key), record)
	}
}

// Discard deletes a second version. Undo brings it back.
func (s *Store) Discard(version Version) {
	s.batch(func() {
		removed := edit{Key: version.key, Before: s.record(version.key)}
		s.put(version.key, "")
		s.addStep(words.New("undo.version-deleted"), []edit{removed})
	})
	s.onChange()
}

// Unreadable reports whether storage holds damaged records, and whether it
// holds records of a newer format. Neither kind is ever deleted.
func (s *Store) Unreadable() (damaged, newer bool) {
	for key := range s.unreadable {
		number, _, _ := strings.Cut(strings.TrimPrefix(key, "v"), "/")
		if decode[int](number) > 1 {
			newer = true
		} else {
			damaged = true
		}
	}
	return damaged, newer
}

// UnreadableFile is a JSON file of the unreadable records, exactly as found.
func (s *Store) UnreadableFile() []byte { return []byte(work.Encode(s.unreadable)) }
