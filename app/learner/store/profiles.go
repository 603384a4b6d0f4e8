package store

import (
	"slices"
	"strings"
	"unicode"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// MaxNameLength is the most characters that a profile's name may have.
const MaxNameLength = 60

// ErrNoName refuses a name with nothing to see in it.
var ErrNoName = words.New("profiles.no-name")

// Profile is one person who works on this device. The name may be empty.
type Profile struct{ ID, Name string }

// Shown is what the lab calls the profile.
func (p Profile) Shown() string {
	if p.Name == "" {
		return words.Text("profiles.guest")
	}
	return p.Name
}

// Active is the profile that this tab works in.
func (s *Store) Active() Profile { return s.profile(s.active) }

// Others lists the remaining profiles by name.
func (s *Store) Others() []Profile {
	var others []Profile
	for _, key := range slices.Concat(s.keys(profilePrefix), keysOf(s.unreadable)) {
		id, isProfile := strings.CutPrefix(key, profilePrefix)
		if isProfile && id != s.active && !slices.Contains(others, s.profile(id)) {
			others = append(others, s.profile(id))
		}
	}
	slices.SortStableFunc(others, func(a, b Profile) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return others
}

func (s *Store) profile(id string) Profile { return Profile{id, s.about(id).Name} }

func (s *Store) about(id string) profileRecord {
	record := s.record(profilePrefix + id)
	if last := &s.lastAbout; last.record != record { // Every part of a page asks who is active.
		last.record, last.decoded = record, decode[profileRecord](record)
	}
	return s.lastAbout.decoded
}

// amend changes a profile's own record, and makes it if there is none. Call it inside a batch.
func (s *Store) amend(id string, change func(*profileRecord)) {
	about := s.about(id)
	if id == s.standIn && !s.exists(id) {
		about.Stray = true
		s.backend.SetTabProfile(id)
	}
	change(&about)
	s.put(profilePrefix+id, work.Encode(about))
}

// Switch makes another profile the active one, as soon as its work is here.
// Switching to the active one calls off a switch that is waiting.
func (s *Store) Switch(id string) {
	s.wanted = id
	s.whenLoaded(id, func() {
		if s.wanted == id {
			s.activate(id)
		}
	})
	s.onChange()
}

// Switching reports whether a Switch is waiting for storage.
func (s *Store) Switching() bool { return s.wanted != "" }

// Create starts an empty profile and makes it the active one. Its error is a words.Message.
func (s *Store) Create(name string) error {
	err := s.checkName("", name)
	if err == nil {
		s.batch(func() {
			s.activateNew()
			s.amend(s.active, func(about *profileRecord) { about.Name = CleanName(name) })
		})
		s.onChange()
	}
	return err
}

// Rename names the active profile. If the name is refused, with a words.Message,
// the profile is called fallback: what it was called before the student began to type.
func (s *Store) Rename(name, fallback string) error {
	err := s.checkName(s.active, name)
	if err != nil {
		name = fallback
	}
	if name = CleanName(name); name != s.Active().Name {
		s.batch(func() {
			s.amend(s.active, func(about *profileRecord) { about.Name, about.Stray = name, about.Stray && !s.opened })
		})
	}
	s.onChange()
	return err
}

// checkName refuses a blank name, and one that any profile but the given one has.
func (s *Store) checkName(id, name string) error {
	if name = CleanName(name); name == "" {
		return ErrNoName
	}
	for _, other := range append(s.Others(), s.Active()) {
		if other.ID != id && strings.EqualFold(other.Name, name) {
			return words.New("profiles.name-taken", "name", other.Name)
		}
	}
	return nil
}

// activateNew moves to a profile that nobody has used, in the same language.
func (s *Store) activateNew() {
	id, language := work.NewID(), work.Language.Get(s.Work())
	s.follow(id)
	s.activate(id)
	if language != "" {
		work.Language.Set(s.Work(), language)
	}
}

func (s *Store) activate(id string) {
	s.wanted = ""
	if id != s.active {
		s.active, s.edited, s.offerUndo, s.removed = id, false, false, nil
		s.put(activeKey, work.Encode(id))
		s.backend.SetTabProfile(id)
	}
}

// CleanName puts a name on one line, within MaxNameLength. A name with nothing to see is empty.
func CleanName(name string) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	name = strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
	if !strings.ContainsFunc(name, func(r rune) bool { return r != ' ' && unicode.IsGraphic(r) }) {
		return ""
	}
	return name
}
