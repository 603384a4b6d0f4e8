package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"retrylab/app/learner/work"
)

// The limits of one profile's undo steps. The latest is kept whatever its size.
const (
	maxSteps     = 10
	maxUndoBytes = 100_000
)

// step is a change that can be taken back. Steps are saved with the profile,
// so that a power cut just after a wrong tap loses nothing.
type step struct {
	Label   string `json:"label"`
	Profile string `json:"profile"`
	Edits   []edit `json:"edits"`
}

type edit struct {
	Key    string `json:"key"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Undoable makes a change to the active profile's work or name that Undo can
// take back. The label says what happened, such as "Code reset".
func (s *Store) Undoable(what any, change func()) {
	label := fmt.Sprint(what)
	s.batch(func() {
		before, name := s.Work().Records(), s.Active().Name
		change()
		after := s.Work().Records()
		made := step{Label: label, Profile: s.active}
		for _, field := range keysOf(before, after) {
			if before[field] != after[field] {
				made.Edits = append(made.Edits, edit{workKey(s.active, field), before[field], after[field]})
			}
		}
		if key := profilePrefix + s.active; name != s.Active().Name {
			made.Edits = append(made.Edits, edit{key, work.Encode(profileRecord{name}), s.record(key)})
		}
		if len(made.Edits) > 0 {
			s.saveSteps(append(s.steps(), made))
			s.offerUndo, s.removal = true, nil
		}
	})
	s.onChange()
}

// LastChange is the label of what Undo would take back, or empty.
func (s *Store) LastChange() string {
	if s.removal != nil {
		return s.removal.Label
	}
	if steps := s.steps(); len(steps) > 0 {
		return steps[len(steps)-1].Label
	}
	return ""
}

// OffersUndo reports whether the last change is fresh enough for the undo bar.
func (s *Store) OffersUndo() bool { return s.offerUndo }

// DismissUndo closes the undo bar. Undo still works.
func (s *Store) DismissUndo() {
	s.offerUndo = false
	s.onChange()
}

// Undo takes back the last change. Anything typed over it since is kept as a Version.
func (s *Store) Undo() {
	s.batch(func() {
		if removal := s.removal; removal != nil {
			s.revert(*removal)
			s.activate(removal.Profile)
		} else if steps := s.steps(); len(steps) > 0 {
			s.revert(steps[len(steps)-1])
			s.saveSteps(steps[:len(steps)-1])
		}
	})
	s.DismissUndo()
}

func (s *Store) revert(made step) {
	for _, e := range made.Edits {
		now, restored := s.record(e.Key), e.Before
		if _, _, isWork := splitWorkKey(e.Key); isWork && now != e.After && now != e.Before && now != "" {
			if merged, ok := revertList(e, now); ok {
				restored = merged
			} else {
				s.put(keptKey(e.Key), now)
			}
		}
		s.put(e.Key, restored)
	}
}

// revertList undoes the removal of items from a list that has changed since,
// such as cases or cells. It reports false for any other kind of edit.
func revertList(e edit, now string) (string, bool) {
	before, after, merged := itemsOf(e.Before), itemsOf(e.After), itemsOf(now)
	if before == nil || merged == nil || e.After != "" && after == nil {
		return "", false
	}
	for _, kept := range after {
		if !slices.Contains(before, kept) {
			return "", false
		}
	}
	for i, old := range before {
		present := slices.ContainsFunc(merged, func(other item) bool { return other.id == old.id })
		if slices.Contains(after, old) {
			continue
		} else if present {
			return "", false
		}
		merged = slices.Insert(merged, min(i, len(merged)), old)
	}
	raw := make([]json.RawMessage, len(merged))
	for i, it := range merged {
		raw[i] = json.RawMessage(it.record)
	}
	return work.Encode(raw), true
}

type item struct{ id, record string }

// itemsOf returns nil unless the record is a list of objects with IDs.
func itemsOf(record string) []item {
	var raw []json.RawMessage
	if json.Unmarshal([]byte(record), &raw) != nil {
		return nil
	}
	items := []item{}
	for _, one := range raw {
		id := decode[struct{ ID string }](string(one)).ID
		if id == "" {
			return nil
		}
		items = append(items, item{id, string(one)})
	}
	return items
}

func (s *Store) steps() []step { return decode[[]step](s.record(undoPrefix + s.active)) }

func (s *Store) saveSteps(steps []step) {
	for len(steps) > maxSteps || len(steps) > 1 && len(work.Encode(steps)) > maxUndoBytes {
		steps = steps[1:]
	}
	s.put(undoPrefix+s.active, work.Encode(steps))
}
