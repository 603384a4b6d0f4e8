package checks

import (
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

var (
	memoryAdvice    = words.New("advice.memory")
	recursionAdvice = words.New("advice.recursion")
)

// adviceRule matches an exception by its type, a piece of its message and a
// piece of the learner's line; an empty part matches anything.
type adviceRule struct {
	kind, message, line string
	advice              words.Message
	topic               string
}

// The first rule that matches is used.
var adviceRules = []adviceRule{
	{"IndentationError", "expected an indented block", "", words.New("advice.indentBlock"), "indentation"},
	{"IndentationError", "unexpected indent", "", words.New("advice.unexpectedIndent"), "indentation"},
	{"IndentationError", "", "", words.New("advice.unevenIndent"), "indentation"},
	{"SyntaxError", "", "else if", words.New("advice.elseIf"), ""},
	{"SyntaxError", "", "&&", words.New("advice.ampersands"), "and-or"},
	{"SyntaxError", "", "||", words.New("advice.bars"), "and-or"},
	{"SyntaxError", "", "===", words.New("advice.tripleEquals"), "is"},
	{"SyntaxError", "", "=<", words.New("advice.lessOrEqual"), ""},
	{"SyntaxError", "", "=>", words.New("advice.greaterOrEqual"), ""},
	{"SyntaxError", "", "* *", words.New("advice.spacedPower"), "power"},
	{"SyntaxError", "", "Return ", words.New("advice.capitals", "fix", "return"), "return"},
	{"SyntaxError", "", "If ", words.New("advice.capitals", "fix", "if"), ""},
	{"SyntaxError", "", "Def ", words.New("advice.capitals", "fix", "def"), ""},
	{"SyntaxError", "expected ':'", "else ", words.New("advice.elseCondition"), "indentation"},
	{"SyntaxError", "expected ':'", "", words.New("advice.colon"), "indentation"},
	{"SyntaxError", "'=='", "", words.New("advice.singleEquals"), "is"},
	{"SyntaxError", "'return' outside", "", words.New("advice.returnOutside"), "return"},
	{"SyntaxError", "unterminated", "", words.New("advice.unterminated"), ""},
	{"SyntaxError", "never closed", "", words.New("advice.neverClosed"), ""},
	{"SyntaxError", "unmatched", "", words.New("advice.unmatched"), ""},
	{"SyntaxError", "does not match", "", words.New("advice.mismatched"), ""},
	{"SyntaxError", "Missing parentheses", "", words.New("advice.printBrackets"), ""},
	{"SyntaxError", "invalid character", "²", words.New("advice.superscript"), "power"},
	{"SyntaxError", "invalid character", "", words.New("advice.invalidCharacter"), ""},
	{"SyntaxError", "", "", words.New("advice.syntax"), ""},
	{"NameError", "name 'true'", "", words.New("advice.capitals", "fix", "True"), "is"},
	{"NameError", "name 'false'", "", words.New("advice.capitals", "fix", "False"), "is"},
	{"NameError", "name 'none'", "", words.New("advice.capitals", "fix", "None"), "is"},
	{"NameError", "name 'null'", "", words.New("advice.null"), "is"},
	{"NameError", "Did you mean: 'min'", "", words.New("advice.min"), "min"},
	{"NameError", "forget to import", "", words.New("advice.import"), ""},
	{"NameError", "", "", words.New("advice.name"), ""},
	{"UnboundLocalError", "", "", words.New("advice.unbound"), ""},
	{"TypeError", "for ^", "", words.New("advice.caret"), "power"},
	{"TypeError", "for |", "", words.New("advice.bar"), "and-or"},
	{"TypeError", "for &", "", words.New("advice.ampersand"), "and-or"},
	{"TypeError", "not iterable", "min(", words.New("advice.minValues"), "min"},
	{"TypeError", "'in <string>'", "", words.New("advice.inText"), "in"},
	{"TypeError", "argument of type", " in ", words.New("advice.inGroup"), "in"},
	{"TypeError", "NoneType", "", words.New("advice.none"), "return"},
	{"TypeError", "not callable", "", words.New("advice.notCallable"), ""},
	{"TypeError", "positional argument", "", words.New("advice.argumentCount"), ""},
	{"TypeError", "", "", words.New("advice.mixedTypes"), ""},
	{"AttributeError", "NoneType", "", words.New("advice.noneAttribute"), "is"},
	{"AttributeError", "", "", words.New("advice.attribute"), ""},
	{"KeyError", "", "", words.New("advice.key"), "in"},
	{"IndexError", "", "", words.New("advice.index"), ""},
	{"ValueError", "", "", words.New("advice.value"), ""},
	{"ZeroDivisionError", "", "", words.New("advice.zero"), ""},
	{"OverflowError", "index-sized", "", words.New("advice.hugeSequence"), ""},
	{"RuntimeError", "new thread", "", words.New("advice.threads"), ""},
	{"OSError", "", "", words.New("advice.noNetwork"), ""},
	{"OverflowError", "", "", words.New("advice.floatOverflow"), "power"},
	{"RecursionError", "", "", recursionAdvice, ""},
	{"MemoryError", "", "", memoryAdvice, ""},
	{"ModuleNotFoundError", "", "", words.New("advice.module"), ""},
	{"AssertionError", "", "", words.New("advice.assert"), ""},
}

func adviceFor(raised *python.Error, line string) (advice words.Message, topic string) {
	for _, rule := range adviceRules {
		if rule.kind == raised.Type && strings.Contains(raised.Message, rule.message) && strings.Contains(line, rule.line) {
			return rule.advice, rule.topic
		}
	}
	return words.Message{}, ""
}
