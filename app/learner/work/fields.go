package work

import (
	"encoding/json"
	"slices"
	"strings"
)

// A key is "kind" or "kind/id". The kinds are part of the saved format: add to
// them, but never rename one or change its type.

// Fields of one lesson, by the lesson's ID.
var (
	// Code is the practice program. It is unset until the starter is edited.
	Code = family[string]("code", "code")
	// ExampleCode is the example, once the student has changed it.
	ExampleCode = family[string]("example", "example")
	// Prediction is what the student expected the example to print.
	Prediction = family[string]("prediction", "prediction")
	// PassedCode is the program that last passed the checks.
	PassedCode = family[string]("passed", "passed code")
	// ExampleRan says that the example was run after predicting.
	ExampleRan = family[bool]("example-ran", "example's progress")
	// HintsShown counts the hints that are open.
	HintsShown = family[int]("hints", "hints")
	// Quiz maps a question's ID to the chosen option's ID.
	Quiz = family[map[string]string]("quiz", "quiz answers")
	// Cases are the student's own test cases.
	Cases = family[[]Case]("cases", "test cases")
	// History holds earlier checks, oldest first. Add to it with RecordAttempt.
	History = family[[]Attempt]("history", "list of checks")
)

// Fields of the practical and its hand-in.
var (
	// Experiment is what the student has seen in the timeline.
	Experiment = single[ExperimentState]("experiment", "experiment")
	// Observations is what the student noticed in the experiment.
	Observations = single[string]("observations", "observations")
	// Limitation is one thing that the simulation leaves out.
	Limitation = single[string]("limitation", "limitation")
	// NotebookSaved says that the notebook has been downloaded.
	NotebookSaved = single[bool]("notebook-saved", "notebook's progress")
	// Owner is who looks after a job that ends in the given state.
	Owner = family[string]("owner", "owner")
	// Tables is what the student's code did when the hand-in was last filled in.
	Tables = single[Evidence]("tables", "tables")
	// Revision is the change of code that the student chose to explain.
	Revision = single[Change]("revision", "revision")
	// RevisionReason is why they made that change.
	RevisionReason = single[string]("revision-reason", "reason for the revision")
	// Reflection is how they would reconcile an unknown external result.
	Reflection = single[string]("reflection", "reflection")
	// Rubric holds the lines of the self-review that they ticked, by ID.
	Rubric = single[map[string]bool]("rubric", "self-review")
)

// Fields of the notebook.
var (
	// Cells is the order of the cells. It is unset until the student changes it.
	Cells = single[[]Cell]("cells", "order of cells")
	// CellSource is a cell's text, by the cell's ID.
	CellSource = family[string]("cell", "notebook cell")
	// CellOutput is what a cell showed when it last ran.
	CellOutput = family[Output]("output", "cell output")
)

// The kinds of Case.
const (
	Normal  = "normal"
	Empty   = "empty"
	Failure = "failure"
)

// Case is one of the student's test cases. Its values are Python literals, as typed.
type Case struct {
	ID       string   `json:"id"`
	Kind     string   `json:"kind"`
	Inputs   []string `json:"inputs"`
	Expected string   `json:"expected"`
}

// Literals lists the inputs, and then the expected result.
func (c Case) Literals() []string { return append(slices.Clip(c.Inputs), c.Expected) }

// ExperimentState records the runs that the student has watched.
type ExperimentState struct {
	SawRecovery   bool     `json:"sawRecovery"`
	SawExhaustion bool     `json:"sawExhaustion"`
	SawUnsafe     bool     `json:"sawUnsafe"`
	Script        []string `json:"script"`
}

// Evidence is the part of the hand-in that comes from running the student's code.
type Evidence struct {
	Basis  string     `json:"basis"` // a sum of the code and cases that were run
	Limit  string     `json:"limit"` // the policy's limit on calls, or why it is unknown
	States []StateRow `json:"states"`
	Tests  []TestRow  `json:"tests"`
}

// StateRow is what the student's policy does in one situation.
type StateRow struct {
	When  string `json:"when"`
	State string `json:"state"`
	Wait  string `json:"wait"`
}

// TestRow is one of the student's cases, run on their code.
type TestRow struct {
	Name     string `json:"name"`
	Inputs   string `json:"inputs"`
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	Result   string `json:"result"`
}

// Change is two checks of one lesson. They are copies, as History forgets.
type Change struct {
	Lesson string  `json:"lesson"`
	Before Attempt `json:"before"`
	After  Attempt `json:"after"`
}

// Cell is a place in the notebook.
type Cell struct {
	ID   string `json:"id"`
	Kind string `json:"kind"` // Jupyter's cell type: code, markdown or raw
}

// Output is the text that a code cell produced.
type Output struct {
	Printed string `json:"printed,omitempty"`
	Value   string `json:"value,omitempty"`
	Error   string `json:"error,omitempty"`
}

type kind struct {
	label string
	zero  func() any // a pointer to a new value of the kind's type
}

var kinds = map[string]kind{}

func single[T any](name, label string) Field[T] {
	kinds[name] = kind{label, func() any { return new(T) }}
	return Field[T]{name}
}

func family[T any](name, label string) func(id string) Field[T] {
	single[T](name, label)
	return func(id string) Field[T] { return Field[T]{name + "/" + id} }
}

func kindOf(key string) kind {
	name, _, _ := strings.Cut(key, "/")
	if kind, known := kinds[name]; known {
		return kind
	}
	return kind{"work", func() any { return new(json.RawMessage) }}
}

// Readable reports whether a record has the type that its key calls for.
// Any JSON suits a kind that a later release added.
func Readable(key, record string) bool {
	return json.Unmarshal([]byte(record), kindOf(key).zero()) == nil
}

// Importable reports whether a record from a file is Readable and can also be
// saved again. Go reads some times, such as one with the offset +24:00, that it will not write.
func Importable(key, record string) bool {
	value := kindOf(key).zero()
	if json.Unmarshal([]byte(record), value) != nil {
		return false
	}
	_, err := json.Marshal(value)
	return err == nil
}

// Label says in a few plain words what a key holds.
func Label(key string) string { return kindOf(key).label }
