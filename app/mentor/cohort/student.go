package cohort

import (
	"cmp"
	"maps"
	"slices"

	"retrylab/app/learner/handin"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/match"
	"retrylab/app/mentor/recheck"
	"retrylab/app/mentor/roster"
	"retrylab/exercises/words"
)

// Student is one person who handed in. Their HandIn is the version that counts.
type Student struct {
	*HandIn
	Versions []*HandIn     // in order of arrival
	Entry    *roster.Entry // their place on the class list, if they have one
	Alike    int           // the number of their group of alike hand-ins, or 0

	// Unsure says that the mentor must say who this is: one of Suggested, perhaps, or the owner of Namesake.
	Unsure    bool
	Suggested []roster.Entry
	Namesake  *HandIn

	class    *Class
	sortName string
	missing  []words.Message
	missed   *recheck.Report // what missing was worked out from
}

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

// Student finds the owner of a file, or gives nil.
func (c *Class) Student(fileID string) *Student {
	for _, student := range c.Students {
		if slices.Contains(student.Versions, c.handIns[fileID]) {
			return student
		}
	}
	return nil
}

// Title is the best name that there is for the student.
func (s *Student) Title() string {
	if s.Entry != nil && s.Entry.Name != "" {
		return s.Entry.Name
	}
	return cmp.Or(s.Moodle.Name, s.Name, s.StudentNumber(), stem(s.Path))
}

// Number is the student's number, from the class list if it has one.
func (s *Student) Number() string {
	if s.Entry != nil && s.Entry.Number != "" {
		return s.Entry.Number
	}
	return s.StudentNumber()
}

// Participant is the student as Moodle knows them. Its ID is "" if that is not known.
func (s *Student) Participant() intake.Participant {
	if s.Entry != nil && s.Entry.Participant != "" {
		return intake.Participant{ID: s.Entry.Participant, Name: s.Title()}
	}
	for _, version := range s.Versions {
		if version.Moodle.ID != "" {
			return version.Moodle
		}
	}
	return intake.Participant{}
}

// Report is the re-check of the version that counts, or nil while it waits.
func (s *Student) Report() *recheck.Report { return s.class.reports[s.ID] }

// Missing lists what the hand-in lacks, once it has been checked.
func (s *Student) Missing() []words.Message {
	if report := s.Report(); report != s.missed {
		if s.missed, s.missing = report, nil; report != nil {
			s.missing = handin.ProgressOf(s.class.Catalog, s.Work, s.Name, report.Passed).Missing()
		}
	}
	return s.missing
}

// Notes says what a mentor should know about this row.
func (s *Student) Notes() []words.Message {
	var notes []words.Message
	note := func(holds bool, message words.Message) {
		if holds {
			notes = append(notes, message)
		}
	}
	note(s.Unsure, words.New("review.note-unsure"))
	note(!s.Unsure && s.Entry == nil && len(s.class.Entries) > 0, words.New("review.note-unlisted"))
	note(len(s.Versions) > 1, words.New("review.note-versions", "count", len(s.Versions)))
	note(s.Total().Changed(), words.New("review.note-changed"))
	note(s.Alike > 0, words.New("review.note-alike", "group", s.Alike))
	note(s.Partial, words.New("review.note-partial"))
	for _, summary := range s.class.Catalog.Outline {
		if report := s.Report(); report != nil && report.Lesson(summary.ID).Halted {
			verdict := report.Lesson(summary.ID).Verdict
			notes = append(notes, words.New("review.note-lesson", "number", summary.Number, "verdict", verdict))
		}
	}
	return notes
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
	return slices.ContainsFunc(s.Versions, func(h *HandIn) bool { return s.class.decision(h).Decision != match.Decision{} })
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
