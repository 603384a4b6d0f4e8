package notebookfile

import (
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/pyvalue"
)

const casesStart = "cases = ["

// maxCasesCell has room for every case that can run, and keeps reading the cell quick.
const maxCasesCell = checks.MaxOwnCases * python.MaxLiteralLength

func casesEnd(lesson *exercises.Lesson) string {
	if lesson.Exercise.Driver != "" {
		return "]" // Only the lab has the scripted service that these cases need.
	}
	return "]\nshow_cases(solve, cases)"
}

// casesCell writes a lesson's cases as Python, under a note. An unfinished case is a comment.
func casesCell(note string, lesson *exercises.Lesson, cases []work.Case) string {
	var lines strings.Builder
	for _, c := range cases {
		if literal, ok := caseLiteral(c); ok {
			lines.WriteString(strings.TrimRight("    "+literal+",  "+oneComment(c.Comment), " ") + "\n")
		} else {
			lines.WriteString("    # " + work.Encode(c.Literals()) + "\n")
		}
	}
	return note + "\n" + casesStart + "\n" + lines.String() + casesEnd(lesson)
}

// oneComment keeps a comment from a file from becoming code.
func oneComment(comment string) string {
	if comment = strings.Join(strings.Fields(comment), " "); comment != "" && comment[0] != '#' {
		return "# " + comment
	}
	return comment
}

func caseLiteral(c work.Case) (string, bool) {
	values, err := python.ParseAll(c.Literals())
	if err != nil {
		return "", false
	}
	last := len(values) - 1
	return python.Repr(pyvalue.Tuple{c.Kind, pyvalue.Tuple(values[:last]), values[last]}), true
}

// editedCases is what an edited casesCell holds.
type editedCases struct {
	cases    []work.Case // a new one has no ID
	comments []string    // those that belong to no case
}

// readCases reads back an edited casesCell. Cases that were not changed, and
// unfinished ones, stay as they were typed. It reports false if the cell now
// holds anything but cases and comments, or is too long.
func readCases(lesson *exercises.Lesson, source string, saved []work.Case) (editedCases, bool) {
	if len(source) > maxCasesCell {
		return editedCases{}, false
	}
	var code, comments []string
	for line := range strings.Lines(source) {
		text, comment := cutComment(line)
		code, comments = append(code, text), append(comments, comment)
	}
	whole := strings.Join(code, "\n")
	start, end := strings.Index(whole, casesStart), strings.LastIndex(whole, "]")
	if start < 0 || end < start || strings.TrimSpace(whole[:start]) != "" ||
		!slices.Equal(strings.Fields(whole[end:]), strings.Fields(casesEnd(lesson))) {
		return editedCases{}, false
	}
	items := strings.Split(whole[:start]+whole[start+len(casesStart):end], "\n")
	edited, literal, comment := editedCases{cases: []work.Case{}}, "", ""
	for i, item := range items {
		// A formatter may have spread one case over several lines.
		if literal += item; literal == "" {
			continue
		}
		comment, comments[i] = strings.TrimSpace(comment+" "+comments[i]), ""
		value, err := python.Parse(strings.TrimSuffix(literal, ","))
		if len(literal) > python.MaxLiteralLength {
			return editedCases{}, false
		} else if err != nil {
			continue
		}
		found, ok := caseFrom(value, len(lesson.Exercise.Parameters))
		if !ok {
			return editedCases{}, false
		}
		found.Comment = comment
		edited.cases, literal, comment = append(edited.cases, found), "", ""
	}
	edited.comments = comments
	edited.keepTyped(saved)
	return edited, literal == "" && len(edited.cases) <= checks.MaxOwnCases
}

// keepTyped gives back the saved cases that are still there, as they were typed, and the unfinished ones.
func (e *editedCases) keepTyped(saved []work.Case) {
	literals := make([]string, len(e.cases))
	for i, c := range e.cases {
		literals[i], _ = caseLiteral(c)
	}
	for _, c := range saved {
		if literal, finished := caseLiteral(c); !finished {
			e.cases = append(e.cases, c)
			e.comments = slices.DeleteFunc(e.comments, func(comment string) bool {
				return strings.HasSuffix(comment, work.Encode(c.Literals()))
			})
		} else if i := slices.Index(literals, literal); i >= 0 {
			c.Comment = e.cases[i].Comment
			e.cases[i], literals[i] = c, ""
		}
	}
	e.comments = slices.DeleteFunc(e.comments, func(comment string) bool { return comment == "" })
}

// cutComment splits a line of Python at a "#" that is not in a string.
func cutComment(line string) (code, comment string) {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote != 0 && c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '#':
			return strings.TrimSpace(line[:i]), strings.TrimSpace(line[i:])
		}
	}
	return strings.TrimSpace(line), ""
}

func caseFrom(value python.Value, parameters int) (work.Case, bool) {
	parts, _ := value.(pyvalue.Tuple)
	if len(parts) != 3 {
		return work.Case{}, false
	}
	inputs, isTuple := parts[1].(pyvalue.Tuple)
	if !isTuple {
		inputs = pyvalue.Tuple{parts[1]}
	}
	found := work.Case{Expected: python.Repr(parts[2])}
	found.Kind, _ = parts[0].(string)
	for _, input := range inputs {
		found.Inputs = append(found.Inputs, python.Repr(input))
	}
	known := slices.Contains([]string{work.Normal, work.Empty, work.Failure}, found.Kind)
	return found, known && len(inputs) == parameters
}
