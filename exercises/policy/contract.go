// Package policy holds the reference policies: short pure functions, and for
// each lesson a Contract that applies one to Python values.
package policy

import "retrylab/exercises/words"

// Contract says what a lesson's function must do.
type Contract struct {
	// Answer gives the right result for as many inputs as the lesson has
	// parameters. Its error is a words.Message that says why the inputs are outside the contract.
	Answer func(inputs []any) (any, error)
	// Tolerance is the relative error allowed in a number.
	Tolerance float64
	// Chance lets a program do different things with one input, as jitter does. What it did first is judged.
	Chance bool
	// Audit, for a lesson with a driver, reads the trace of one run. It returns
	// the steps, and the first rule that they break, if any.
	Audit func(inputs []any, trace any) (steps []words.Message, broken words.Message)
	// Stage, if set, turns inputs that Answer accepts into those that the driver takes.
	Stage func(inputs []any) []any
	// Trial, with Stage, are the inputs that set the scene for calls which the program makes itself, as under Run.
	Trial []any
}

var contracts = map[string]Contract{}

// For returns a lesson's contract.
func For(lessonID string) (Contract, bool) {
	contract, ok := contracts[lessonID]
	return contract, ok
}
