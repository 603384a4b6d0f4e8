package cohort

// Change is records that were saved as one, and can be taken back.
type Change struct {
	shelf         *Shelf
	before, after map[string]string
}

// Undoable saves all that change does in one transaction. It gives nil if nothing changed.
func (s *Shelf) Undoable(change func()) *Change {
	before := s.Records.Records()
	s.Together(change)
	made := &Change{shelf: s, before: map[string]string{}, after: map[string]string{}}
	for key, record := range s.Records.Records() {
		if record != before[key] {
			made.before[key], made.after[key] = before[key], record
		}
		delete(before, key)
	}
	for key, deleted := range before {
		made.before[key] = deleted
	}
	if len(made.before) == 0 {
		return nil
	}
	return made
}

// Undo puts back each record that has not changed again, so it never costs later work.
func (c *Change) Undo() {
	c.shelf.Together(func() {
		for key, record := range c.before {
			if c.shelf.Records.Record(key) == c.after[key] {
				c.shelf.Records.Put(key, record)
			}
		}
	})
}
