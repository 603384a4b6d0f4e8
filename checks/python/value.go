package python

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"retrylab/exercises/pyvalue"
)

// Value is a Python value: one of the types that package pyvalue lists, or Object.
type Value = any

// Object is a value that Go only describes.
type Object struct {
	Type   string
	Repr   string
	TooBig bool
}

// TypeName is Python's name for a value's type.
func TypeName(value Value) string {
	switch value := value.(type) {
	case bool:
		return "bool"
	case int64, *big.Int:
		return "int"
	case float64:
		return "float"
	case string:
		return "str"
	case pyvalue.Tuple:
		return "tuple"
	case []Value:
		return "list"
	case pyvalue.Dict:
		return "dict"
	case Object:
		return value.Type
	default:
		return "NoneType"
	}
}

// Repr writes a value as a Python literal, with text in double quotes as the lessons have it.
func Repr(value Value) string {
	switch value := value.(type) {
	case bool:
		if value {
			return "True"
		}
		return "False"
	case int64:
		return strconv.FormatInt(value, 10)
	case *big.Int:
		return value.String()
	case float64:
		return floatRepr(value)
	case string:
		return strconv.Quote(value)
	case pyvalue.Tuple:
		if len(value) == 1 {
			return "(" + Repr(value[0]) + ",)"
		}
		return "(" + Reprs(value) + ")"
	case []Value:
		return "[" + Reprs(value) + "]"
	case pyvalue.Dict:
		var items []string
		for _, key := range slices.Sorted(maps.Keys(value)) {
			items = append(items, Repr(key)+": "+Repr(value[key]))
		}
		return "{" + strings.Join(items, ", ") + "}"
	case Object:
		return value.Repr
	default:
		return "None"
	}
}

// Reprs writes values as they stand in a call.
func Reprs(values []Value) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = Repr(value)
	}
	return strings.Join(texts, ", ")
}

func floatRepr(value float64) string {
	if size := math.Abs(value); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(value, 'e', -1, 64)
	}
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// Number gives the size of an int or a float. A bool is not a number here.
func Number(value Value) (float64, bool) {
	switch value := value.(type) {
	case int64:
		return float64(value), true
	case float64:
		return value, true
	case *big.Int:
		size, _ := strconv.ParseFloat(value.String(), 64) // Out of range is infinity.
		return size, true
	default:
		return 0, false
	}
}

// Equal is stricter than Python's ==: numbers compare by value, within a
// relative tolerance, but True is not 1.
func Equal(a, b Value, tolerance float64) bool {
	same := func(a, b Value) bool { return Equal(a, b, tolerance) }
	switch a := a.(type) {
	case int64, *big.Int, float64:
		return equalNumbers(a, b, tolerance)
	case pyvalue.Tuple:
		b, ok := b.(pyvalue.Tuple)
		return ok && slices.EqualFunc(a, b, same)
	case []Value:
		b, ok := b.([]Value)
		return ok && slices.EqualFunc(a, b, same)
	case pyvalue.Dict:
		b, ok := b.(pyvalue.Dict)
		return ok && maps.EqualFunc(a, b, same)
	default:
		return a == b
	}
}

// Alike is Equal for two results of a program. It overlooks what may differ between equal
// objects: the address in a description, and whether there was room to send all of a value.
func Alike(a, b Value, tolerance float64) bool {
	_, describedA := a.(Object)
	_, describedB := b.(Object)
	if TypeName(a) == TypeName(b) && (describedA || describedB) {
		return true
	}
	alike := func(a, b Value) bool { return Alike(a, b, tolerance) }
	switch a := a.(type) {
	case pyvalue.Tuple, []Value:
		return TypeName(a) == TypeName(b) && slices.EqualFunc(pyvalue.Items(a), pyvalue.Items(b), alike)
	case pyvalue.Dict:
		b, ok := b.(pyvalue.Dict)
		return ok && maps.EqualFunc(a, b, alike)
	default:
		return Equal(a, b, tolerance)
	}
}

func equalNumbers(a, b Value, tolerance float64) bool {
	x, _ := Number(a)
	y, ok := Number(b)
	switch {
	case !ok:
		return false
	case tolerance > 0 && !math.IsInf(x-y, 0) && x != y:
		return math.Abs(x-y) <= tolerance*max(math.Abs(x), math.Abs(y))
	case x == y && math.Abs(x) >= 1<<53: // Floats cannot tell such integers apart.
		return digits(a) == digits(b)
	default:
		return x == y
	}
}

func digits(number Value) string {
	if number, ok := number.(float64); ok {
		return strconv.FormatFloat(number, 'f', 0, 64)
	}
	return Repr(number)
}
