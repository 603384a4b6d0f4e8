// Package policy holds the reference policies: short pure functions, and for
// each lesson a Contract that applies one to Python values.
//
// A Python value is nil, bool, int64 (*big.Int beyond that), float64, string,
// Tuple, []any, Dict, or, for anything else, some type unknown to this package.
package policy

// Tuple is a Python tuple; a list is []any.
type Tuple []any

// Dict is a Python dict whose keys are all strings.
type Dict map[string]any

// Contract says what a lesson's function must do.
type Contract struct {
	// Answer gives the right result for as many inputs as the lesson has
	// parameters. Its error tells a student, in a sentence that marks code with
	// backticks, why the inputs are outside the contract.
	Answer func(inputs []any) (any, error)
	// Tolerance is the relative error allowed in a number.
	Tolerance float64
	// Audit, for a lesson with a driver, reads the trace of one run. It returns
	// the steps in words, and the first rule that they break, or "".
	Audit func(inputs []any, trace any) (steps []string, broken string)
}

var contracts = map[string]Contract{}

// For returns a lesson's contract.
func For(lessonID string) (Contract, bool) {
	contract, ok := contracts[lessonID]
	return contract, ok
}
