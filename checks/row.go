package checks

import (
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// Row is what a program did with one input, beside what it should have done.
type Row struct {
	Name     string // of a named case
	Inputs   []python.Value
	Expected python.Value
	python.Call
	Reached bool            // false when the run ended before this call returned
	Halted  bool            // the run was cut short in this very call
	Steps   []words.Message // a driver's trace, in words
	Broken  words.Message   // the rule that the trace breaks
	Right   bool
}

// Actual says what the program gave, in a few characters.
func (r Row) Actual() words.Message {
	switch {
	case r.Halted:
		return words.New("row.unfinished")
	case !r.Reached:
		return words.New("row.notRun")
	case r.Error != nil:
		return words.New("row.value", "value", r.Error.Type)
	default:
		return words.New("row.value", "value", python.Repr(r.Value))
	}
}

// Returned reports whether the call gave a value.
func (r Row) Returned() bool {
	return r.Reached && r.Error == nil
}

func (j *Judge) rows(probes []probe, result *python.Result) []Row {
	rows := make([]Row, len(probes))
	for i, probe := range probes {
		row := &rows[i]
		row.Inputs, row.Expected = probe.inputs, probe.expected
		if i >= len(result.Calls) {
			row.Halted = result.Halt != nil && result.Halt.At == i
			continue
		}
		row.Call, row.Reached = result.Calls[i], true
		if row.Error != nil {
			continue
		}
		if j.contract.Audit != nil {
			row.Steps, row.Broken = j.contract.Audit(probe.inputs, row.Trace)
		}
		row.Right = row.Broken.Empty() && j.equal(probe.expected, row.Value)
	}
	return rows
}

func (j *Judge) equal(a, b python.Value) bool {
	return python.Equal(a, b, j.contract.Tolerance)
}
