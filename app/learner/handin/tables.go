package handin

import (
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// CoreLessons are the lessons whose cases come first in the test table.
var CoreLessons = []string{BackoffLesson, "classify", PracticalLesson}

// Tables is the part of a hand-in that comes from running the student's code.
type Tables struct {
	Basis  string               `json:"basis"` // a sum of the code and cases that were run
	Limit  words.Message        `json:"limit"` // the policy's limit on calls, or why it is unknown
	States []State              `json:"states"`
	Tests  map[string][]Outcome `json:"tests"` // by lesson, in the order of its cases
	// Stale says that the code or the cases have changed since. Tests is then empty.
	Stale bool `json:"-"`
}

// State is what the student's policy does in one situation.
type State struct {
	When words.Message `json:"when"`
	Next words.Message `json:"next"`
	Wait words.Message `json:"wait"`
}

// Outcome is how one of the student's cases came out.
type Outcome struct {
	Actual words.Message `json:"actual"`
	Result words.Message `json:"result"`
}

var savedTables = work.Note[Tables]("hand-in-tables")

// Save keeps tables, so that they can be shown and downloaded without running anything.
func Save(w *work.Work, tables Tables) {
	savedTables.Set(w, tables)
	work.Tables.Clear(w)
}

// Fresh reports whether building the tables again would change nothing.
func Fresh(w *work.Work) bool { return savedTables.Get(w).Basis == basis(w) }

// Saved is the tables as they were last built.
func Saved(w *work.Work) Tables {
	tables := savedTables.Get(w)
	if !savedTables.Has(w) {
		tables = fromFirstRelease(work.Tables.Get(w))
	}
	if tables.Stale = tables.Basis != basis(w); tables.Stale {
		tables.Tests = nil
	}
	return tables
}

// fromFirstRelease reads tables that were saved as English text.
func fromFirstRelease(old work.Evidence) Tables {
	tables := Tables{Basis: old.Basis, Tests: map[string][]Outcome{}}
	if old.Limit != "" {
		tables.Limit = text(old.Limit)
	}
	for _, row := range old.States {
		tables.States = append(tables.States, State{text(row.When), text(row.State), text(row.Wait)})
	}
	for _, row := range old.Tests {
		id, _, _ := strings.Cut(row.Name, ", ")
		tables.Tests[id] = append(tables.Tests[id], Outcome{value(row.Actual), text(row.Result)})
	}
	return tables
}

// basis sums what the tables are made from.
func basis(w *work.Work) string {
	var sums strings.Builder
	for _, id := range tested(w) {
		sums.WriteString(work.Sum(work.Code(id).Get(w)) + work.Sum(w.Record(work.Cases(id).Key())))
	}
	return work.Sum(sums.String())
}

func tested(w *work.Work) []string {
	core := func(id string) bool { return slices.Contains(CoreLessons, id) }
	return slices.Concat(CoreLessons, slices.DeleteFunc(work.IDs(w, work.Cases), core))
}

func text(text string) words.Message { return words.New("handin.text", "text", text) }

func value(code string) words.Message {
	if code == "" {
		return words.Message{}
	}
	return words.New("handin.value", "value", code)
}

// Table is rows of cells under headings.
type Table struct {
	Head []words.Message
	Rows [][]words.Message
}

// Note warns of tables that do not show the present code. It is empty if they do.
func (t Tables) Note() words.Message {
	if t.Stale {
		return words.New("tables.stale")
	}
	return words.Message{}
}

// StateTable lays out the policy's states.
func (t Tables) StateTable() Table {
	table := Table{Head: []words.Message{words.New("tables.when"), words.New("tables.next"), words.New("tables.wait")}}
	for _, state := range t.States {
		table.Rows = append(table.Rows, []words.Message{state.When, state.Next, state.Wait})
	}
	return table
}

var caseKinds = map[string]words.Message{
	work.Normal:  words.New("tables.normal"),
	work.Empty:   words.New("tables.empty"),
	work.Failure: words.New("tables.failure"),
}

// TestTable lays out all of the student's cases, each with its outcome if it was run.
func (t Tables) TestTable(catalog *exercises.Catalog, w *work.Work) Table {
	table := Table{Head: []words.Message{
		words.New("tables.case"), words.New("tables.inputs"), words.New("tables.expected"),
		words.New("tables.actual"), words.New("tables.result"),
	}}
	for _, lesson := range catalog.Outline {
		for i, c := range casesOf(w, lesson.ID) {
			outcome := Outcome{Result: words.New("tables.not-run")}
			if i < len(t.Tests[lesson.ID]) {
				outcome = t.Tests[lesson.ID][i]
			}
			kind, known := caseKinds[c.Kind]
			if !known {
				kind = text(c.Kind)
			}
			table.Rows = append(table.Rows, []words.Message{
				words.New("tables.case-name", "number", lesson.Number, "kind", kind),
				value(strings.Join(c.Inputs, ", ")), value(c.Expected), outcome.Actual, outcome.Result,
			})
		}
	}
	return table
}
