package lessoncheck

import (
	"strings"
	"testing"

	"retrylab/exercises"
)

func TestEachFaultIsReportedWithItsFileAndMend(t *testing.T) {
	type lesson = *exercises.Lesson
	returning := func(expression string) string { return "def solve(attempt):\n    return " + expression + "\n" }
	addMistake := func(source string) func(lesson) {
		return func(l lesson) {
			l.Exercise.Mistakes = append(l.Exercise.Mistakes, exercises.Mistake{ID: "new", Source: source})
		}
	}
	tests := []struct {
		name          string
		spoil         func(lesson)
		problem, mend string
	}{
		{"wrong solution", func(l lesson) { l.Exercise.Solution.Source = returning("min(2 ** attempt, 31)") },
			"solution.py: It disagrees with the policy: solve(5) gives 31, and the policy gives 30.",
			"Decide which is right"},
		{"pasted solution", func(l lesson) { l.Exercise.Solution.Source = returning("min(2 ** attempt,\u00a030)") },
			"solution.py: It is not valid Python as written.", "plain spaces"},
		{"starter passes", func(l lesson) { l.Exercise.Starter = l.Exercise.Solution },
			"starter.py: The starter already passes.", "leave a stub"},
		{"starter is a mistake", func(l lesson) { l.Exercise.Starter.Source = returning("2 ** attempt") },
			`starter.py: A student who has typed nothing is told of the mistake "no-cap".`, "placeholder"},
		{"starter's signature", func(l lesson) { l.Exercise.Starter.Source = "def solve(): pass" },
			"starter.py: It cannot be judged.", "Mend the program"},
		{"mistake does not compile", addMistake("def solve(attempt)"),
			"mistakes/new.py: It cannot be judged.", "SyntaxError"},
		{"mistake passes", addMistake(returning("min(1 << attempt, 30)")),
			"mistakes/new.py: This mistake passes", "Add a value"},
		{"mistake repeats another", addMistake(returning("1 << attempt")),
			"mistakes/new.py: It behaves the same as mistakes/no-cap.py", "tells them apart"},
		{"mistake is random", addMistake("import random\n" + returning("random.random()")),
			"mistakes/new.py: It cannot be judged.", "depends on chance"},
		{"mistake returns nothing", addMistake(returning("None")),
			"mistakes/new.py: The checker does not recognise", "other than None"},
		{"message leaks", func(l lesson) { l.Exercise.Mistakes[0].Message = "Write `2**attempt`." },
			"Its header gives away `2 ** attempt`", "leave the student to find"},
		{"example's output", func(l lesson) { l.Example.Output = "Total: 60 seconds\n" },
			"example.txt: This is not what the example prints.", "Total: 61 seconds"},
		{"example fails", func(l lesson) { l.Example.Program.Source = "1 / 0" },
			"example.py: It does not finish.", "ZeroDivisionError"},
		{"outside the contract", func(l lesson) { l.Exercise.Edges = [][]string{{"-1"}} },
			"the input (-1) is outside the contract", "that the policy accepts"},
		{"not a literal", func(l lesson) { l.Exercise.Parameters[0].Values[0] = "first" },
			"lesson.toml: An input cannot be swept", "its own quotes"},
		{"no policy", func(l lesson) { l.ID = "hedge" },
			"exercises/hedge: The lesson has no policy.", `contracts["hedge"]`},
		{"too few parameters", func(l lesson) { l.ID = "jitter" }, "lesson.toml: The policy panics", "for each input"},
		{"few mistakes", func(l lesson) { l.Exercise.Mistakes = l.Exercise.Mistakes[:5] },
			"too few known mistakes: 5.", "Add 3 more."},
		{"few cases", func(l lesson) { l.Exercise.Cases = nil }, "too few named cases: 0.", "Add 3 more."},
		{"few hints", func(l lesson) { l.Exercise.Hints = nil }, "too few hints: 0.", "Add 2 more."},
		{"few questions", func(l lesson) { l.Quiz = l.Quiz[:2] },
			"quiz.toml: There are too few questions: 2.", "Add 1 more."},
		{"many questions", func(l lesson) { l.Quiz = append(l.Quiz, l.Quiz...) },
			"too many questions: 8.", "Keep the best 4."},
		{"one option", func(l lesson) { l.Quiz[2].Options = l.Quiz[2].Options[:1] },
			`too few options in question "no-sleep"`, "Add 1 more."},
		{"no right option", func(l lesson) { l.Quiz[0].Options[1].Correct = false },
			`"why-wait" has 0 right options.`, "exactly one"},
		{"two right options", func(l lesson) { l.Quiz[0].Options[0].Correct = true },
			`"why-wait" has 2 right options.`, "exactly one"},
		{"guessable", func(l lesson) {
			for i := range l.Quiz {
				l.Quiz[i].Options = l.Quiz[0].Options
			}
		}, "always in the same place", "Reorder"},
		{"same question id", func(l lesson) { l.Quiz[1].ID = "why-wait" },
			`question id "why-wait" is used twice.`, "another id"},
		{"same option id", func(l lesson) { l.Quiz[0].Options[0].ID = "load" },
			`option id "why-wait/load" is used twice.`, "another id"},
		{"same case id", func(l lesson) { l.Exercise.Cases[1].ID = "first" },
			`case id "first" is used twice.`, "another id"},
		{"no figure", func(l lesson) { l.Figure = "" }, "lesson.md: There is no figure", "<figcaption>"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			spoiled := load(t, "backoff")
			test.spoil(spoiled)
			var out strings.Builder
			if err := report(&out, pyodide, []lesson{spoiled}); err == nil {
				t.Error("the command succeeded")
			}
			if text := out.String(); !strings.Contains(text, test.problem) || !strings.Contains(text, test.mend) {
				t.Errorf("want %q and %q in:\n%s", test.problem, test.mend, text)
			}
		})
	}
}
