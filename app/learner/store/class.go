package store

import (
	"slices"

	"retrylab/app/learner/work"
)

// classSuffix turns a profile's ID into the ID under which its class is saved.
const classSuffix = "+class"

// Class is the records of the class that the active profile reviews. They are saved like
// its work, but apart from it. The first call starts to read them, and it is nil until they are here.
func (s *Store) Class() *work.Work {
	id := s.active + classSuffix
	if s.works[id] == nil {
		s.load(id)
		s.pump()
	}
	if s.problem == nil && slices.Contains(slices.Concat(s.stale, s.reading), under(workKey(id, ""))) {
		return nil
	}
	return s.works[id]
}

// Together saves all that change does in one transaction.
func (s *Store) Together(change func()) { s.batch(change) }
