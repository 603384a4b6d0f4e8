package checks

import (
	"slices"
	"strings"
	"unicode"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// syntaxAdvice is for code that does not compile.
var syntaxAdvice = []adviceRule{
	{isJupyters, words.New("advice.jupyter"), ""},
	{says("expected an indented block"), words.New("advice.indentBlock"), "indentation"},
	{says("unexpected indent"), words.New("advice.unexpectedIndent"), "indentation"},
	{raised("IndentationError"), words.New("advice.unevenIndent"), "indentation"},
	{says("unterminated"), words.New("advice.unterminated"), ""},
	{has("else if", "elseif", "elsif"), words.New("advice.elseIf"), ""},
	{has("&&"), words.New("advice.ampersands"), "and-or"},
	{has("||"), words.New("advice.bars"), "and-or"},
	{has("==="), words.New("advice.tripleEquals"), "is"},
	{has("=<", "< ="), words.New("advice.lessOrEqual"), ""},
	{has("=>", "> ="), words.New("advice.greaterOrEqual"), ""},
	{has("<>", "=!", "!==", "! ="), words.New("advice.notEqual"), "is"},
	{has("if !", "elif !", "and !", "or !"), words.New("advice.bang"), "and-or"},
	{has("* *"), words.New("advice.spacedPower"), "power"},
	{has("²", "³", "ⁿ"), words.New("advice.superscript"), "power"},
	{foreignComment, words.New("advice.comment"), ""},
	{has("pip install"), words.New("advice.module"), "import"},
	{says("invalid character", "invalid non-printable"), words.New("advice.invalidCharacter"), ""},
	{says("never closed"), words.New("advice.neverClosed"), ""},
	{says("unmatched"), words.New("advice.unmatched"), ""},
	{says("does not match"), words.New("advice.mismatched"), ""},
	{says("Missing parentheses in call to 'print'"), words.New("advice.printBrackets"), ""},
	{says("invalid decimal literal"), words.New("advice.gluedNumber"), ""},
	{says("'return' outside"), words.New("advice.returnOutside"), "return"},
	{elseWithCondition, words.New("advice.elseCondition"), "indentation"},
	{strayElse, words.New("advice.strayElse"), "indentation"},
	{storesInCondition, words.New("advice.singleEquals"), "is"},
	{lacksColon, words.New("advice.colon"), "indentation"},
	{raised("SyntaxError"), words.New("advice.syntax"), ""},
}

func isJupyters(f failure) bool {
	return f.Starts("%", "%%", "!", "!!") && !continues(f.above)
}

func lacksColon(f failure) bool {
	if !f.Starts("def", "if", "elif", "else", "for", "while") || f.Opens() {
		return false
	}
	whole := !continues(f.above) && !continues([]python.Line{f.Line}) && !f.Has(`\`)
	return says("expected ':'")(f) || whole && !f.Has(":")
}

func foreignComment(f failure) bool {
	return f.Starts("//", "/*")
}

// continues reports whether these lines leave a bracket open.
func continues(lines []python.Line) bool {
	depth := 0
	for _, line := range lines {
		for _, token := range line.Tokens {
			depth += bracket(token)
		}
	}
	return depth > 0
}

func bracket(token string) int {
	switch token {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	default:
		return 0
	}
}

func elseWithCondition(f failure) bool {
	return f.Starts("else") && f.Opens() && f.Tokens[1] != ":" && !continues(f.above)
}

// strayElse looks up the page for the statement that an else or an elif goes on from.
func strayElse(f failure) bool {
	if !f.Starts("else", "elif") || continues(f.above) {
		return false
	}
	depth := 0
	for _, line := range slices.Backward(f.above) {
		for _, token := range line.Tokens {
			depth += bracket(token)
		}
		if len(line.Tokens) > 0 && depth == 0 && len(line.Indentation) <= len(f.Indentation) {
			return line.Indentation != f.Indentation || !line.Starts("if", "elif", "for", "while", "except")
		}
	}
	return true
}

// storesInCondition looks for a lone = where a comparison belongs. One in a call's brackets names an argument.
func storesInCondition(f failure) bool {
	comparing := f.Starts("if", "elif", "while", "return")
	var calls []bool // for each open bracket
	for i, token := range f.Tokens {
		switch {
		case bracket(token) > 0:
			calls = append(calls, i > 0 && isName(f.Tokens[i-1]))
		case bracket(token) < 0 && len(calls) > 0:
			calls = calls[:len(calls)-1]
		case token == ":" && len(calls) == 0:
			comparing = false
		case token == "and" || token == "or" || token == "if":
			comparing = true
		case token == "=" && comparing && !slices.Contains(calls, true) && !f.Has("return", "="):
			return true
		}
	}
	return false
}

func isName(token string) bool {
	return strings.IndexFunc(token, unicode.IsLetter) >= 0 && !slices.Contains(keywords, token)
}
