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

const casesStart = "# Your test cases: (kind, (inputs), the result that you expect).\ncases = [\n"

// maxCasesCell has room for every case that can run, and keeps reading the cell quick.
const maxCasesCell = checks.MaxOwnCases * python.MaxLiteralLength

func casesEnd(lesson *exercises.Lesson) string {
	if lesson.Exercise.Driver != "" {
		return "]" // Only the lab has the scripted service that these cases need.
	}
	return "]\nshow_cases(solve, cases)"
}

// casesCell writes a lesson's cases as Python.
func casesCell(lesson *exercises.Lesson, cases []work.Case) string {
	var lines strings.Builder
	for _, c := range cases {
		if literal, ok := caseLiteral(c); ok {
			lines.WriteString("    " + literal + ",\n")
		} else {
			lines.WriteString("    # unfinished: " + work.Encode(c.Literals()) + "\n")
		}
	}
	return casesStart + lines.String() + casesEnd(lesson)
}

func caseLiteral(c work.Case) (string, bool) {
	values, err := python.ParseAll(c.Literals())
	if err != nil {
		return "", false
	}
	last := len(values) - 1
	return python.Repr(pyvalue.Tuple{c.Kind, pyvalue.Tuple(values[:last]), values[last]}), true
}

// readCases reads back an edited casesCell. Cases that were not changed, and
// unfinished ones, stay as they were typed. It reports false if the cell now
// holds anything but cases and comments, or is too long.
func readCases(lesson *exercises.Lesson, source string, saved []work.Case) ([]work.Case, bool) {
	if len(source) > maxCasesCell {
		return nil, false
	}
	var code []string
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			code = append(code, line)
		}
	}
	list, starts := strings.CutPrefix(strings.Join(code, "\n"), "cases = [")
	list, ends := strings.CutSuffix(list, casesEnd(lesson))
	if !starts || !ends {
		return nil, false
	}
	var unfinished []work.Case
	typed := map[string][]work.Case{}
	for _, c := range saved {
		if literal, ok := caseLiteral(c); ok {
			typed[literal] = append(typed[literal], c)
		} else {
			unfinished = append(unfinished, c)
		}
	}
	cases, literal := []work.Case{}, ""
	for line := range strings.Lines(list) {
		literal += line // A formatter may have spread one case over several lines.
		value, err := python.Parse(strings.TrimSuffix(strings.TrimSpace(literal), ","))
		if len(literal) > python.MaxLiteralLength {
			return nil, false
		} else if err != nil {
			continue
		}
		found, ok := caseFrom(value, len(lesson.Exercise.Parameters))
		if !ok {
			return nil, false
		}
		if wanted, _ := caseLiteral(found); len(typed[wanted]) > 0 {
			found, typed[wanted] = typed[wanted][0], typed[wanted][1:]
		}
		cases, literal = append(cases, found), ""
	}
	return append(cases, unfinished...), strings.TrimSpace(literal) == ""
}

// addsComments reports whether an edited cell has a comment that the written one lacks.
func addsComments(edited, written string) bool {
	known := map[string]bool{}
	for line := range strings.Lines(written) {
		known[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(edited) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") && !known[line] {
			return true
		}
	}
	return false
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
	found := work.Case{ID: work.NewID(), Expected: python.Repr(parts[2])}
	found.Kind, _ = parts[0].(string)
	for _, input := range inputs {
		found.Inputs = append(found.Inputs, python.Repr(input))
	}
	return found, len(inputs) == parameters && slices.Contains([]string{work.Normal, work.Empty, work.Failure}, found.Kind)
}
