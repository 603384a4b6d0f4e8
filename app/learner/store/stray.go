package store

import "retrylab/app/learner/work"

// Stray reports whether the active profile was begun while storage was late,
// so that its work may belong to one of the Others.
func (s *Store) Stray() bool { return s.about(s.active).Stray && len(s.Others()) > 0 }

// KeepApart makes a stray profile one like any other.
func (s *Store) KeepApart() {
	s.batch(func() {
		s.amend(s.active, func(about *profileRecord) { about.Stray = false })
		s.put(activeKey, work.Encode(s.active))
	})
	s.onChange()
}

// GiveTo moves a stray profile's work into its owner's, and switches to that.
// What the owner had stays in use: a field that both have gets a second Version.
func (s *Store) GiveTo(owner string) {
	stray := s.active
	s.whenLoaded(owner, func() {
		if s.active != stray || !s.exists(owner) {
			return
		}
		for field, record := range s.Work().Records() {
			if key := workKey(owner, field); s.record(key) == "" {
				s.put(key, record)
			} else if s.record(key) != record && work.IsWork(field) {
				s.keep(key, record)
			}
		}
		// A removal is refused if storage holds more than this, such as a class.
		moved := map[string]string{}
		for _, key := range s.keys(workKey(stray, "")) {
			moved[key] = s.record(key)
		}
		s.removals = append(s.removals, removal{id: stray, known: moved, heir: owner, done: func(error) {}})
		s.activate(owner)
	})
	s.onChange()
}

// remakes reports whether this tab has an unsaved edit to a stray profile. See edit.
func (s *Store) remakes(id string) bool {
	key := profilePrefix + id
	return s.pending[key]+s.sending[key] != "" && s.about(id).Stray
}
