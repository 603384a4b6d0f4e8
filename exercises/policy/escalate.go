package policy

import "retrylab/exercises/words"

// MaxCalls is how many calls a job gets, the first included.
const MaxCalls = 3

// Escalate decides what follows a call. attempts counts the calls made so far,
// this one included.
func Escalate(outcome string, attempts int, replaySafe bool) string {
	switch {
	case outcome == Success:
		return Done
	case Classify(outcome, replaySafe) == Stop:
		return Review
	case attempts < MaxCalls:
		return Retry
	default:
		return DeadLetter
	}
}

func init() {
	contracts["escalate"] = Contract{Answer: func(inputs []any) (any, error) {
		attempts, ok := inputs[1].(int64)
		if !ok || attempts < 1 {
			return nil, words.New("contract.attempts")
		}
		return Escalate(textInput(inputs[0]), int(attempts), inputs[2] == true), nil
	}}
}
