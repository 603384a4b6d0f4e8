package store

import "retrylab/app/learner/work"

// Class is the records of the class that the active profile reviews. They are saved like
// its work, but apart from it. The first call starts to read them, and it is nil until they are here.
func (s *Store) Class() *work.Work {
	id := s.active + classSuffix
	if s.works[id] == nil {
		s.follow(id)
		s.pump()
	}
	if !s.loaded(id) {
		return nil
	}
	return s.works[id]
}
