// Package cohort is a mentor's class: its files, whose they are, and their marks.
// All of it is saved records, and the rest is worked out from those.
// It is not safe for concurrent use, but the browser's Go has one thread.
package cohort

import (
	"maps"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/app/mentor/roster"
	"retrylab/exercises"
)

// Class is one class. Change it through its methods, and get it from the Shelf again to see the change.
type Class struct {
	ID      string
	Catalog *exercises.Catalog
	Info    *Info // nil until something is added
	List    *roster.List
	Weights marking.Weights

	Entries  []roster.Entry
	Students []*Student        // those who handed in, in order of arrival
	Absent   []roster.Entry    // those on the list who did not
	Alike    []*likeness.Group // of places in Students

	shelf   *Shelf
	records *work.Work
	seen    map[string]string // the records that all else here was made from

	handIns   map[string]*HandIn
	reports   map[string]*recheck.Report
	decisions map[string]*Decision
	strays    map[string]*Stray
	marks     map[string]*marking.Mark // by "file/part"
	comments  map[string]*marking.Comment
}

func newClass(shelf *Shelf, id string) *Class {
	return &Class{
		ID: id, Catalog: shelf.Catalog, shelf: shelf, records: shelf.Records, seen: map[string]string{},
		handIns: map[string]*HandIn{}, reports: map[string]*recheck.Report{}, decisions: map[string]*Decision{},
		strays: map[string]*Stray{}, marks: map[string]*marking.Mark{}, comments: map[string]*marking.Comment{},
	}
}

// refresh takes in the records that have changed, in this tab or another.
func (c *Class) refresh() {
	regroup := false
	for key := range c.seen {
		if c.records.Record(key) == "" {
			delete(c.seen, key)
			regroup = c.read(key) || regroup
		}
	}
	for key, record := range c.records.Records() {
		if _, class, _ := splitKey(key); class == c.ID && c.seen[key] != record {
			c.seen[key] = record
			regroup = c.read(key) || regroup
		}
	}
	if regroup {
		c.group()
	}
}

// read decodes one record, and reports whether it bears on whose the files are.
func (c *Class) read(key string) (regroup bool) {
	_, _, id := splitKey(key)
	switch name := c.key(id); key {
	case infos(c.ID).Key():
		c.Info = infos(c.ID).Get(c.records)
	case weights(c.ID).Key():
		c.Weights = nil
		if saved := weights(c.ID).Get(c.records); saved != nil {
			c.Weights = *saved
		}
	case reports(name).Key():
		follow(c.reports, id, c.records, reports(name))
	case strays(name).Key():
		follow(c.strays, id, c.records, strays(name))
	case marks(name).Key():
		follow(c.marks, id, c.records, marks(name))
	case comments(name).Key():
		follow(c.comments, id, c.records, comments(name))
	case lists(c.ID).Key():
		c.List = lists(c.ID).Get(c.records)
		return true
	case decisions(name).Key():
		follow(c.decisions, id, c.records, decisions(name))
		return true
	case handIns(name).Key():
		if follow(c.handIns, id, c.records, handIns(name)); c.handIns[id] != nil {
			c.handIns[id].unpack(id)
		}
		return true
	}
	return false
}

func (c *Class) key(id string) string { return c.ID + "/" + id }

// Rename changes what the class is called.
func (c *Class) Rename(name string) {
	infos(c.ID).Set(c.records, &Info{Name: name, Started: c.Info.Started})
}

// Strays lists the files that are not hand-ins, by path.
func (c *Class) Strays() []*Stray {
	found := slices.Collect(maps.Values(c.strays))
	slices.SortFunc(found, func(a, b *Stray) int { return strings.Compare(a.Path, b.Path) })
	return found
}
