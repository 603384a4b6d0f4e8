package python

import (
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"retrylab/exercises/pyvalue"
)

// Values cross as JSON (see web/python/harness/values.py). They are written by
// hand because encoding/json would turn the float 1.0 into the integer 1.

func appendArray[T any](out []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendItem(out, item)
	}
	return append(out, ']')
}

func appendValues(out []byte, values []Value) []byte {
	return appendArray(out, values, appendValue)
}

func appendValue(out []byte, value Value) []byte {
	switch value := value.(type) {
	case bool:
		return strconv.AppendBool(out, value)
	case int64, *big.Int, float64:
		return append(out, Repr(value)...)
	case string:
		text, _ := json.Marshal(value) // A string cannot fail.
		return append(out, text...)
	case []Value:
		return appendValues(out, value)
	case pyvalue.Tuple:
		return append(appendValues(append(out, `{"tuple":`...), value), '}')
	case pyvalue.Dict:
		keys := slices.Sorted(maps.Keys(value))
		out = appendArray(append(out, `{"dict":`...), keys, func(out []byte, key string) []byte {
			return appendValues(out, []Value{key, value[key]})
		})
		return append(out, '}')
	default:
		return append(out, "null"...)
	}
}

// fromJSON converts what a decoder with UseNumber produced. Any shape is safe.
func fromJSON(data any) Value {
	switch data := data.(type) {
	case json.Number:
		return number(string(data))
	case []any:
		for i := range data {
			data[i] = fromJSON(data[i])
		}
		return data
	case map[string]any:
		return fromTagged(data)
	default:
		return data
	}
}

func fromTagged(tagged map[string]any) Value {
	if items, ok := fromJSON(tagged["tuple"]).([]Value); ok {
		return pyvalue.Tuple(items)
	}
	if pairs, ok := tagged["dict"].([]any); ok {
		dict := pyvalue.Dict{}
		for _, pair := range pairs {
			if pair, ok := pair.([]any); ok && len(pair) == 2 {
				key, _ := pair[0].(string)
				dict[key] = fromJSON(pair[1])
			}
		}
		return dict
	}
	var object Object
	object.Type, _ = tagged["type"].(string)
	object.Repr, _ = tagged["repr"].(string)
	object.TooBig, _ = tagged["tooBig"].(bool)
	return object
}

// maxDigits is above what the harness sends, and keeps parsing quick.
const maxDigits = 1300

func number(text string) Value {
	if strings.ContainsAny(text, ".eE") {
		if value, _ := strconv.ParseFloat(text, 64); !math.IsInf(value, 0) {
			return value
		}
	} else if value, err := strconv.ParseInt(text, 10, 64); err == nil {
		return value
	} else if len(text) <= maxDigits {
		value, _ := new(big.Int).SetString(text, 10)
		return value
	}
	return Object{Type: "int", Repr: "<a very large number>", TooBig: true}
}
