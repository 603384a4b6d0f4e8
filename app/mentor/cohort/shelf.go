package cohort

import (
	"cmp"
	"slices"
	"time"

	"retrylab/app/learner/work"
	"retrylab/exercises"
)

const firstClass = "1"

// Shelf is all of one mentor's classes, as one tab sees them. One of them is open.
type Shelf struct {
	Catalog *exercises.Catalog
	Records *work.Work
	// Together saves all that change does in one transaction.
	Together func(change func())

	open *Class
}

// Class is the open class, as it is saved now. At first it is the last that any tab opened.
func (s *Shelf) Class() *Class {
	if s.open == nil {
		s.open = newClass(s, cmp.Or(openClass.Get(s.Records), firstClass))
	}
	s.open.refresh()
	return s.open
}

// Other is a class that is not open. Its counts tell two copies of one class apart.
type Other struct {
	Info
	ID             string
	HandIns, Marks int
}

// Others lists the classes that are not open, latest first.
func (s *Shelf) Others() []*Other {
	var others []*Other
	byID := map[string]*Other{}
	for _, id := range work.IDs(s.Records, infos) {
		if info := infos(id).Get(s.Records); info != nil && id != s.Class().ID {
			byID[id] = &Other{Info: *info, ID: id}
			others = append(others, byID[id])
		}
	}
	if others == nil {
		return nil
	}
	for key := range s.Records.Records() {
		switch _, class, id := splitKey(key); {
		case byID[class] == nil:
		case key == handIns(joinKey(class, id)).Key():
			byID[class].HandIns++
		case key == marks(joinKey(class, id)).Key():
			byID[class].Marks++
		}
	}
	slices.SortStableFunc(others, func(a, b *Other) int { return b.Started.Compare(a.Started) })
	return others
}

// Open makes a class the open one. Other tabs stay with theirs.
func (s *Shelf) Open(id string) {
	s.open = newClass(s, id)
	openClass.Set(s.Records, id)
}

// StartAnother opens an empty class. The last one stays on the shelf.
func (s *Shelf) StartAnother() { s.Open(work.NewID()) }

// Remove deletes the open class.
func (s *Shelf) Remove() {
	class := s.Class()
	s.Together(func() {
		for key := range class.seen {
			s.Records.Put(key, "")
		}
		s.StartAnother()
	})
}

// begin puts the class on the shelf when the first thing is added to it, and names it if it has no name.
func (c *Class) begin(name string) {
	info := cmp.Or(infos(c.ID).Get(c.records), &Info{Started: time.Now().UTC().Truncate(time.Second)})
	info.Name = cmp.Or(info.Name, name)
	infos(c.ID).Set(c.records, info)
}
