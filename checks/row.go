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
	default:
		return words.New("row.value", "value", outcome(r.Call))
	}
}

// Ran reports whether solve was called with this input.
func (r Row) Ran() bool {
	return r.Reached || r.Halted
}

// Returned reports whether the call gave a value.
func (r Row) Returned() bool {
	return r.Reached && r.Error == nil
}

func (j *Judge) rows(probes []probe, result *python.Result) []Row {
	rows := make([]Row, len(probes))
	for i, probe := range probes {
		if i < len(result.Calls) {
			rows[i] = j.row(probe, result.Calls[i])
		} else {
			halted := result.Halt != nil && result.Halt.At == i
			rows[i] = Row{Inputs: probe.inputs, Expected: probe.expected, Halted: halted}
		}
	}
	return rows
}

func (j *Judge) row(probe probe, call python.Call) Row {
	row := Row{Inputs: probe.inputs, Expected: probe.expected, Call: call, Reached: true}
	if call.Error != nil {
		return row
	}
	if j.contract.Audit != nil {
		row.Steps, row.Broken = j.contract.Audit(probe.inputs, call.Trace)
	}
	row.Right = row.Broken.Empty() && j.equal(probe.expected, call.Value)
	return row
}

func countRight(rows []Row) int {
	right := 0
	for _, row := range rows {
		if row.Right {
			right++
		}
	}
	return right
}

func (j *Judge) equal(a, b python.Value) bool {
	return python.Equal(a, b, j.contract.Tolerance)
}
