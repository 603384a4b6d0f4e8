package policy

import "fmt"

// auditDelivery judges the calls and waits of a retry loop. A complaint never
// quotes a key: keys may be random, and mistakes are recognised by complaint.
func auditDelivery(inputs []any, trace any) (steps []string, broken string) {
	jobs, err := ReadTrace(trace)
	if err != nil {
		return nil, "The record of calls and waits is damaged, so this run cannot be judged."
	}
	first := jobs[0]
	steps = describe(first)
	if broken = auditJob(first, inputs[1] == true); broken != "" {
		return steps, broken
	}
	for _, next := range jobs[1:] {
		if broken = auditNextJob(first, next, inputs[1] == true); broken != "" {
			steps = append(steps, "Then a second job got the same replies.")
			return append(steps, describe(next)...), broken
		}
	}
	return steps, ""
}

func describe(job []Step) []string {
	words := make([]string, len(job))
	for i, step := range job {
		words[i] = step.String()
	}
	return words
}

func auditNextJob(first, next []Step, replaySafe bool) string {
	if broken := auditJob(next, replaySafe); broken != "" {
		return "In a second job: " + broken
	}
	if firstKey(next) == firstKey(first) {
		return "Two different jobs used the same key. The service would take the second for a repeat of the first."
	}
	if next[len(next)-1] != first[len(first)-1] {
		return "A second job got the same replies, but ended in a different state."
	}
	return ""
}

func firstKey(job []Step) string {
	for _, step := range job {
		if step.Kind == StepCall {
			return step.Key
		}
	}
	return ""
}

// auditJob follows one job beside Escalate and returns the first rule broken.
// The final state is left to the checker, which compares it with the Answer.
func auditJob(job []Step, replaySafe bool) string {
	calls, waited := 0, 0.0
	decision, reply := Retry, ""
	for _, step := range job {
		switch step.Kind {
		case StepWait:
			waited += step.Seconds
		case StepCutOff:
			return "The loop kept waiting and never ended."
		case StepCall:
			if decision != Retry {
				return extraCall(decision, reply)
			}
			if broken := auditCall(step.Key, firstKey(job), calls, waited); broken != "" {
				return broken
			}
			calls, waited, reply = calls+1, 0, step.Reply
			decision = Escalate(reply, calls, replaySafe)
		}
	}
	switch {
	case calls == 0:
		return "The job was never sent. Call `send` at least once."
	case decision == Retry:
		return fmt.Sprintf("It gave up after call %d, although that failure could be retried.", calls)
	case waited != 0:
		return "It waited after the last call. No call follows, so the wait only wastes time."
	}
	return ""
}

func auditCall(key, jobKey string, callsBefore int, waited float64) string {
	switch {
	case key == "":
		return "A call had no key. Give `send` the job's key."
	case key != jobKey:
		return "The key changed between calls. The service would take the retry for a new job."
	case callsBefore == 0 && waited != 0:
		return "It waited before the first call, when nothing had failed yet."
	case callsBefore == 0:
		return ""
	case waited == 0:
		return fmt.Sprintf("There was no wait before call %d. Wait with the `sleep` that `solve` is given.", callsBefore+1)
	}
	if want := Backoff(callsBefore - 1); waited != float64(want) {
		return fmt.Sprintf("The wait before call %d was %g s. It should be %d s.", callsBefore+1, waited, want)
	}
	return ""
}

func extraCall(decision, reply string) string {
	switch {
	case decision == Done:
		return "It called again after a success."
	case decision == DeadLetter:
		return "It made a fourth call. A job gets at most three."
	case Retryable(reply):
		return "It repeated a job that is not safe to replay."
	default:
		return "It retried a failure that is not known to clear by itself."
	}
}
