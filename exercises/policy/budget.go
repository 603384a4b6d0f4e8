package policy

import (
	"retrylab/exercises/pyvalue"
	"retrylab/exercises/words"
)

// MaxTokens is a full retry budget, which is what a client starts with.
const MaxTokens = 100

const (
	successEarns = 1
	failureCosts = 10
)

// Budget updates a client's tokens after a call. It allows a retry only for a
// retryable failure that leaves more than half of a full budget.
func Budget(tokens int, outcome string) (left int, mayRetry bool) {
	switch {
	case outcome == Success:
		return min(tokens+successEarns, MaxTokens), false
	case Retryable(outcome):
		left = max(tokens-failureCosts, 0)
		return left, left > MaxTokens/2
	default:
		return tokens, false
	}
}

func init() {
	contracts["budget"] = Contract{Answer: func(inputs []any) (any, error) {
		tokens, ok := inputs[0].(int64)
		if !ok || tokens < 0 || tokens > MaxTokens {
			return nil, words.New("contract.tokens")
		}
		left, mayRetry := Budget(int(tokens), textInput(inputs[1]))
		return pyvalue.Tuple{int64(left), mayRetry}, nil
	}}
}
