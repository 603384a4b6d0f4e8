package store

import (
	"strings"

	"retrylab/app/learner/work"
)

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
		if s.active == stray && s.exists(owner) {
			s.removals = append(s.removals, removal{id: stray, heir: owner, done: func(error) {}})
			s.activate(owner)
		}
	})
	s.onChange()
}

// bequeath moves all that the profile has to its heir, or nothing if the heir has gone.
// It runs inside the transaction.
func (r removal) bequeath(stored map[string]string) []Put {
	if stored[profilePrefix+r.heir] == "" {
		return nil
	}
	var puts []Put
	for key, record := range stored {
		if ownerOf(key) != r.id {
			continue
		}
		puts = append(puts, Put{Key: key})
		switch moved := strings.Replace(key, workPrefix+r.id, workPrefix+r.heir, 1); {
		case moved == key || stored[moved] == record: // The profile's own record and its undo steps end here.
		case stored[moved] == "":
			puts = append(puts, Put{Key: moved, CopyOf: key})
		case holdsWork(key):
			puts = append(puts, Put{Key: keptKey(moved), CopyOf: key})
		}
	}
	return puts
}

// remakes reports whether this tab has an unsaved edit to a stray profile. See edit.
func (s *Store) remakes(id string) bool {
	key := profilePrefix + id
	return s.pending[key]+s.sending[key] != "" && s.about(id).Stray
}
