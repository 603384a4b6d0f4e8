package work

import (
	"slices"

	"retrylab/exercises/words"
)

// A key is "kind" or "kind/id". The kinds are part of the saved format: add to
// them, but never rename one or change its type.

// Fields of one lesson, by the lesson's ID.
var (
	// Code is the practice program. It is unset until the starter is edited.
	Code = Family[string]("code", words.New("work.code"))
	// ExampleCode is the example, once the student has changed it.
	ExampleCode = Family[string]("example", words.New("work.example"))
	// Prediction is what the student expected the example to print.
	Prediction = Family[string]("prediction", words.New("work.prediction"))
	// PassedCode is the program that last passed the checks.
	PassedCode = Family[string]("passed", words.New("work.passed"))
	// ExampleRan says that the example was run after predicting.
	ExampleRan = Family[bool]("example-ran", words.New("work.progress"))
	// HintsShown counts the hints that are open.
	HintsShown = Family[int]("hints", words.New("work.hints"))
	// Quiz maps a question's ID to the chosen option's ID.
	Quiz = Family[map[string]string]("quiz", words.New("work.quiz"))
	// Cases are the student's own test cases.
	Cases = Family[[]Case]("cases", words.New("work.test-cases"))
	// History holds earlier checks, oldest first. Add to it with RecordAttempt.
	History = Family[[]Attempt]("history", words.New("work.checks"))
	// checksMade counts every check, as History forgets. Read it with ChecksMade.
	checksMade = Family[int]("checks", words.New("work.checks"))
	// SolutionOpenedEarly says that the solution was opened before passing. Set it with RecordSolutionOpened.
	SolutionOpenedEarly = Family[bool]("solution-early", words.New("work.hints"))
	// FirstAnswers is Quiz as it was first answered. Set both with RecordAnswer.
	FirstAnswers = Family[map[string]string]("quiz-first", words.New("work.quiz"))
)

// Fields of the practical and its hand-in.
var (
	// Experiment is what the student has seen in the timeline.
	Experiment = Single[ExperimentState]("experiment", words.New("work.experiment"))
	// Observations is what the student noticed in the experiment.
	Observations = Single[string]("observations", words.New("work.observations"))
	// Limitation is one thing that the simulation leaves out.
	Limitation = Single[string]("limitation", words.New("work.limitation"))
	// StudentNumber is the number that the student's institution knows them by, if they gave it.
	StudentNumber = Single[string]("student-number", words.New("work.student-number"))
	// Owner is who looks after a job that ends in the given state.
	Owner = Family[string]("owner", words.New("work.owner"))
	// Revision is the change of code that the student chose to explain.
	Revision = Single[Change]("revision", words.New("work.revision"))
	// RevisionReason is why they made that change.
	RevisionReason = Single[string]("revision-reason", words.New("work.reason"))
	// Reflection is how they would reconcile an unknown external result.
	Reflection = Single[string]("reflection", words.New("work.reflection"))
	// Rubric holds the lines of the self-review that they ticked, by ID.
	Rubric = Single[map[string]bool]("rubric", words.New("work.self-review"))
)

// Fields of the notebook.
var (
	// Cells is the order of the cells. It is unset until the student changes it.
	Cells = Single[[]Cell]("cells", words.New("work.order-of-cells"))
	// CellSource is a cell's text, by the cell's ID.
	CellSource = Family[string]("cell", words.New("work.notebook-cell"))
	// CellOutput is what a cell showed when it last ran.
	CellOutput = Family[Output]("output", words.New("work.cell-output"))
)

// Notes: fields that the lab can do without. See IsWork.
var (
	// Language is the tag of the language that the student chose.
	Language = Note[string]("language")
	// PracticalStep is the ID of the step of the practical that was last open.
	PracticalStep = Note[string]("practical-step")
	// Tables is the hand-in's tables as the first release saved them, in English. It is only read.
	Tables = Note[Evidence]("tables")
	// NotebookSaved says that the notebook has been downloaded at some time.
	NotebookSaved = Note[bool]("notebook-saved")
	// downloadedSum is the fingerprint of the work that was last downloaded.
	downloadedSum = Note[string]("downloaded")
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
	Comment  string   `json:"comment,omitempty"` // what was written beside it in the notebook file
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

// The kinds of Cell, which are Jupyter's cell types.
const (
	CodeCell = "code"
	TextCell = "markdown"
	RawCell  = "raw"
)

// Cell is a place in the notebook.
type Cell struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
}

// Output is the text that a code cell produced.
type Output struct {
	Printed string `json:"printed,omitempty"`
	Value   string `json:"value,omitempty"`
	Error   string `json:"error,omitempty"`
}
