package store

import (
	"slices"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// The limits of one profile's undo steps. The latest is kept whatever its size.
const (
	maxSteps     = 10
	maxUndoBytes = 100_000
)

// step is a change that can be taken back. Steps are saved with the profile,
// so that a power cut just after a wrong tap loses nothing.
type step struct {
	Says  words.Message `json:"says,omitzero"`
	Label string        `json:"label,omitempty"` // Says in English, as the first release saved it
	Left  string        `json:"left,omitempty"`  // the fingerprint of the work as the step left it
	Edits []edit        `json:"edits"`
}

type edit struct {
	Key    string `json:"key"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Undoable makes a change to the active profile's work that Undo can take back.
// The message says what happened, such as "Code reset."
func (s *Store) Undoable(says words.Message, change func()) {
	s.batch(func() {
		before := s.Work().Records()
		change()
		after := s.Work().Records()
		var edits []edit
		for _, field := range keysOf(before, after) {
			if before[field] != after[field] && work.IsWork(field) {
				edits = append(edits, edit{workKey(s.active, field), before[field], after[field]})
			}
		}
		if len(edits) > 0 {
			s.addStep(says, edits)
		}
	})
	s.onChange()
}

func (s *Store) addStep(says words.Message, edits []edit) {
	s.saveSteps(append(s.steps(), step{Says: says, Left: s.Work().Fingerprint(""), Edits: edits}))
	s.offerUndo, s.removed = true, nil
}

// LastChange says what Undo would take back. It is empty if there is nothing.
func (s *Store) LastChange() words.Message {
	if s.removed != nil {
		return s.removed.says
	}
	steps := s.usefulSteps()
	if len(steps) == 0 {
		return words.Message{}
	}
	last := steps[len(steps)-1]
	if last.Says.Empty() {
		return words.Marked(last.Label + ".")
	}
	return last.Says
}

// OffersUndo reports whether the last change is fresh enough for the undo bar: nothing has been edited since.
func (s *Store) OffersUndo() bool { return s.offerUndo }

// DismissUndo closes the undo bar. Undo still works, but no longer for a removed profile.
func (s *Store) DismissUndo() {
	s.offerUndo, s.removed = false, nil
	s.onChange()
}

// Undo takes back the last change. If there has been work since, it only gives
// back what that change took: into its place if that is free, or else as a Version.
func (s *Store) Undo() {
	s.batch(func() {
		if s.removed != nil {
			s.restore(*s.removed)
		} else if steps := s.usefulSteps(); len(steps) > 0 {
			s.revert(steps[len(steps)-1])
			s.saveSteps(steps[:len(steps)-1])
		}
	})
	s.DismissUndo()
}

// usefulSteps leaves off the latest steps while undoing them would do nothing.
func (s *Store) usefulSteps() []step {
	steps := s.steps()
	for _, made := range slices.Backward(steps) {
		if s.untouched(made) || slices.ContainsFunc(made.Edits, s.tookWork) {
			break
		}
		steps = steps[:len(steps)-1]
	}
	return steps
}

// untouched reports whether no later work can rest on a step.
func (s *Store) untouched(made step) bool {
	lone := len(made.Edits) == 1 && s.record(made.Edits[0].Key) == made.Edits[0].After
	return lone || made.Left == s.Work().Fingerprint("")
}

func (s *Store) tookWork(e edit) bool {
	now := s.record(e.Key)
	merged, _ := revertList(e, now)
	return holdsWork(e.Key) && e.Before != "" && e.Before != now && (now == "" || merged != now)
}

func (s *Store) revert(made step) {
	untouched := s.untouched(made)
	for _, e := range made.Edits {
		now := s.record(e.Key)
		merged, merges := revertList(e, now)
		switch {
		case untouched:
			s.put(e.Key, e.Before)
		case !s.tookWork(e):
		case now == "":
			s.put(e.Key, e.Before)
		case merges:
			s.put(e.Key, merged)
		default:
			s.keep(e.Key, e.Before)
		}
	}
}

func (s *Store) steps() []step { return decode[[]step](s.record(undoPrefix + s.active)) }

func (s *Store) saveSteps(steps []step) {
	for len(steps) > maxSteps || len(steps) > 1 && len(work.Encode(steps)) > maxUndoBytes {
		steps = steps[1:]
	}
	s.put(undoPrefix+s.active, work.Encode(steps))
}
