// Package pyvalue has the Python values that Go has no type for.
//
// A Python value is nil, bool, int64 (*big.Int beyond that), float64, string,
// Tuple, []any for a list, Dict, or, for anything else, a type unknown to this package.
package pyvalue

// Tuple is a Python tuple.
type Tuple []any

// Dict is a Python dict whose keys are all strings.
type Dict map[string]any

// Items reads a list or a tuple; anything else has none.
func Items(value any) []any {
	if tuple, ok := value.(Tuple); ok {
		return tuple
	}
	list, _ := value.([]any)
	return list
}
