package checks

import (
	"slices"
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises/pyvalue"
	"retrylab/exercises/words"
)

// difference points at what is easy to overlook in a wrong result, one of rows, if anything.
func difference(row Row, rows []Row) words.Message {
	fixed := constant(rows)
	switch {
	case printedAnswer(row) && (row.Value == nil || fixed || printsEveryAnswer(rows)):
		return words.New("difference.printed")
	case silent(rows) && row.Printed != "":
		return words.New("difference.printsOnly")
	case silent(rows):
		return words.New("difference.returnsNothing")
	case row.Value == nil:
		return words.New("difference.endsWithoutValue")
	case !row.Broken.Empty():
		return words.Message{}
	case fixed:
		return Sentences(
			words.New("difference.constant", "value", python.Repr(row.Value)),
			valueDifference(row.Expected, row.Value))
	default:
		return valueDifference(row.Expected, row.Value)
	}
}

// silent reports whether the program returned nothing for every input.
func silent(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(row Row) bool { return row.Returned() && row.Value != nil })
}

func constant(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(row Row) bool {
		return !row.Returned() || !python.Equal(row.Value, rows[0].Value, 0)
	})
}

func printsEveryAnswer(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(row Row) bool { return row.Printed != "" && !printedAnswer(row) })
}

// identityTest warns of `is` with a string, which may work when the learner tries it and fail in a check.
func identityTest(code string) words.Message {
	for i, line := range python.Lines(code) {
		if line.Has("is", python.Text) || line.Has("is", "not", python.Text) || line.Has(python.Text, "is") {
			return words.New("difference.isText", "line", i+1)
		}
	}
	return words.Message{}
}

func printedAnswer(row Row) bool {
	answer, isText := row.Expected.(string)
	if !isText {
		answer = python.Repr(row.Expected)
	}
	printed := strings.TrimSpace(row.Printed)
	return slices.ContainsFunc([]string{answer, answer + ".0"}, func(answer string) bool {
		return printed == answer || strings.HasSuffix(printed, " "+answer)
	})
}

func valueDifference(expected, actual python.Value) words.Message {
	if object, ok := actual.(python.Object); ok && object.TooBig {
		return words.New("difference.tooBig")
	}
	switch expected := expected.(type) {
	case string:
		if actual, ok := actual.(string); ok {
			return textDifference(expected, actual)
		}
	case pyvalue.Tuple:
		if actual, ok := actual.(pyvalue.Tuple); ok {
			return tupleDifference(expected, actual)
		}
	}
	return typeDifference(expected, actual)
}

func textDifference(expected, actual string) words.Message {
	letters := strings.NewReplacer(" ", "", "_", "", "-", "", ".", "", "!", "", "\n", "")
	switch {
	case strings.TrimSpace(actual) == expected && strings.HasPrefix(actual, expected):
		return words.New("difference.spaceAtEnd")
	case strings.TrimSpace(actual) == expected:
		return words.New("difference.spaceAtStart")
	case strings.EqualFold(actual, expected):
		return words.New("difference.capitals")
	case strings.EqualFold(letters.Replace(actual), letters.Replace(expected)):
		return words.New("difference.marks")
	default:
		return words.Message{}
	}
}

func tupleDifference(expected, actual pyvalue.Tuple) words.Message {
	if len(actual) != len(expected) {
		return words.New("difference.tupleLength", "count", len(actual), "needed", len(expected))
	}
	for i := range expected {
		if !python.Equal(expected[i], actual[i], 0) {
			place := words.New("difference.item", "place", i+1)
			return Sentences(place, valueDifference(expected[i], actual[i]))
		}
	}
	return words.Message{}
}

func typeDifference(expected, actual python.Value) words.Message {
	if kind(expected).Equal(kind(actual)) {
		return words.Message{}
	}
	var cause words.Message
	switch actual := actual.(type) {
	case string:
		if actual == python.Repr(expected) {
			cause = words.New("difference.quoted")
		}
	case pyvalue.Tuple:
		if len(actual) == 1 {
			cause = words.New("difference.comma")
		}
	}
	return Sentences(words.New("difference.kind",
		"actual", kind(actual), "type", python.TypeName(actual), "expected", kind(expected)), cause)
}

func kind(value python.Value) words.Message {
	switch python.TypeName(value) {
	case "int", "float":
		return words.New("difference.aNumber")
	case "str":
		return words.New("difference.text")
	case "bool":
		return words.New("difference.aBool")
	case "NoneType":
		return words.New("difference.nothing")
	case "tuple":
		return words.New("difference.aTuple")
	case "list":
		return words.New("difference.aList")
	case "dict":
		return words.New("difference.aDict")
	case "set":
		return words.New("difference.aSet")
	case "function":
		return words.New("difference.aFunction")
	default:
		return words.New("difference.anotherKind")
	}
}
