package checks

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"retrylab/checks/python"
	"retrylab/exercises"
)

// solver stands for a solve in the backoff lesson. It may return a raise, a halt or a kill.
type solver func(attempt int) any

type (
	raise string
	halt  python.Reason
	kill  struct{} // a halt that loses the results so far
)

func backoff(attempt int) int { return min(1<<attempt, 30) }

// except is the right answer, but for some inputs.
func except(odd map[int]any) func(int) solver {
	return func(int) solver {
		return func(attempt int) any {
			if result, found := odd[attempt]; found {
				return result
			}
			return backoff(attempt)
		}
	}
}

// fake is a Sandbox whose programs are Go. A program is loaded with the job's seed.
type fake struct {
	programs map[string]func(seed int) solver
	jobs     int
	err      error
}

func (f *fake) Exchange(_ context.Context, request python.Request) (string, error) {
	if f.jobs++; f.err != nil {
		return "", f.err
	}
	var job struct {
		Code  string
		More  []string
		Seed  int
		Calls [][]int
	}
	if err := json.Unmarshal([]byte(request.Text), &job); err != nil {
		return "", err
	}
	reply, err := json.Marshal(f.run(append([]string{job.Code}, job.More...), job.Seed, job.Calls))
	return string(reply), err
}

func (f *fake) run(codes []string, seed int, inputs [][]int) map[string]any {
	reply := map[string]any{"solve": python.Signature{Required: 1, Accepted: 1}}
	var calls []any
	for _, code := range codes {
		if f.programs[code] == nil {
			return map[string]any{"error": python.Error{Type: "SyntaxError", Message: "invalid syntax", Syntax: true}}
		}
		solve := f.programs[code](seed)
		for _, input := range inputs {
			switch result := solve(input[0]).(type) {
			case kill:
				return map[string]any{"halt": python.Halt{Reason: python.TimedOut, At: len(calls)}}
			case halt:
				reply["halt"] = python.Halt{Reason: python.Reason(result), At: len(calls)}
				return reply
			case raise:
				calls = append(calls, map[string]any{"error": map[string]any{"type": result}})
			default:
				calls = append(calls, []any{result})
			}
			reply["calls"] = calls
		}
	}
	return reply
}

// fakeJudge judges attempts 0 to 7, knows two mistakes, and runs program for the code "mine".
func fakeJudge(t *testing.T, program func(seed int) solver) (*Judge, *fake) {
	t.Helper()
	sandbox := &fake{programs: map[string]func(int) solver{
		"mine":    program,
		"no-cap":  except(map[int]any{5: 32, 6: 64, 7: 128}),
		"no-wait": except(map[int]any{0: 0}),
	}}
	judge, err := NewJudge(&exercises.Lesson{
		Summary: exercises.Summary{ID: "backoff"},
		Exercise: exercises.Exercise{
			Parameters: []exercises.Parameter{{Name: "attempt", Values: strings.Fields("0 1 2 3 4 5 6 7")}},
			Cases:      []exercises.Case{{Name: "Early", Inputs: []string{"1"}}, {Name: "Late", Inputs: []string{"6"}}},
			Mistakes: []exercises.Mistake{
				{ID: "no-cap", Title: "No cap", Message: "It grows.", Source: "no-cap"},
				{ID: "no-wait", Title: "No wait", Message: "It rushes.", Source: "no-wait"},
			},
		},
	}, sandbox)
	if err != nil {
		t.Fatal(err)
	}
	return judge, sandbox
}
