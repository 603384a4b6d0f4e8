package store

import (
	"strings"

	"retrylab/app/learner/work"
)

// Version is a second version of one field, kept because two tabs changed it
// at once or because Undo would have destroyed it.
type Version struct {
	Field string // its key in work.Work
	Text  string
	key   string
}

// ID tells one version from another.
func (v Version) ID() string { return v.key }

// Versions lists the active profile's second versions.
func (s *Store) Versions() []Version {
	var versions []Version
	for _, key := range s.keys(keptPrefix) {
		origin, _ := originOf(key)
		if profile, field, ok := splitWorkKey(origin); ok && profile == s.active {
			text := s.record(key)
			if strings.HasPrefix(text, `"`) {
				text = decode[string](text)
			}
			versions = append(versions, Version{Field: field, Text: text, key: key})
		}
	}
	return versions
}

// Swap puts a second version to use, and keeps the current one in its place.
func (s *Store) Swap(version Version) {
	if other := s.record(version.key); other != "" {
		s.batch(func() {
			s.put(version.key, s.Work().Record(version.Field))
			s.Work().Put(version.Field, other)
		})
	}
	s.onChange()
}

// Discard deletes a second version. Undo brings it back.
func (s *Store) Discard(version Version) {
	s.batch(func() {
		removed := edit{Key: version.key, Before: s.record(version.key)}
		s.saveSteps(append(s.steps(), step{"Other version deleted", s.active, []edit{removed}}))
		s.put(version.key, "")
	})
	s.offerUndo, s.removal = true, nil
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
