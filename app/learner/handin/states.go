package handin

import (
	"context"
	"math"
	"slices"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

// mostCalls is how far a policy is followed before it is said to have no limit.
const mostCalls = 10

// firstCalls are the situations that the table shows for the first call alone.
var firstCalls = []struct {
	when    words.Message
	outcome string
	safe    bool
}{
	{words.New("states.success"), policy.Success, true},
	{words.New("states.unsafe"), policy.Temporary, false},
	{words.New("states.authentication"), policy.Authentication, true},
	{words.New("states.validation"), policy.Validation, true},
	{words.New("states.unknown"), policy.Unknown, true},
}

// states runs the student's two functions, and returns their state table and a sentence on their limit.
func states(ctx context.Context, sandbox python.Sandbox, backoff, escalate string) ([]State, words.Message, error) {
	if escalate == "" {
		return nil, words.New("states.no-function"), nil
	}
	var attempts, temporary, limited, others [][]python.Value
	for n := range int64(mostCalls) {
		attempts = append(attempts, []python.Value{n})
		temporary = append(temporary, []python.Value{policy.Temporary, n + 1, true})
		limited = append(limited, []python.Value{policy.RateLimit, n + 1, true})
	}
	for _, situation := range firstCalls {
		others = append(others, []python.Value{situation.outcome, int64(1), situation.safe})
	}
	decisions, problem, err := ask(ctx, sandbox, escalate, slices.Concat(temporary, limited, others))
	if err != nil {
		return nil, words.Message{}, err
	}
	if problem != nil {
		return nil, words.New("states.no-table", "why", problem.Title), nil
	}
	waits, _, err := ask(ctx, sandbox, backoff, attempts)
	if err != nil {
		return nil, words.Message{}, err
	}

	temporaryRun, limitedRun := untilEnd(decisions[:mostCalls]), untilEnd(decisions[mostCalls:2*mostCalls])
	var rows []State
	follow := func(failure words.Message, run []answer) {
		for i, decision := range run {
			when := words.New("states.on-call", "failure", failure, "number", i+1)
			rows = append(rows, stateOf(when, decision, waits[i]))
		}
	}
	if slices.EqualFunc(temporaryRun, limitedRun, func(a, b answer) bool { return a.next().Equal(b.next()) }) {
		follow(words.New("states.either"), temporaryRun)
	} else {
		follow(words.New("states.temporary"), temporaryRun)
		follow(words.New("states.rate-limit"), limitedRun)
	}
	for i, situation := range firstCalls {
		rows = append(rows, stateOf(situation.when, decisions[2*mostCalls+i], waits[0]))
	}
	return rows, limit(temporaryRun, limitedRun), nil
}

// answer is what solve did with one input.
type answer struct {
	value   python.Value
	instead words.Message // why there is no value
}

func ask(
	ctx context.Context, sandbox python.Sandbox, code string, inputs [][]python.Value,
) ([]answer, *checks.Problem, error) {
	answers := slices.Repeat([]answer{{instead: words.New("states.no-answer")}}, len(inputs))
	if code == "" {
		return answers, nil, nil
	}
	run, err := checks.CallEach(ctx, sandbox, python.Job{Code: code, Calls: inputs})
	if err != nil {
		return nil, nil, err
	}
	for i, call := range run.Calls {
		if answers[i] = (answer{value: call.Value}); call.Error != nil {
			answers[i].instead = value(short(call.Error.Type))
		}
	}
	return answers, run.Problem(), nil
}

// state is empty unless the answer is one of a policy's states.
func (a answer) state() string {
	state, _ := a.value.(string)
	if !slices.Contains([]string{policy.Done, policy.Retry, policy.Review, policy.DeadLetter}, state) {
		return ""
	}
	return state
}

func (a answer) next() words.Message {
	switch {
	case !a.instead.Empty():
		return a.instead
	case a.state() == "":
		return words.New("states.not-a-state", "value", short(python.Repr(a.value)))
	default:
		return value(a.state())
	}
}

func (a answer) wait() words.Message {
	seconds, isNumber := python.Number(a.value)
	switch {
	case !a.instead.Empty():
		return a.instead
	case !isNumber || math.IsNaN(seconds) || math.IsInf(seconds, 0):
		return words.New("states.not-a-number", "value", short(python.Repr(a.value)))
	default:
		return words.New("states.seconds", "seconds", seconds)
	}
}

func stateOf(when words.Message, decision, wait answer) State {
	if decision.state() != policy.Retry {
		return State{when, decision.next(), words.New("states.no-wait")}
	}
	return State{when, decision.next(), wait.wait()}
}

func untilEnd(decisions []answer) []answer {
	if end := slices.IndexFunc(decisions, func(a answer) bool { return a.state() != policy.Retry }); end >= 0 {
		return decisions[:end+1]
	}
	return decisions
}

func limit(runs ...[]answer) words.Message {
	longest := 0
	for _, run := range runs {
		switch run[len(run)-1].state() {
		case policy.Retry:
			return words.New("states.no-limit", "count", mostCalls)
		case "":
			return words.New("states.limit-unknown", "number", len(run))
		}
		longest = max(longest, len(run))
	}
	return words.New("states.limit", "count", longest)
}
