package checks

import (
	"slices"
	"strings"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// Problem is something that stopped a program, explained for a beginner.
type Problem struct {
	Title  words.Message
	Python string // Python's own words, if it raised an exception
	Advice words.Message
	Line   int           // the learner's line to mark, or 0
	Frames python.Frames // how the program got there
	Topic  string        // the heading of the Python refresher that helps
	Fix    *Fix
}

// Fix is a change that the learner can accept with one tap.
type Fix struct {
	Label words.Message
	Code  string
}

// ExplainError explains an exception that code raised.
func ExplainError(code string, raised *python.Error) *Problem {
	line := raised.Frames.Line()
	problem := &Problem{
		Python: strings.TrimSuffix(raised.Type+": "+raised.Message, ": "),
		Line:   line,
		Frames: slices.Compact(slices.Clone(raised.Frames)),
	}
	problem.Advice, problem.Topic = adviceFor(raised, python.Lines(code))
	switch {
	case raised.Type == "SystemExit":
		problem.entitle(words.New("problem.exit"), words.New("problem.exitAt", "line", line))
		problem.Advice = words.New("advice.exit")
		problem.Python, problem.Topic = "", "return"
	case raised.Syntax && strings.Contains(raised.Message, "indent") && mixesTabs(code):
		problem.Title = words.New("problem.tabsAt", "line", line)
		problem.Advice = words.New("advice.tabs")
		problem.Topic = "indentation"
		problem.Fix = &Fix{Label: words.New("problem.fixTabs"), Code: python.ExpandTabs(code, tabWidth(code))}
	case raised.Syntax:
		problem.entitle(words.New("problem.syntax"), words.New("problem.syntaxAt", "line", line))
	default:
		problem.entitle(words.New("problem.error"), words.New("problem.errorAt", "line", line))
	}
	return problem
}

// entitle takes the title that names the line, if the line is known.
func (p *Problem) entitle(anywhere, atLine words.Message) {
	if p.Title = atLine; p.Line == 0 {
		p.Title = anywhere
	}
}

func explainHalt(halt *python.Halt, calling bool) *Problem {
	line := halt.Frames.Line()
	problem := &Problem{Line: line}
	switch halt.Reason {
	case python.TimedOut:
		problem.entitle(words.New("problem.tooLong"), words.New("problem.tooLongAt", "line", line))
		problem.Advice = words.New("advice.tooLong")
	case python.NeedsInput:
		problem.entitle(words.New("problem.input"), words.New("problem.inputAt", "line", line))
		problem.Advice = words.New("advice.answerInput")
		if calling {
			problem.Advice = words.New("advice.noInput")
		}
	case python.OutOfMemory:
		problem.Title, problem.Advice = words.New("problem.memory"), memoryAdvice
	case python.TooDeep:
		problem.Title, problem.Advice = words.New("problem.tooDeep"), recursionAdvice
	default:
		problem.Title = words.New("problem.crash")
		problem.Advice = words.New("advice.crash")
	}
	return problem
}
