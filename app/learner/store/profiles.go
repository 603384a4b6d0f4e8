package store

import (
	"cmp"
	"slices"
	"strings"

	"retrylab/app/learner/work"
)

// MaxNameLength is the most characters that a profile's name may have.
const MaxNameLength = 60

// Profile is one person who works on this device. The name may be empty.
type Profile struct{ ID, Name string }

// Active is the profile that this tab works in.
func (s *Store) Active() Profile { return s.profile(s.active) }

// Others lists the remaining profiles by name.
func (s *Store) Others() []Profile {
	var others []Profile
	for _, key := range keysOf(s.stored, s.sending, s.pending, s.unreadable) {
		id, isProfile := strings.CutPrefix(key, profilePrefix)
		if isProfile && id != s.active && cmp.Or(s.record(key), s.unreadable[key]) != "" {
			others = append(others, s.profile(id))
		}
	}
	slices.SortStableFunc(others, func(a, b Profile) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return others
}

func (s *Store) profile(id string) Profile {
	return Profile{id, decode[profileRecord](s.record(profilePrefix + id)).Name}
}

// Switch makes another profile the active one, as soon as its work is loaded.
func (s *Store) Switch(id string) {
	s.whenLoaded(id, func() {
		s.batch(func() { s.activate(id) })
		s.onChange()
	})
}

// Create starts an empty profile and makes it the active one.
func (s *Store) Create(name string) {
	s.batch(func() {
		s.activate(work.NewID())
		s.Rename(name)
	})
}

// Rename names the active profile.
func (s *Store) Rename(name string) {
	s.batch(func() { s.put(profilePrefix+s.active, work.Encode(profileRecord{CleanName(name)})) })
	s.onChange()
}

// Remove deletes the active profile and starts an empty one, so that nobody
// lands in another person's work. Undo brings it back until this tab closes.
func (s *Store) Remove() {
	id := s.active
	removal := step{Label: "Profile removed", Profile: id}
	keys := append(s.keys(workKey(id, "")), profilePrefix+id, undoPrefix+id)
	for _, version := range s.Versions() {
		keys = append(keys, version.key)
	}
	s.batch(func() {
		for _, key := range keys {
			removal.Edits = append(removal.Edits, edit{Key: key, Before: s.record(key)})
			s.put(key, "")
		}
		for key := range s.unreadable {
			if under(workKey(id, "")).holds(key) {
				s.put(key, "") // The write moves it aside, where it stays on offer.
			}
		}
		s.activate(work.NewID())
	})
	s.removal, s.offerUndo = &removal, true
	s.onChange()
}

func (s *Store) activate(id string) {
	if s.works[id] == nil {
		s.load(id)
	}
	s.active, s.offerUndo, s.removal, s.waiting = id, false, nil, nil
	s.put(activeKey, work.Encode(id))
	s.backend.SetTabProfile(id)
}

// CleanName puts a name on one line, within MaxNameLength.
func CleanName(name string) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
}
