package cohort

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/likeness"
	"retrylab/exercises"
)

// maxCellBytes is how much of a notebook's own cells and output a class keeps for each hand-in.
const maxCellBytes = 50_000

// digest takes what a class keeps of a file.
func digest(catalog *exercises.Catalog, path string, imported *notebookfile.Imported) *HandIn {
	w := imported.Work
	h := &HandIn{
		Path: path, Moodle: intake.ParticipantOf(path), Name: store.CleanName(imported.Name),
		Partial: imported.Origin == notebookfile.Partial, Effort: map[string]Effort{},
		Language: cmp.Or(work.Language.Get(w), imported.Language),
	}
	h.ID = work.Sum(h.Moodle.ID + "/" + h.Name + "/" + contents(w))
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
func contents(w *work.Work) string {
	records, texts := w.Records(), []string{}
	for key := range records {
		if !work.IsWork(key) {
			delete(records, key)
		}
	}
	delete(records, work.Cells.Key())
	for _, id := range work.IDs(w, work.CellSource) {
		texts = append(texts, work.CellSource(id).Get(w))
		delete(records, work.CellSource(id).Key())
	}
	for _, id := range work.IDs(w, work.CellOutput) {
		delete(records, work.CellOutput(id).Key())
	}
	for _, id := range work.IDs(w, work.Cases) {
		cases := work.Cases(id).Get(w)
		for i := range cases {
			cases[i].ID = ""
		}
		records[work.Cases(id).Key()] = work.Encode(cases)
	}
	slices.Sort(texts)
	return work.Encode([]any{records, texts})
}
