package cohort

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/likeness"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/match"
	"retrylab/exercises"
)

const (
	// maxCellBytes is how much of a notebook's own cells and output a class keeps for each hand-in.
	maxCellBytes = 50_000
	// randomIDLength tells the IDs that the lab draws at random from any that a person or a course chose.
	randomIDLength = 8
)

// HandIn is what a class keeps of one file.
type HandIn struct {
	ID      string             `json:"-"` // the same for the same work from the same student
	Path    string             `json:"path"`
	Arrival int                `json:"arrival"` // counts from 1
	Moodle  intake.Participant `json:"moodle,omitzero"`
	Name    string             `json:"name,omitempty"`    // as the student wrote it
	Partial bool               `json:"partial,omitempty"` // the file had lost its progress cell
	NoCells bool               `json:"noCells,omitempty"` // its cells were too long to keep
	Effort  map[string]Effort  `json:"effort,omitempty"`  // by lesson
	Checks  []likeness.Check   `json:"checks,omitempty"`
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

func digest(catalog *exercises.Catalog, path string, imported *notebookfile.Imported) *HandIn {
	w := imported.Work
	h := &HandIn{
		Path: path, Moodle: intake.ParticipantOf(path), Name: store.CleanName(imported.Name),
		Partial: imported.Origin == notebookfile.Partial, Effort: map[string]Effort{},
	}
	h.ID = work.Sum(h.Moodle.ID + "/" + h.Name + "/" + contents(notebookfile.Notebook{Catalog: catalog, Work: w}))
	for _, lesson := range catalog.Outline {
		h.takeHistory(w, lesson.ID)
	}
	work.Tables.Clear(w)
	isCell := func(key string) bool {
		return strings.HasPrefix(key, work.CellSource("").Key()) || strings.HasPrefix(key, work.CellOutput("").Key())
	}
	cellBytes := 0
	for key, record := range w.Records() {
		if isCell(key) {
			cellBytes += len(record)
		}
	}
	h.NoCells, h.Records = cellBytes > maxCellBytes, map[string]json.RawMessage{}
	for key, record := range w.Records() {
		if !h.NoCells || !isCell(key) {
			h.Records[key] = json.RawMessage(record)
		}
	}
	return h
}

// takeHistory keeps what a mentor needs of a lesson's history, and takes the history out of w.
func (h *HandIn) takeHistory(w *work.Work, lessonID string) {
	history := work.History(lessonID).Get(w)
	effort := Effort{
		Recorded: true, Checks: work.ChecksMade(w, lessonID), Opened: work.SolutionOpenedEarly(lessonID).Get(w),
		Mistakes: map[string]bool{},
	}
	for _, attempt := range history[max(0, len(history)-work.MaxAttempts):] {
		h.Checks = append(h.Checks, likeness.Check{Lesson: lessonID, At: attempt.At, Code: work.Sum(attempt.Code)})
		effort.Recorded = effort.Recorded && !attempt.Verdict.Empty()
		if attempt.Mistake != "" {
			effort.Mistakes[attempt.Mistake] = effort.Mistakes[attempt.Mistake] || !attempt.Partial
		}
	}
	// With no check to show which release wrote the file, nothing is claimed.
	if len(history) > 0 || effort.Opened {
		h.Effort[lessonID] = effort
	}
	work.History(lessonID).Clear(w)
}

// contents is the work without its notes, and without the IDs that an import gives to new cells and cases.
func contents(n notebookfile.Notebook) string {
	records, texts := n.Work.Records(), []string{}
	for key := range records {
		if !work.IsWork(key) {
			delete(records, key)
		}
	}
	delete(records, work.Cells.Key())
	for _, id := range work.IDs(n.Work, work.CellSource) {
		texts = append(texts, work.CellSource(id).Get(n.Work))
		delete(records, work.CellSource(id).Key())
	}
	for _, id := range work.IDs(n.Work, work.CellOutput) {
		delete(records, work.CellOutput(id).Key())
	}
	for _, id := range work.IDs(n.Work, work.Cases) {
		cases := work.Cases(id).Get(n.Work)
		for i := range cases {
			cases[i].ID = ""
		}
		records[work.Cases(id).Key()] = work.Encode(cases)
	}
	slices.Sort(texts)
	return work.Encode([]any{records, texts})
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
