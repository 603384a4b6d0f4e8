package policy

import (
	"retrylab/exercises/payments"
	"retrylab/exercises/pyvalue"
)

// Visit is what one solve did to the payment service.
type Visit struct {
	Calls      []PaymentCall
	WaitedLast float64 // after the last call
	State      string  // that it returned; "" if that was not text
	CutOff     bool    // the driver stopped it
	Totals     payments.Totals
}

// PaymentCall is one call as the service saw it, and what the caller did around it.
type PaymentCall struct {
	payments.Call
	Waited  float64 // before it
	Limited bool    // it had a timeout
	Path    string
	Body    any // as JSON reads it, or nil
}

// Follow replays the trace of lesson 10's driver against the service, which says what each call met and cost.
// The trace comes from the sandbox, so its shape is checked.
func (e Errand) Follow(trace any) (visit Visit, ok bool) {
	service := payments.NewService(payments.InOrder(e.Replies...))
	records := pyvalue.Items(trace)
	for i, record := range records {
		fields := pyvalue.Items(record)
		if len(fields) == 7 && fields[0] == string(StepCall) {
			visit.Calls = append(visit.Calls, serve(service, fields[1:], visit.WaitedLast))
			visit.WaitedLast, visit.Totals = 0, service.Totals
			continue
		}
		step, ok := readStep(fields)
		if !ok || step.Kind != StepWait {
			visit.State, visit.CutOff = step.State, step.Kind == StepCutOff
			return visit, ok && step.Kind != StepCall && i == len(records)-1
		}
		visit.WaitedLast += step.Seconds
	}
	return visit, false
}

// serve takes a call's record: its timeout, method, path, key, payment's id and body.
func serve(service *payments.Service, fields []any, waited float64) PaymentCall {
	timeout, _ := number(fields[0])
	request := payments.Request{Method: textInput(fields[1]),
		Key: textInput(fields[3]), PaymentID: textInput(fields[4])}
	return PaymentCall{
		Call: service.Serve(request), Waited: waited, Limited: timeout > 0, Path: textInput(fields[2]), Body: fields[5],
	}
}
