package checks

import (
	"strings"

	"retrylab/checks/python"
)

const (
	memoryAdvice    = "Something, such as a list or a text, keeps growing. The lab gives a program 256 MB."
	recursionAdvice = "A function keeps calling itself. Python allows about 1,000 calls inside each other, so it needs to stop sooner, or to use a loop."
)

// adviceRule matches an exception by its type, a piece of its message and a
// piece of the learner's line; an empty part matches anything.
type adviceRule struct {
	kind, message, line string
	advice, topic       string
}

// The first rule that matches is used.
var adviceRules = []adviceRule{
	{"IndentationError", "expected an indented block", "", "After a line that ends in `:`, the next line must start four spaces further right.", "indentation"},
	{"IndentationError", "unexpected indent", "", "This line starts too far right. Line it up with the line above.", "indentation"},
	{"IndentationError", "", "", "This line does not line up with any line above it. Indent in steps of four spaces.", "indentation"},
	{"SyntaxError", "", "else if", "Python writes `else if` as one word: `elif`.", ""},
	{"SyntaxError", "", "&&", "Python writes `&&` as `and`.", "and-or"},
	{"SyntaxError", "", "||", "Python writes `||` as `or`.", "and-or"},
	{"SyntaxError", "", "===", "Python compares with `==`, or with `is` for `True`, `False` and `None`.", "is"},
	{"SyntaxError", "", "=<", "Write `<=`, with the `=` second.", ""},
	{"SyntaxError", "", "=>", "Write `>=`, with the `=` second.", ""},
	{"SyntaxError", "", "* *", "The power sign is `**`, with no space inside.", "power"},
	{"SyntaxError", "", "Return ", "Capital letters matter in Python. Write `return`.", "return"},
	{"SyntaxError", "", "If ", "Capital letters matter in Python. Write `if`.", ""},
	{"SyntaxError", "", "Def ", "Capital letters matter in Python. Write `def`.", ""},
	{"SyntaxError", "expected ':'", "else ", "`else` takes no condition. Write `else:` alone, or use `elif` with a condition.", "indentation"},
	{"SyntaxError", "expected ':'", "", "A line that starts with `def`, `if`, `elif`, `else`, `for` or `while` must end with `:`.", "indentation"},
	{"SyntaxError", "'=='", "", "One `=` stores a value. To compare two values, write `==`.", "is"},
	{"SyntaxError", "'return' outside", "", "`return` belongs inside the function. Indent this line under `def`.", "return"},
	{"SyntaxError", "unterminated", "", "A text starts with a quote and has no matching quote at its end.", ""},
	{"SyntaxError", "never closed", "", "A bracket is opened here and never closed.", ""},
	{"SyntaxError", "unmatched", "", "This line closes a bracket that was never opened.", ""},
	{"SyntaxError", "does not match", "", "A bracket is closed with a different kind of bracket.", ""},
	{"SyntaxError", "Missing parentheses", "", "`print` needs brackets: `print(value)`.", ""},
	{"SyntaxError", "invalid character", "²", "Python writes a power with `**`.", "power"},
	{"SyntaxError", "invalid character", "", "This character is not part of Python. Delete it and type it again.", ""},
	{"SyntaxError", "", "", "Look on this line, and the one above, for a missing `:`, comma, bracket or quote.", ""},
	{"NameError", "name 'true'", "", "Capital letters matter in Python. Write `True`.", "is"},
	{"NameError", "name 'false'", "", "Capital letters matter in Python. Write `False`.", "is"},
	{"NameError", "name 'none'", "", "Capital letters matter in Python. Write `None`.", "is"},
	{"NameError", "name 'null'", "", "Python's word for no value is `None`.", "is"},
	{"NameError", "Did you mean: 'min'", "", "Check the spelling: the function is `min`, in small letters.", "min"},
	{"NameError", "forget to import", "", "Import the module at the top of your code before you use it.", ""},
	{"NameError", "", "", "Python does not know this name. Check its spelling and capitals. If you meant text, put it in quotes.", ""},
	{"UnboundLocalError", "", "", "For this input, the variable is used before any line has given it a value.", ""},
	{"TypeError", "for ^", "", "In Python `^` is not a power. Write `**`.", "power"},
	{"TypeError", "for |", "", "To join conditions, write `or`, not `|`.", "and-or"},
	{"TypeError", "for &", "", "To join conditions, write `and`, not `&`.", "and-or"},
	{"TypeError", "not iterable", "min(", "`min` needs two values to choose from, with a comma between them.", "min"},
	{"TypeError", "'in <string>'", "", "After `in`, one text is searched for letters. To ask for one of several values, list them in brackets with commas.", "in"},
	{"TypeError", "argument of type", " in ", "The value after `in` must be a group of values, such as a tuple or a list.", "in"},
	{"TypeError", "NoneType", "", "A value here is `None`, which means no value. It may be the input, or the result of a function with no `return`.", "return"},
	{"TypeError", "not callable", "", "Brackets after a value try to call it as a function. Is an operator such as `*` missing, or does a variable hide a function's name?", ""},
	{"TypeError", "positional argument", "", "A function is called with the wrong number of values.", ""},
	{"TypeError", "", "", "This line mixes kinds of value that do not go together, such as text and a number.", ""},
	{"AttributeError", "NoneType", "", "The value before the dot is `None`, which has no methods. Test for it first, or compare with `==`.", "is"},
	{"AttributeError", "", "", "The value before the dot has nothing with this name. Check the spelling, and what kind of value it is.", ""},
	{"KeyError", "", "", "The dictionary has no entry for this key. `table.get(key, default)` gives a default instead.", "in"},
	{"IndexError", "", "", "The list is shorter than this position. Positions start at 0.", ""},
	{"ValueError", "", "", "A function got a value that it cannot use. Test the value first, or catch the error with `try`.", ""},
	{"ZeroDivisionError", "", "", "This line divides by zero.", ""},
	{"OverflowError", "index-sized", "", "This would make a text or a list far too big for memory.", ""},
	{"RuntimeError", "new thread", "", "The lab's Python has no threads.", ""},
	{"OSError", "", "", "The lab's Python has no network, other programs or event loop.", ""},
	{"OverflowError", "", "", "The number is too big for a float. Whole numbers have no such limit.", "power"},
	{"RecursionError", "", "", recursionAdvice, ""},
	{"MemoryError", "", "", memoryAdvice, ""},
	{"ModuleNotFoundError", "", "", "The lab has Python's standard library only, and no network. Check the module's name.", ""},
	{"AssertionError", "", "", "An `assert` in your own code found its condition false.", ""},
}

func adviceFor(raised *python.Error, line string) (advice, topic string) {
	for _, rule := range adviceRules {
		if rule.kind == raised.Type && strings.Contains(raised.Message, rule.message) && strings.Contains(line, rule.line) {
			return rule.advice, rule.topic
		}
	}
	return "", ""
}
