package cohort

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/match"
)

// randomIDLength tells the IDs that the lab draws at random from any that a person or a course chose.
const randomIDLength = 8

// HandIn is what a class keeps of one file.
type HandIn struct {
	ID      string             `json:"-"` // the same for the same work from the same student
	Path    string             `json:"path"`
	Arrival int                `json:"arrival"` // counts from 1
	Moodle  intake.Participant `json:"moodle,omitzero"`
	Name    string             `json:"name,omitempty"`    // as the student wrote it
	Partial bool               `json:"partial,omitempty"` // the file had lost its progress cell
	NoCells bool               `json:"noCells,omitempty"` // its cells were too long to keep
	// Language is the one that the student chose, or else the one that their file is in.
	Language string            `json:"language,omitempty"`
	Effort   map[string]Effort `json:"effort,omitempty"` // by lesson
	Checks   []likeness.Check  `json:"checks,omitempty"`
	// Records are the student's, without the programs of their history.
	Records map[string]json.RawMessage `json:"records"`

	Work   *work.Work `json:"-"`
	bases  map[string]string
	sample likeness.Sample
}

// Effort is how a student got on with a lesson, by their file's own account.
type Effort struct {
	Recorded bool `json:"recorded,omitempty"` // the first release recorded none of this
	Checks   int  `json:"checks,omitempty"`
	Opened   bool `json:"opened,omitempty"` // the solution, before passing
	// Mistakes has each known mistake of the history, and whether any match was a full one.
	Mistakes map[string]bool `json:"mistakes,omitempty"`
}

// unpack works out what is not saved.
func (h *HandIn) unpack(id string) {
	h.ID, h.Work, h.bases = id, work.New(), map[string]string{}
	for key, record := range h.Records {
		h.Work.Load(key, string(record))
	}
	h.Records, h.sample.Checks = nil, h.Checks
	for _, part := range marking.Written {
		h.bases[part.ID] = part.Basis(h.Work)
		h.sample.Answers = append(h.sample.Answers, part.Answer(h.Work))
	}
	for _, lessonID := range work.IDs(h.Work, work.Cases) {
		for _, own := range work.Cases(lessonID).Get(h.Work) {
			if len(own.ID) >= randomIDLength {
				h.sample.Cases = append(h.sample.Cases, own.ID)
			}
		}
	}
}

// StudentNumber is the number that the student wrote.
func (h *HandIn) StudentNumber() string { return store.CleanName(work.StudentNumber.Get(h.Work)) }

// LastCheck is when the student last pressed Check, by their own clock.
func (h *HandIn) LastCheck() (last time.Time) {
	for _, check := range h.Checks {
		if check.At.After(last) {
			last = check.At
		}
	}
	return last
}

func (h *HandIn) evidence() match.File {
	file := match.File{ID: h.ID, History: slices.Clone(h.sample.Cases)}
	// Moodle knows who sent the file. The name inside it may be whoever it was copied from.
	file.Identity = match.Identity{Participant: h.Moodle.ID, Name: cmp.Or(h.Moodle.Name, h.Name)}
	if match.Related(h.Moodle.Name, h.Name) {
		file.Number = h.StudentNumber()
	}
	for _, check := range h.Checks {
		file.History = append(file.History, check.Trace())
	}
	return file
}
