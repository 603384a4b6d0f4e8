package checks

import (
	"slices"
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

var (
	memoryAdvice    = words.New("advice.memory")
	recursionAdvice = words.New("advice.recursion")
)

// failure is an exception and the learner's line that it points at.
type failure struct {
	*python.Error
	python.Line
	above []python.Line
}

// adviceRule is advice that is true whenever its test holds.
type adviceRule struct {
	holds  func(failure) bool
	advice words.Message
	topic  string
}

func raised(kinds ...string) func(failure) bool {
	return func(f failure) bool { return slices.Contains(kinds, f.Type) }
}

// says tests Python's message.
func says(pieces ...string) func(failure) bool {
	return func(f failure) bool {
		return slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(f.Message, piece) })
	}
}

// has tests for one of several runs of tokens, each written with spaces between.
func has(runs ...string) func(failure) bool {
	return func(f failure) bool {
		return slices.ContainsFunc(runs, func(run string) bool { return f.Has(strings.Fields(run)...) })
	}
}

func all(tests ...func(failure) bool) func(failure) bool {
	return func(f failure) bool {
		return !slices.ContainsFunc(tests, func(test func(failure) bool) bool { return !test(f) })
	}
}

func not(test func(failure) bool) func(failure) bool {
	return func(f failure) bool { return !test(f) }
}

// adviceFor uses the first rule that holds. No rule sees a comment, or the inside of a string.
func adviceFor(raised *python.Error, lines []python.Line) (advice words.Message, topic string) {
	f := failure{Error: raised}
	if number := raised.Frames.Line(); number >= 1 && number <= len(lines) {
		f.Line, f.above = lines[number-1], lines[:number-1]
	}
	if fix := miscapitalised(f); fix != "" {
		return words.New("advice.capitals", "fix", fix), topicOf[fix]
	}
	if name := unknownName(f); homeOf[name] != "" {
		return words.New("advice.importName", "fix", "from "+homeOf[name]+" import "+name), "import"
	}
	rules := runningAdvice
	if raised.Syntax {
		rules = syntaxAdvice
	}
	for _, rule := range rules {
		if rule.holds(f) {
			return rule.advice, rule.topic
		}
	}
	return words.Message{}, ""
}

var (
	keywords = strings.Fields("def return if elif else and or not in is for while import from try except pass break")
	builtIns = strings.Fields("True False None print min max range int float str len pow round")
	topicOf  = map[string]string{
		"def": "return", "return": "return", "and": "and-or", "or": "and-or", "not": "and-or", "in": "in", "is": "is",
		"for": "for", "True": "is", "False": "is", "None": "is", "min": "min",
	}
	// homeOf has the module of each name that the lessons use, and that nobody would give a variable.
	homeOf = map[string]string{
		"HTTPError": "urllib.error", "URLError": "urllib.error", "HTTPException": "http.client",
		"Request": "urllib.request", "urlopen": "urllib.request", "sleep": "time", "timegm": "calendar",
		"parsedate": "email.utils", "parsedate_to_datetime": "email.utils", "timedelta": "datetime",
		"timezone": "datetime", "ZoneInfo": "zoneinfo", "uuid4": "uuid", "uniform": "random", "randint": "random",
	}
)

// unknownName is the name that a NameError is about, or "".
func unknownName(f failure) string {
	rest, named := strings.CutPrefix(f.Message, "name '")
	if !named || f.Type != "NameError" {
		return ""
	}
	name, _, _ := strings.Cut(rest, "'")
	return name
}

// miscapitalised is the word that Python could not read because of its capitals, as it should be written.
func miscapitalised(f failure) string {
	suspects, known := f.Tokens, keywords
	if name := unknownName(f); name != "" {
		suspects, known = []string{name}, slices.Concat(keywords, builtIns)
	} else if !f.Syntax || f.Type != "SyntaxError" || isJupyters(f) || foreignComment(f) {
		return ""
	}
	for _, suspect := range suspects {
		if f.Syntax && slices.ContainsFunc(f.above, func(line python.Line) bool { return line.Has(suspect, "=") }) {
			continue // It is the learner's own variable.
		}
		for _, word := range known {
			if suspect != word && strings.EqualFold(suspect, word) {
				return word
			}
		}
	}
	return ""
}
