package policy

import (
	"slices"

	"retrylab/exercises/words"
)

// What looking up a timed-out call can find, besides Unknown.
const (
	Applied = "applied"
	Absent  = "absent"
)

// Idempotent reports whether HTTP promises that repeating a method has the
// same effect as calling it once. Method names are case-sensitive.
func Idempotent(method string) bool {
	return slices.Contains([]string{"GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE"}, method)
}

// Reconcile decides what follows a timeout: it repeats the call only when that
// cannot do the work twice.
func Reconcile(method string, hasKey bool, lookup string) string {
	switch {
	case lookup == Applied:
		return Done
	case lookup == Absent || Idempotent(method) || hasKey:
		return Retry
	default:
		return Review
	}
}

func init() {
	contracts["reconcile"] = Contract{Answer: func(inputs []any) (any, error) {
		lookup := textInput(inputs[2])
		if lookup != Applied && lookup != Absent && lookup != Unknown {
			return nil, words.New("contract.lookup")
		}
		return Reconcile(textInput(inputs[0]), inputs[1] == true, lookup), nil
	}}
}
