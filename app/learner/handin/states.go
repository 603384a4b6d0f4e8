package handin

import (
	"context"
	"fmt"
	"slices"

	"retrylab/app/learner/work"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/policy"
)

// mostCalls is how far a policy is followed before it is said to have no limit.
const mostCalls = 10

// States runs the student's two functions, and returns their state table and
// a sentence on their limit. An empty program is one that is not written yet.
func States(ctx context.Context, sandbox python.Sandbox, backoff, escalate string) ([]work.StateRow, string, error) {
	if escalate == "" {
		return nil, "There is no lesson 3 function that can be run.", nil
	}
	single := []struct {
		when   string
		inputs []python.Value
	}{
		{"Success", []python.Value{policy.Success, int64(1), true}},
		{"Temporary failure, not safe to replay", []python.Value{policy.Temporary, int64(1), false}},
		{"Authentication error", []python.Value{policy.Authentication, int64(1), true}},
		{"Validation error", []python.Value{policy.Validation, int64(1), true}},
		{"Unknown error", []python.Value{policy.Unknown, int64(1), true}},
	}
	var attempts, temporary, limited, others [][]python.Value
	for n := range int64(mostCalls) {
		attempts = append(attempts, []python.Value{n})
		temporary = append(temporary, []python.Value{policy.Temporary, n + 1, true})
		limited = append(limited, []python.Value{policy.RateLimit, n + 1, true})
	}
	for _, situation := range single {
		others = append(others, situation.inputs)
	}
	states, problem, err := answers(ctx, sandbox, escalate, slices.Concat(temporary, limited, others), stateText)
	if err != nil || problem != nil {
		return nil, cannotRun(problem), err
	}
	waits, _, err := answers(ctx, sandbox, backoff, attempts, waitText)
	if err != nil {
		return nil, "", err
	}

	runs := [][]string{untilEnd(states[:mostCalls]), untilEnd(states[mostCalls : 2*mostCalls])}
	var rows []work.StateRow
	if slices.Equal(runs[0], runs[1]) {
		rows = follow("Temporary failure or rate limit", runs[0], waits)
	} else {
		rows = append(follow("Temporary failure", runs[0], waits), follow("Rate limit", runs[1], waits)...)
	}
	for i, situation := range single {
		rows = append(rows, stateRow(situation.when, states[2*mostCalls+i], waits[0]))
	}
	return rows, limit(runs), nil
}

// answers describes solve's result for each input.
func answers(ctx context.Context, sandbox python.Sandbox, code string, inputs [][]python.Value, describe func(python.Value) string) ([]string, *checks.Problem, error) {
	texts := slices.Repeat([]string{"no answer"}, len(inputs))
	if code == "" {
		return texts, nil, nil
	}
	run, err := checks.Execute(ctx, sandbox, python.Job{Code: code, Calls: inputs, Seed: 1})
	if err != nil {
		return nil, nil, err
	}
	for i, call := range run.Calls {
		if texts[i] = describe(call.Value); call.Error != nil {
			texts[i] = short(call.Error.Type)
		}
	}
	return texts, run.Problem(), nil
}

func cannotRun(problem *checks.Problem) string {
	if problem == nil {
		return ""
	}
	return "The lesson 3 function gave no table. " + problem.Title.String()
}

func stateText(value python.Value) string {
	if state, _ := value.(string); isState(state) {
		return state
	}
	return short(python.Repr(value)) + " (not a state)"
}

func isState(text string) bool {
	return slices.Contains([]string{policy.Done, policy.Retry, policy.Review, policy.DeadLetter}, text)
}

func waitText(value python.Value) string {
	if _, ok := python.Number(value); ok {
		return short(python.Repr(value)) + " s"
	}
	return short(python.Repr(value)) + " (not a number)"
}

func untilEnd(states []string) []string {
	if end := slices.IndexFunc(states, func(state string) bool { return state != policy.Retry }); end >= 0 {
		return states[:end+1]
	}
	return states
}

func follow(failure string, states, waits []string) []work.StateRow {
	rows := make([]work.StateRow, len(states))
	for i, state := range states {
		rows[i] = stateRow(fmt.Sprintf("%s on call %d", failure, i+1), state, waits[i])
	}
	return rows
}

func stateRow(when, state, wait string) work.StateRow {
	if state != policy.Retry {
		wait = "none"
	}
	return work.StateRow{When: when, State: state, Wait: wait}
}

func limit(runs [][]string) string {
	longest := 0
	for _, run := range runs {
		switch last := run[len(run)-1]; {
		case last == policy.Retry:
			return fmt.Sprintf("No limit was found: the policy still retries after %d calls.", mostCalls)
		case !isState(last):
			return fmt.Sprintf("The limit is unknown: the function gave no state after call %d.", len(run))
		}
		longest = max(longest, len(run))
	}
	if longest == 1 {
		return "Limit: 1 call for each job, with no retry."
	}
	return fmt.Sprintf("Limit: at most %d calls for each job.", longest)
}
