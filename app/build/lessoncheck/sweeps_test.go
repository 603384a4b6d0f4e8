package lessoncheck

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/policy"
)

// trials are programs that a lesson's folder does not hold.
type trials struct {
	Right      map[string]string
	NearMisses [][2]string `toml:"near_misses"` // text of the solution, and what replaces it
}

func TestSweepsPassEveryRightProgramAndNoNearMiss(t *testing.T) {
	var course map[string]trials
	if _, err := toml.DecodeFile("testdata/programs.toml", &course); err != nil {
		t.Fatal(err)
	}
	for id, trials := range course {
		t.Run(id, func(t *testing.T) {
			lesson := load(t, id)
			judge, err := checks.NewJudge(lesson, pyodide)
			if err != nil {
				t.Fatal(err)
			}
			check := func(code string) *checks.Verdict {
				verdict, err := judge.Check(t.Context(), pyodide, code)
				if err != nil {
					t.Fatal(err)
				}
				return verdict
			}
			for name, code := range trials.Right {
				if verdict := check(code); !verdict.Passed {
					t.Errorf("%s fails: %s %+v", name, verdict.Summary(), verdict.Lead)
				}
			}
			for _, change := range trials.NearMisses {
				// One that is never right is broken, and would prove nothing about the sweep.
				verdict := check(strings.ReplaceAll(lesson.Exercise.Solution.Source, change[0], change[1]))
				if verdict.Passed || verdict.Right == 0 {
					t.Errorf("with %q for %q: %s", change[1], change[0], verdict.Summary())
				}
			}
			if lesson.Exercise.Driver != "" {
				return
			}
			verdict := check(hardCoded(t, lesson))
			if verdict.Passed || verdict.Right < len(lesson.Exercise.Cases) {
				t.Errorf("hard-coding the visible cases: %s", verdict.Summary())
			}
		})
	}
}

// hardCoded writes a solve that knows only the lesson's visible cases.
func hardCoded(t *testing.T, lesson *exercises.Lesson) string {
	t.Helper()
	contract, _ := policy.For(lesson.ID)
	table := ""
	for _, named := range lesson.Exercise.Cases {
		inputs, err := python.ParseAll(named.Inputs)
		if err != nil {
			t.Fatal(err)
		}
		answer, err := contract.Answer(inputs)
		if err != nil {
			t.Fatal(err)
		}
		table += fmt.Sprintf("(%s,): %s, ", python.Reprs(inputs), python.Repr(answer))
	}
	return "known = {" + table + "}\nsolve = lambda *inputs: known.get(inputs, [*known.values()][-1])"
}
