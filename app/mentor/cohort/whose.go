package cohort

import (
	"cmp"
	"maps"
	"slices"

	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/match"
)

// group sorts the files into students, by the evidence and by what the mentor has said.
func (c *Class) group() {
	all := slices.Collect(maps.Values(c.handIns))
	slices.SortFunc(all, func(a, b *HandIn) int { return cmp.Or(a.Arrival-b.Arrival, cmp.Compare(a.ID, b.ID)) })
	files := make([]match.File, len(all))
	for i, handIn := range all {
		files[i] = handIn.evidence()
		files[i].Decision = c.decision(handIn).Decision
	}
	c.Entries = c.List.Entries()
	entries := make([]match.Entry, len(c.Entries))
	for i, entry := range c.Entries {
		who := match.Identity{Participant: entry.Participant, Name: entry.Name, Number: entry.Number}
		entries[i] = match.Entry{Identity: who, Key: entry.Key}
	}

	c.Students, c.Absent = nil, nil
	present := make([]bool, len(entries))
	for _, found := range match.Group(files, entries) {
		student := &Student{class: c, Unsure: found.Unsure}
		for _, i := range found.Files {
			student.Versions = append(student.Versions, all[i])
		}
		for _, i := range found.Suggested {
			student.Suggested = append(student.Suggested, c.Entries[i])
		}
		if found.Entry != match.Nobody {
			student.Entry, present[found.Entry] = &c.Entries[found.Entry], true
		}
		if found.Namesake != match.Nobody {
			student.Namesake = all[found.Namesake]
		}
		student.HandIn = c.counted(student.Versions)
		c.Students = append(c.Students, student)
	}
	for i, entry := range c.Entries {
		if !present[i] {
			c.Absent = append(c.Absent, entry)
		}
	}
	c.findAlike()
}

func (c *Class) decision(handIn *HandIn) Decision {
	return *cmp.Or(c.decisions[handIn.ID], &Decision{})
}

// counted is the version that the mentor chose, or else the one that was checked last, or else the last to arrive.
func (c *Class) counted(versions []*HandIn) *HandIn {
	latest := versions[0]
	for _, version := range versions {
		if c.decision(version).CountsUpTo >= versions[len(versions)-1].Arrival {
			return version
		}
		if !version.LastCheck().Before(latest.LastCheck()) {
			latest = version
		}
	}
	return latest
}

func (c *Class) findAlike() {
	samples := make([]likeness.Sample, len(c.Students))
	for i, student := range c.Students {
		samples[i] = student.sample
	}
	c.Alike = likeness.Groups(samples)
	for i, group := range c.Alike {
		for _, member := range group.Members {
			c.Students[member].Alike = i + 1
		}
	}
}

// Decide says who the student is. The zero Decision takes an answer back.
func (s *Student) Decide(who match.Decision) {
	s.class.shelf.Together(func() {
		for i, version := range s.Versions {
			decision := s.class.decision(version)
			if decision.Decision = who; i > 0 && who.Apart {
				decision.Decision = match.Decision{With: s.Versions[0].ID}
			}
			decisions(s.class.key(version.ID)).Set(s.class.records, &decision)
		}
	})
}

// Decided reports whether the mentor has said who the student is.
func (s *Student) Decided() bool {
	return slices.ContainsFunc(s.Versions, func(version *HandIn) bool {
		return s.class.decision(version).Decision != match.Decision{}
	})
}

// Count makes one version the one that counts, until a newer one arrives.
func (s *Student) Count(chosen *HandIn) {
	s.class.shelf.Together(func() {
		for _, version := range s.Versions {
			decision := s.class.decision(version)
			if decision.CountsUpTo = 0; version == chosen {
				decision.CountsUpTo = s.Versions[len(s.Versions)-1].Arrival
			}
			decisions(s.class.key(version.ID)).Set(s.class.records, &decision)
		}
	})
}

// Remove takes all of the student's files out of the class. Their marks wait, in case the files come again.
func (s *Student) Remove() {
	s.class.shelf.Together(func() {
		for _, version := range s.Versions {
			handIns(s.class.key(version.ID)).Clear(s.class.records)
			reports(s.class.key(version.ID)).Clear(s.class.records)
		}
	})
}
