package policy

import (
	"reflect"
	"slices"
	"strconv"

	"retrylab/exercises/payments"
	"retrylab/exercises/words"
)

const allowedJitter = 1 // second

// auditRequest judges a payment's calls and waits. A complaint quotes no key and no wait of the student's:
// either may be random, and mistakes are recognised by complaint.
func auditRequest(inputs []any, trace any) (steps []words.Message, broken words.Message) {
	errand, _ := ReadErrand(inputs) // Answer has accepted them.
	visit, ok := errand.Follow(trace)
	if !ok {
		return nil, words.New("audit.damaged")
	}
	if broken = errand.auditRequests(visit.Calls); broken.Empty() {
		broken = auditRetries(visit)
	}
	return visit.steps(), broken
}

// auditRequests looks at what was sent. Each rule is tried on every call before the next rule.
func (e Errand) auditRequests(calls []PaymentCall) words.Message {
	refused := func(c PaymentCall) bool { return c.Reply.Fault == payments.Refused }
	heard := slices.DeleteFunc(slices.Clone(calls), refused)
	some := func(breaks func(PaymentCall) bool) bool { return slices.ContainsFunc(heard, breaks) }
	switch {
	case len(calls) == 0:
		return words.New("request.never-sent")
	case slices.ContainsFunc(calls, func(c PaymentCall) bool { return !c.Limited }):
		return words.New("request.no-timeout")
	case some(func(c PaymentCall) bool { return c.Method != "POST" }):
		return words.New("request.not-post")
	case some(func(c PaymentCall) bool { return c.Path != e.Path }):
		return words.New("request.wrong-url")
	case some(func(c PaymentCall) bool { return c.Body == nil }):
		return words.New("request.not-json")
	case some(func(c PaymentCall) bool { return !reflect.DeepEqual(c.Body, e.payment()) }):
		return words.New("request.wrong-body")
	case some(func(c PaymentCall) bool { return c.Key == "" }):
		return words.New("request.no-key")
	case some(func(c PaymentCall) bool { return c.Key != heard[0].Key }):
		return words.New("audit.keyChanged")
	case some(func(c PaymentCall) bool { return c.Key != e.ID }):
		return words.New("request.wrong-key")
	}
	return words.Message{}
}

// auditRetries looks at when calls were made. The final state is left to the checker.
func auditRetries(visit Visit) words.Message {
	decision, least := Retry, 0
	for i, call := range visit.Calls {
		switch {
		case decision == Done:
			return words.New("audit.afterSuccess")
		case decision == DeadLetter:
			return words.New("audit.fourthCall")
		case decision == Review:
			return words.New("audit.notRetryable")
		case i == 0 && call.Waited > 0:
			return words.New("audit.waitBeforeFirst")
		case i > 0 && call.Waited == 0:
			return words.New("request.no-wait", "call", i+1)
		case call.Waited < float64(least)-roundingSlack:
			return words.New("request.short-wait", "call", i+1, "least", least)
		case call.Waited > float64(least+allowedJitter)+roundingSlack:
			return words.New("request.long-wait", "call", i+1, "least", least, "most", least+allowedJitter)
		}
		decision, least = AfterReply(call.Reply, i+1)
	}
	switch {
	case visit.CutOff:
		return words.New("audit.neverEnded")
	case decision == Retry:
		return words.New("audit.gaveUp", "call", len(visit.Calls))
	case visit.WaitedLast > 0:
		return words.New("audit.waitAfterLast")
	}
	return words.Message{}
}

func (v Visit) steps() (steps []words.Message) {
	wait := func(seconds float64) {
		if seconds > 0 {
			steps = append(steps, Step{Kind: StepWait, Seconds: seconds}.Message())
		}
	}
	for _, call := range v.Calls {
		wait(call.Waited)
		steps = append(steps, call.Message())
	}
	wait(v.WaitedLast)
	return append(steps, v.Ending())
}

// Ending says how solve ended.
func (v Visit) Ending() words.Message {
	if v.CutOff {
		return Step{Kind: StepCutOff}.Message()
	}
	return Step{Kind: StepReturn, State: v.State}.Message()
}

// Message says what was sent, what came back, and what it cost.
func (c PaymentCall) Message() words.Message {
	sent := words.New("request.sent", "key", strconv.Quote(c.Key))
	switch {
	case c.Reply.Fault == payments.Refused:
		return words.New("request.refused")
	case c.Key == "":
		sent = words.New("request.sent-no-key")
	}
	return words.New("request.step", "sent", sent, "reply", replyMessage(c.Reply), "ledger", effectMessage(c.Effect))
}

func replyMessage(reply payments.Reply) words.Message {
	switch reply.Fault {
	case payments.Timeout:
		return words.New("request.timeout")
	case payments.Dropped, payments.Reset:
		return words.New("request.dropped")
	default:
		return words.New("request.replied", "reply", reply.String())
	}
}

func effectMessage(effect payments.Effect) words.Message {
	switch effect {
	case payments.Charged:
		return words.New("request.charged")
	case payments.ChargedAgain:
		return words.New("request.charged-again")
	case payments.Recognised, payments.Mistaken:
		return words.New("request.recognised")
	default:
		return words.New("request.not-charged")
	}
}
