package exercise

import (
	"os"
	"slices"
	"strings"
	"testing"

	"retrylab/checks/python"
	"retrylab/exercises/source"
)

func TestEverySolutionCanBePutTogetherButIsNotGivenAway(t *testing.T) {
	lessons, _, err := source.Load(os.DirFS("../../../exercises"))
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range lessons {
		puzzle := scatter(lesson.Exercise.Solution.Source)
		if slices.IsSortedFunc(puzzle.loose, func(a, b piece) int { return a.id - b.id }) {
			t.Errorf("%s: the lines are in order", lesson.ID)
		}
		want := ""
		for line := range strings.Lines(lesson.Exercise.Solution.Source) {
			text := strings.TrimSpace(line)
			if text == "" || text[0] == '#' {
				continue
			}
			loose := puzzle.loose[slices.IndexFunc(puzzle.loose, func(p piece) bool { return p.line() == text })]
			puzzle.place(loose.id)
			puzzle.indent(len(python.Indentation(line))/len(indentStep) - puzzle.placed[puzzle.chosen].depth)
			want += line
		}
		if got := puzzle.program(); got != want || len(puzzle.loose) > 0 {
			t.Errorf("%s was put together as:\n%s", lesson.ID, got)
		}
	}
}

func TestALineIsPlacedUnderTheChosenOneAndTakenBackWithoutItsIndentation(t *testing.T) {
	puzzle := scatter("a\nb\nc\n")
	puzzle.place(0)
	puzzle.indent(-1)
	puzzle.place(2)
	puzzle.place(2)
	puzzle.chosen = 0
	puzzle.place(1)
	puzzle.indent(1)
	if got := puzzle.program(); got != "a\n    b\nc\n" {
		t.Errorf("the program is %q", got)
	}
	puzzle.takeBack()
	if got := puzzle.program(); got != "a\nc\n" || puzzle.loose[0].line() != "b" {
		t.Errorf("the program is %q, and %v is loose", got, puzzle.loose)
	}
}

func TestASecondCallIsToldFromALoopAndFromAHelper(t *testing.T) {
	line := func(n int) python.Step { return python.Step{Event: "line", Line: n, Function: "solve"} }
	returns := func(name string) python.Step { return python.Step{Event: "return", Line: 3, Function: name} }
	for name, test := range map[string]struct {
		steps []python.Step
		want  bool
	}{
		"a loop":        {[]python.Step{line(2), line(3), line(2)}, false},
		"a helper":      {[]python.Step{line(2), returns("helper"), line(2)}, false},
		"the first end": {[]python.Step{line(2), returns("solve")}, false},
		"a second call": {[]python.Step{line(2), returns("solve"), line(2), line(3)}, true},
	} {
		if got := calledAgain(test.steps); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
