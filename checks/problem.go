package checks

import (
	"fmt"
	"slices"
	"strings"

	"retrylab/checks/python"
)

// Problem is something that stopped a program, explained for a beginner.
type Problem struct {
	Title  string
	Python string // Python's own words, if it raised an exception
	Advice string
	Line   int           // the learner's line to mark, or 0
	Frames python.Frames // how the program got there
	Topic  string        // the heading of the Python refresher that helps
	Fix    *Fix
}

// Fix is a change that the learner can accept with one tap.
type Fix struct {
	Label string
	Code  string
}

// ExplainError explains an exception that code raised.
func ExplainError(code string, raised *python.Error) *Problem {
	problem := &Problem{
		Title:  "Your code stopped with an error" + onLine(raised.Frames) + ".",
		Python: strings.TrimSuffix(raised.Type+": "+raised.Message, ": "),
		Line:   raised.Frames.Line(),
		Frames: slices.Compact(slices.Clone(raised.Frames)),
	}
	if raised.Syntax {
		problem.Title = "Python cannot read your code" + onLine(raised.Frames) + "."
	}
	switch {
	case raised.Type == "SystemExit":
		problem.Title, problem.Python = "Your code called `exit()`"+onLine(raised.Frames)+".", ""
		problem.Advice = "That ends the whole program at once. To leave a function with a result, use `return`."
		problem.Topic = "return"
	case strings.Contains(raised.Message, "indent") && mixesTabs(code):
		problem.Title = "Tabs and spaces are mixed" + onLine(raised.Frames) + "."
		problem.Advice = "They look alike, but Python cannot tell how wide a tab is. Use spaces only."
		problem.Topic = "indentation"
		problem.Fix = &Fix{Label: "Change the tabs to spaces", Code: python.ExpandTabs(code, tabWidth(code))}
	default:
		problem.Advice, problem.Topic = adviceFor(raised, sourceLine(code, problem.Line))
	}
	return problem
}

func explainHalt(halt *python.Halt, calling bool) *Problem {
	where := onLine(halt.Frames)
	problem := &Problem{Line: halt.Frames.Line()}
	switch halt.Reason {
	case python.TimedOut:
		problem.Title = "Your code ran too long, and was stopped" + where + "."
		problem.Advice = "Look for a loop that never ends, or a number that grows too big to work out."
	case python.NeedsInput:
		problem.Title = "Your code is waiting for `input()`" + where + "."
		problem.Advice = "Run the program and answer it first."
		if calling {
			problem.Advice = "Nobody types during a check: `solve` gets its inputs as arguments, in the brackets after its name. Remove `input()` and use those."
		}
	case python.OutOfMemory:
		problem.Title, problem.Advice = "Your code ran out of memory.", memoryAdvice
	case python.TooDeep:
		problem.Title, problem.Advice = "Your functions called each other too deeply.", recursionAdvice
	default:
		problem.Title = "Your code shut Python down."
		problem.Advice = "Python has started again, so you can change your code and run it."
	}
	return problem
}

func onLine(frames python.Frames) string {
	if frames.Line() == 0 {
		return ""
	}
	return fmt.Sprintf(" on line %d", frames.Line())
}

func sourceLine(code string, number int) string {
	if lines := strings.Split(code, "\n"); number >= 1 && number <= len(lines) {
		return lines[number-1]
	}
	return ""
}

func mixesTabs(code string) bool {
	var margins strings.Builder
	for line := range strings.Lines(code) {
		if strings.TrimSpace(line) != "" {
			margins.WriteString(python.Indentation(line))
		}
	}
	return strings.Contains(margins.String(), "\t") && strings.Contains(margins.String(), " ")
}

// tabWidth guesses how wide the writer saw a tab: the width at which every
// block opens and closes properly.
func tabWidth(code string) int {
	for _, width := range []int{4, 8, 2} {
		if wellIndented(python.ExpandTabs(code, width)) {
			return width
		}
	}
	return 4
}

func wellIndented(code string) bool {
	levels, opens := []int{0}, false
	for line := range strings.Lines(code) {
		text, _, _ := strings.Cut(line, "#")
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		depth := len(python.Indentation(line))
		level := slices.Index(levels, depth)
		switch {
		case opens && depth > levels[len(levels)-1]:
			levels = append(levels, depth)
		case !opens && level >= 0:
			levels = levels[:level+1]
		default:
			return false
		}
		opens = strings.HasSuffix(text, ":")
	}
	return true
}
