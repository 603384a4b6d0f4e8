package cohort

import (
	"cmp"
	"slices"

	"retrylab/app/learner/handin"
	"retrylab/app/mentor/intake"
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
	return cmp.Or(s.Moodle.Name, s.Name, s.StudentNumber(), intake.Stem(s.Path))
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
