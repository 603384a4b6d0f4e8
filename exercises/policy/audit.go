package policy

import (
	"math"

	"retrylab/exercises/words"
)

// auditDelivery judges the calls and waits of a retry loop. A complaint never
// quotes a key: keys may be random, and mistakes are recognised by complaint.
func auditDelivery(inputs []any, trace any) (steps []words.Message, broken words.Message) {
	jobs, err := ReadTrace(trace)
	if err != nil {
		return nil, words.New("audit.damaged")
	}
	first := jobs[0]
	steps = describe(first)
	if broken = auditJob(first, inputs[1] == true); !broken.Empty() {
		return steps, broken
	}
	for _, next := range jobs[1:] {
		if broken = auditNextJob(first, next, inputs[1] == true); !broken.Empty() {
			steps = append(steps, words.New("trace.secondJob"))
			return append(steps, describe(next)...), broken
		}
	}
	return steps, words.Message{}
}

func describe(job []Step) []words.Message {
	said := make([]words.Message, len(job))
	for i, step := range job {
		said[i] = step.Message()
	}
	return said
}

func auditNextJob(first, next []Step, replaySafe bool) words.Message {
	if broken := auditJob(next, replaySafe); !broken.Empty() {
		return words.New("audit.inSecondJob", "broken", broken)
	}
	if firstKey(next) == firstKey(first) {
		return words.New("audit.sameKey")
	}
	if next[len(next)-1] != first[len(first)-1] {
		return words.New("audit.differentState")
	}
	return words.Message{}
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
func auditJob(job []Step, replaySafe bool) words.Message {
	calls, waited := 0, 0.0
	decision, reply := Retry, ""
	for _, step := range job {
		switch step.Kind {
		case StepWait:
			waited += step.Seconds
		case StepCutOff:
			return words.New("audit.neverEnded")
		case StepCall:
			if decision != Retry {
				return extraCall(decision, reply)
			}
			if broken := auditCall(step.Key, firstKey(job), calls, waited); !broken.Empty() {
				return broken
			}
			calls, waited, reply = calls+1, 0, step.Reply
			decision = Escalate(reply, calls, replaySafe)
		}
	}
	switch {
	case calls == 0:
		return words.New("audit.neverSent")
	case decision == Retry:
		return words.New("audit.gaveUp", "call", calls)
	case waited != 0:
		return words.New("audit.waitAfterLast")
	}
	return words.Message{}
}

func auditCall(key, jobKey string, callsBefore int, waited float64) words.Message {
	switch {
	case key == "":
		return words.New("audit.noKey")
	case key != jobKey:
		return words.New("audit.keyChanged")
	case callsBefore == 0 && waited != 0:
		return words.New("audit.waitBeforeFirst")
	case callsBefore == 0:
		return words.Message{}
	case waited == 0:
		return words.New("audit.noWait", "call", callsBefore+1)
	}
	if want := Backoff(callsBefore - 1); !(math.Abs(waited-float64(want)) <= roundingSlack) { // NaN too
		return words.New("audit.wrongWait", "call", callsBefore+1, "waited", waited, "wanted", want)
	}
	return words.Message{}
}

func extraCall(decision, reply string) words.Message {
	switch {
	case decision == Done:
		return words.New("audit.afterSuccess")
	case decision == DeadLetter:
		return words.New("audit.fourthCall")
	case Retryable(reply):
		return words.New("audit.notSafe")
	default:
		return words.New("audit.notRetryable")
	}
}

// roundingSlack is in seconds. A wait may be made of several sleeps, or worked out from a clock.
const roundingSlack = 0.005
