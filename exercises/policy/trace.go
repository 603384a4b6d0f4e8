package policy

import (
	"errors"
	"fmt"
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
	for _, job := range items(trace) {
		records := items(job)
		if len(records) == 0 {
			return nil, errTrace
		}
		steps := make([]Step, len(records))
		for i, record := range records {
			step, ok := readStep(items(record))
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

// String puts the step into words, marking code with backticks.
func (s Step) String() string {
	switch s.Kind {
	case StepCall:
		return "Called with " + quoted("key ", s.Key, "no key") + ". The reply was " + quoted("", s.Reply, "empty") + "."
	case StepWait:
		return fmt.Sprintf("Waited %g s.", s.Seconds)
	case StepReturn:
		return "Returned " + quoted("", s.State, "no final state") + "."
	default:
		return "Still going, so the lab stopped it."
	}
}

func quoted(label, text, ifEmpty string) string {
	if text == "" {
		return ifEmpty
	}
	return fmt.Sprintf("%s`%q`", label, text)
}
