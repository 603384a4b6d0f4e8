package policy

import "retrylab/exercises/words"

// Jitter is "full jitter": a share of the capped backoff, in seconds. draw is a
// random number in [0, 1), passed in so that the function stays pure.
func Jitter(attempt int, draw float64) float64 {
	return draw * float64(Backoff(attempt))
}

func init() {
	contracts["jitter"] = Contract{Tolerance: 1e-9, Answer: func(inputs []any) (any, error) {
		attempt, err := attemptInput(inputs[0])
		if err != nil {
			return nil, err
		}
		draw, ok := number(inputs[1])
		if inRange := draw >= 0 && draw < 1; !ok || !inRange {
			return nil, words.New("contract.draw")
		}
		return Jitter(attempt, draw), nil
	}}
}

// number reads a Python int or float.
func number(value any) (float64, bool) {
	if whole, ok := value.(int64); ok {
		return float64(whole), true
	}
	fraction, ok := value.(float64)
	return fraction, ok
}
