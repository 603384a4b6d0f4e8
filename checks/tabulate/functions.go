package tabulate

import (
	"context"
	"fmt"
	"slices"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/policy"
	"retrylab/exercises/pyvalue"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// Into sets the function in f that belongs to a lesson, from the student's code
// for it. After an error f is as it was.
func Into(ctx context.Context, sandbox python.Sandbox, f *sim.Functions, lessonID, code string) error {
	b := batch{ctx, sandbox, code}
	switch lessonID {
	case "backoff":
		return b.backoff(f)
	case "escalate":
		return b.escalate(f)
	case "jitter":
		return b.jitter(f)
	case "reconcile":
		return b.reconcile(f)
	case "budget":
		return b.budget(f)
	}
	return fmt.Errorf("the simulator has no use for the lesson %q", lessonID)
}

type batch struct {
	ctx     context.Context
	sandbox python.Sandbox
	code    string
}

// table calls solve on each input, and reads each value or says what was wanted.
func table[T any](
	b batch, inputs [][]python.Value, wanted words.Message, read func(python.Value) (T, bool),
) ([]T, error) {
	calls, err := Calls(b.ctx, b.sandbox, python.Job{Code: b.code, Calls: inputs})
	if err != nil {
		return nil, err
	}
	values := make([]T, len(calls))
	for i, call := range calls {
		var ok bool
		if values[i], ok = read(call.Value); !ok {
			return nil, Problem{words.New("tabulate.unusable",
				"call", checks.CallText(inputs[i]),
				"value", fmt.Sprintf("%.80s", python.Repr(call.Value)), "wanted", wanted)}
		}
	}
	return values, nil
}

func (b batch) waits(inputs [][]python.Value) ([]float64, error) {
	return table(b, inputs, words.New("tabulate.wantSeconds"), func(value python.Value) (float64, bool) {
		seconds, ok := python.Number(value)
		return min(seconds, sim.LongestWait), ok && seconds >= 0
	})
}

func (b batch) decisions(inputs [][]python.Value, allowed ...python.Value) ([]string, error) {
	wanted := words.New("tabulate.wantOneOf", "values", python.Reprs(allowed))
	return table(b, inputs, wanted, func(value python.Value) (string, bool) {
		decision, ok := value.(string)
		return decision, ok && slices.Contains(allowed, value)
	})
}

func (b batch) backoff(f *sim.Functions) error {
	var inputs [][]python.Value
	for attempt := range int64(sim.LastAttempt + 1) {
		inputs = append(inputs, []python.Value{attempt})
	}
	waits, err := b.waits(inputs)
	if err == nil {
		f.Backoff = func(attempt int) float64 { return waits[attempt] }
	}
	return err
}

func (b batch) jitter(f *sim.Functions) error {
	var inputs [][]python.Value
	for attempt := range int64(sim.LastAttempt + 1) {
		for part := range sim.Draws {
			inputs = append(inputs, []python.Value{attempt, sim.Draw(part)})
		}
	}
	waits, err := b.waits(inputs)
	if err == nil {
		f.Jitter = func(attempt int, draw float64) float64 { return waits[attempt*sim.Draws+int(draw*sim.Draws)] }
	}
	return err
}

func (b batch) escalate(f *sim.Functions) error {
	var inputs [][]python.Value
	for attempts := range int64(sim.CutOffCalls) {
		for _, outcome := range sim.Outcomes {
			inputs = append(inputs,
				[]python.Value{outcome, attempts + 1, true}, []python.Value{outcome, attempts + 1, false})
		}
	}
	decisions, err := b.decisions(inputs, policy.Done, policy.Retry, policy.Review, policy.DeadLetter)
	if err == nil {
		f.Escalate = func(outcome string, attempts int, replaySafe bool) string {
			row := 2 * ((attempts-1)*len(sim.Outcomes) + slices.Index(sim.Outcomes, outcome))
			if !replaySafe {
				row++
			}
			return decisions[row]
		}
	}
	return err
}

func (b batch) reconcile(f *sim.Functions) error {
	lookups := []string{policy.Applied, policy.Absent, policy.Unknown}
	var inputs [][]python.Value
	for _, lookup := range lookups {
		inputs = append(inputs, []python.Value{"POST", false, lookup})
	}
	decisions, err := b.decisions(inputs, policy.Done, policy.Retry, policy.Review)
	if err == nil {
		f.Reconcile = func(lookup string) string { return decisions[slices.Index(lookups, lookup)] }
	}
	return err
}

type budgetAnswer struct {
	left     int
	mayRetry bool
}

func readBudget(value python.Value) (budgetAnswer, bool) {
	pair, _ := value.(pyvalue.Tuple)
	if len(pair) != 2 {
		return budgetAnswer{}, false
	}
	left, isNumber := python.Number(pair[0])
	mayRetry, isBool := pair[1].(bool)
	inRange := left >= 0 && left <= policy.MaxTokens && left == float64(int(left))
	return budgetAnswer{int(left), mayRetry}, isNumber && isBool && inRange
}

func (b batch) budget(f *sim.Functions) error {
	var inputs [][]python.Value
	for tokens := range int64(policy.MaxTokens + 1) {
		for _, outcome := range sim.Outcomes {
			inputs = append(inputs, []python.Value{tokens, outcome})
		}
	}
	answers, err := table(b, inputs, words.New("tabulate.wantBudget"), readBudget)
	if err == nil {
		f.Budget = func(tokens int, outcome string) (int, bool) {
			answer := answers[tokens*len(sim.Outcomes)+slices.Index(sim.Outcomes, outcome)]
			return answer.left, answer.mayRetry
		}
	}
	return err
}
