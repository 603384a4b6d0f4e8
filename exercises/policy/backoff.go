package policy

import "retrylab/exercises/words"

// MaxWait is the cap on a backoff, in seconds.
const MaxWait = 30

// maxAttempt keeps 2 ** attempt cheap enough for the plain formula to work out.
const maxAttempt = 100_000

// Backoff is the wait in seconds before a retry: it doubles from 1 up to MaxWait.
// The first retry is attempt 0.
func Backoff(attempt int) int {
	return min(1<<min(attempt, 8), MaxWait)
}

func init() {
	contracts["backoff"] = Contract{Answer: func(inputs []any) (any, error) {
		attempt, err := attemptInput(inputs[0])
		if err != nil {
			return nil, err
		}
		return int64(Backoff(attempt)), nil
	}}
}

func attemptInput(input any) (int, error) {
	attempt, ok := input.(int64)
	if !ok || attempt < 0 || attempt > maxAttempt {
		return 0, words.New("contract.attempt")
	}
	return int(attempt), nil
}
