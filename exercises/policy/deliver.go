package policy

import (
	"retrylab/exercises/pyvalue"
	"retrylab/exercises/words"
)

// Deliver is the state that a job ends in when the service gives these replies
// in turn, and then repeats the last. There must be at least one.
func Deliver(replies []string, replaySafe bool) string {
	for calls := 1; ; calls++ {
		reply := replies[min(calls, len(replies))-1]
		if decision := Escalate(reply, calls, replaySafe); decision != Retry {
			return decision
		}
	}
}

func init() {
	contracts["deliver"] = Contract{Audit: auditDelivery, Answer: func(inputs []any) (any, error) {
		script := pyvalue.Items(inputs[0])
		if len(script) == 0 {
			return nil, words.New("contract.replies")
		}
		replies := make([]string, len(script))
		for i, reply := range script {
			replies[i] = textInput(reply)
		}
		return Deliver(replies, inputs[1] == true), nil
	}}
}
