package policy

import (
	"errors"
	"strconv"

	"retrylab/exercises/pyvalue"
	"retrylab/exercises/words"
)

// StepKind says what a retry loop did. The values are those of deliver's driver.
type StepKind string

// The kinds of step. A job's last step is StepReturn or StepCutOff.
const (
	StepCall   StepKind = "call"
	StepWait   StepKind = "wait"
	StepReturn StepKind = "return"
	StepCutOff StepKind = "cut off" // the driver stopped a loop that kept going
)

// Step is one thing that a student's retry loop did.
type Step struct {
	Kind    StepKind
	Key     string  // of a call; "" if it had none
	Reply   string  // to a call; "" if it was not text
	Seconds float64 // of a wait
	State   string  // that was returned; "" if it was not text
}

var errTrace = errors.New("the record of calls and waits is damaged")

// ReadTrace reads the trace of deliver's driver: the steps of each job in turn.
// The driver sends two jobs through the same replies, to compare their keys.
// The trace comes from the sandbox, so its shape is checked.
func ReadTrace(trace any) ([][]Step, error) {
	var jobs [][]Step
	for _, job := range pyvalue.Items(trace) {
		records := pyvalue.Items(job)
		if len(records) == 0 {
			return nil, errTrace
		}
		steps := make([]Step, len(records))
		for i, record := range records {
			step, ok := readStep(pyvalue.Items(record))
			ends := step.Kind == StepReturn || step.Kind == StepCutOff
			if !ok || ends != (i == len(records)-1) {
				return nil, errTrace
			}
			steps[i] = step
		}
		jobs = append(jobs, steps)
	}
	if len(jobs) == 0 {
		return nil, errTrace
	}
	return jobs, nil
}

func readStep(fields []any) (step Step, ok bool) {
	if len(fields) == 0 {
		return step, false
	}
	switch step.Kind = StepKind(textInput(fields[0])); {
	case step.Kind == StepCall && len(fields) == 3:
		step.Key, step.Reply = textInput(fields[1]), textInput(fields[2])
	case step.Kind == StepWait && len(fields) == 2:
		step.Seconds, ok = number(fields[1])
		return step, ok
	case step.Kind == StepReturn && len(fields) == 2:
		step.State = textInput(fields[1])
	default:
		return step, step.Kind == StepCutOff
	}
	return step, true
}

// Message puts the step into words.
func (s Step) Message() words.Message {
	key, reply := strconv.Quote(s.Key), strconv.Quote(s.Reply)
	switch {
	case s.Kind == StepCall && s.Key == "" && s.Reply == "":
		return words.New("trace.callNoKeyNoReply")
	case s.Kind == StepCall && s.Key == "":
		return words.New("trace.callNoKey", "reply", reply)
	case s.Kind == StepCall && s.Reply == "":
		return words.New("trace.callNoReply", "key", key)
	case s.Kind == StepCall:
		return words.New("trace.call", "key", key, "reply", reply)
	case s.Kind == StepWait:
		return words.New("trace.wait", "seconds", s.Seconds)
	case s.Kind == StepReturn && s.State == "":
		return words.New("trace.returnNoState")
	case s.Kind == StepReturn:
		return words.New("trace.return", "state", strconv.Quote(s.State))
	default:
		return words.New("trace.cutOff")
	}
}
