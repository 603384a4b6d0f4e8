package checks

import (
	"fmt"
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises/policy"
)

// difference points at what is easy to overlook in a wrong result, or is "".
// silent means that the program returned nothing for every input.
func difference(row Row, silent bool) string {
	switch {
	case row.Value == nil && printedAnswer(row):
		return "You printed it; return it. `print` only shows a value. `return` gives it to the code that called your function."
	case row.Value == nil && silent && row.Printed != "":
		return "Your function prints, but returns nothing. `print` only shows a value. `return` gives it to the code that called your function."
	case row.Value == nil && silent:
		return "Your function returns nothing yet, which Python shows as `None`. Use `return` to give back the result."
	case row.Value == nil:
		return "For this input your function ends without returning a value, which Python shows as `None`."
	case row.Broken != "":
		return ""
	default:
		return valueDifference(row.Expected, row.Value)
	}
}

func printedAnswer(row Row) bool {
	answer, isText := row.Expected.(string)
	if !isText {
		answer = python.Repr(row.Expected)
	}
	printed := strings.TrimSpace(row.Printed)
	return printed == answer || printed == answer+".0" || strings.HasSuffix(printed, " "+answer)
}

func valueDifference(expected, actual python.Value) string {
	if object, ok := actual.(python.Object); ok && object.TooBig {
		return "That result is far too big, so only its start is shown."
	}
	switch expected := expected.(type) {
	case string:
		if actual, ok := actual.(string); ok {
			return textDifference(expected, actual)
		}
	case policy.Tuple:
		if actual, ok := actual.(policy.Tuple); ok {
			return tupleDifference(expected, actual)
		}
	}
	return typeDifference(expected, actual)
}

func textDifference(expected, actual string) string {
	letters := strings.NewReplacer(" ", "", "_", "", "-", "", ".", "", "!", "", "\n", "")
	switch {
	case strings.TrimSpace(actual) == expected && strings.HasPrefix(actual, expected):
		return "Look inside the quotes: yours has extra space at the end."
	case strings.TrimSpace(actual) == expected:
		return "Look inside the quotes: yours has extra space at the start."
	case strings.EqualFold(actual, expected):
		return "Look at the capital letters: in Python they make a different text."
	case strings.EqualFold(letters.Replace(actual), letters.Replace(expected)):
		return "Look closely at the spaces, marks and capitals: the text must match exactly."
	default:
		return ""
	}
}

func tupleDifference(expected, actual policy.Tuple) string {
	if len(actual) != len(expected) {
		return fmt.Sprintf("Your tuple has %s, but it needs %d.", Count(len(actual), "item"), len(expected))
	}
	for i := range expected {
		if !python.Equal(expected[i], actual[i], 0) {
			return strings.TrimSpace(fmt.Sprintf("Item %d differs. %s", i+1, valueDifference(expected[i], actual[i])))
		}
	}
	return ""
}

func typeDifference(expected, actual python.Value) string {
	if kind(expected) == kind(actual) {
		return ""
	}
	text := fmt.Sprintf("You returned %s (`%s`), but the result must be %s.", kind(actual), python.TypeName(actual), kind(expected))
	switch actual := actual.(type) {
	case string:
		if actual == python.Repr(expected) {
			text += " Quotes, or `str()`, turn a value into text."
		}
	case policy.Tuple:
		if len(actual) == 1 {
			text += " A comma after a value makes a tuple: remove it."
		}
	}
	return text
}

func kind(value python.Value) string {
	switch name := python.TypeName(value); name {
	case "int", "float":
		return "a number"
	case "str":
		return "text"
	case "bool":
		return "a truth value"
	case "NoneType":
		return "nothing"
	case "tuple", "list", "dict", "set", "function":
		return "a " + name
	default:
		return "another kind of value"
	}
}
