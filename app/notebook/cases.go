package notebook

import (
	"slices"
	"strings"

	"retrylab/app/work"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/policy"
)

const casesStart = "# Your test cases: (kind, (inputs), the result that you expect).\ncases = [\n"

func casesEnd(lesson *exercises.Lesson) string {
	if lesson.Exercise.Driver != "" {
		return "]" // Only the lab has the scripted service that these cases need.
	}
	return "]\nshow_cases(solve, cases)"
}

// casesCell writes a lesson's cases as Python.
func casesCell(lesson *exercises.Lesson, cases []work.Case) string {
	source := casesStart
	for _, c := range cases {
		if literal, ok := caseLiteral(c); ok {
			source += "    " + literal + ",\n"
		} else {
			source += "    # unfinished: " + work.Encode(c.Literals()) + "\n"
		}
	}
	return source + casesEnd(lesson)
}

func caseLiteral(c work.Case) (string, bool) {
	values, err := python.ParseAll(c.Literals())
	if err != nil {
		return "", false
	}
	last := len(values) - 1
	return python.Repr(policy.Tuple{c.Kind, policy.Tuple(values[:last]), values[last]}), true
}

// readCases reads back an edited casesCell. Cases that were not changed, and
// unfinished ones, stay as they were typed. It reports false if the cell now
// holds anything but cases.
func readCases(lesson *exercises.Lesson, source string, saved []work.Case) ([]work.Case, bool) {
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
	saved = slices.Clone(saved)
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
		wanted, _ := caseLiteral(found)
		if i := slices.IndexFunc(saved, func(c work.Case) bool { have, _ := caseLiteral(c); return have == wanted }); i >= 0 {
			found = saved[i]
			saved = slices.Delete(saved, i, i+1)
		}
		cases, literal = append(cases, found), ""
	}
	unfinished := slices.DeleteFunc(saved, func(c work.Case) bool { _, ok := caseLiteral(c); return ok })
	return append(cases, unfinished...), strings.TrimSpace(literal) == ""
}

func caseFrom(value python.Value, parameters int) (work.Case, bool) {
	parts, _ := value.(policy.Tuple)
	if len(parts) != 3 {
		return work.Case{}, false
	}
	inputs, isTuple := parts[1].(policy.Tuple)
	if !isTuple {
		inputs = policy.Tuple{parts[1]}
	}
	found := work.Case{ID: work.NewID(), Expected: python.Repr(parts[2])}
	found.Kind, _ = parts[0].(string)
	for _, input := range inputs {
		found.Inputs = append(found.Inputs, python.Repr(input))
	}
	return found, len(inputs) == parameters && slices.Contains([]string{work.Normal, work.Empty, work.Failure}, found.Kind)
}
