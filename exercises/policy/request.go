package policy

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"retrylab/exercises/payments"
	"retrylab/exercises/pyvalue"
	"retrylab/exercises/words"
)

// AfterReply is the decision after a payment's latest call, and the least that a retry must wait.
func AfterReply(reply payments.Reply, calls int) (decision string, wait int) {
	outcome := Temporary
	if reply.Fault == "" {
		outcome = Status(reply.Status)
	}
	asked, _ := wholeSeconds(reply.RetryAfter)
	return Escalate(outcome, calls, true), max(Backoff(calls-1), asked)
}

func wholeSeconds(header string) (seconds int, ok bool) {
	number, err := strconv.ParseUint(header, 10, 20)
	if err != nil {
		return 0, false
	}
	return int(number), true
}

// Errand is one payment to send, and what its calls will meet.
type Errand struct {
	Path    string
	ID      string
	Amount  int64
	Replies []payments.Reply
}

// ReadErrand reads lesson 10's input. The payment and the path vary with it, so that neither can be hard-coded.
func ReadErrand(inputs []any) (Errand, error) {
	items := pyvalue.Items(inputs[0])
	variant := len(items)
	errand := Errand{
		Path: fmt.Sprintf("/v%d/payments", variant), ID: fmt.Sprint("pay-", 100+variant), Amount: int64(250 * variant),
	}
	if len(items) == 0 {
		return errand, words.New("request.contract")
	}
	for _, item := range items {
		text := textInput(item)
		if status, isNumber := item.(int64); isNumber {
			text = strconv.FormatInt(status, 10)
		}
		reply, ok := payments.Parse(text)
		if !ok {
			return errand, words.New("request.contract")
		}
		if !gradedHeader(reply.RetryAfter) {
			return errand, words.New("request.contract-header")
		}
		errand.Replies = append(errand.Replies, reply)
	}
	return errand, nil
}

// gradedHeader admits only those that mean the same to a program that also reads dates, as in lesson 6.
func gradedHeader(header string) bool {
	_, isSeconds := wholeSeconds(header)
	date, err := time.Parse(time.RFC1123, header)
	return isSeconds || !strings.ContainsAny(header, "0123456789") || err == nil && date.Year() < 2020
}

func (e Errand) payment() pyvalue.Dict {
	return pyvalue.Dict{"id": e.ID, "amount": e.Amount}
}

// Reference is what a right solve does, with this key.
func (e Errand) Reference(key string) (visit Visit) {
	service := payments.NewService(payments.InOrder(e.Replies...))
	waited := 0
	for visit.State = Retry; visit.State == Retry; {
		call := service.Serve(payments.Request{Method: "POST", Key: key, PaymentID: e.ID})
		visit.Calls = append(visit.Calls, PaymentCall{
			Call: call, Waited: float64(waited), Limited: true, Path: e.Path, Body: e.payment(),
		})
		visit.State, waited = AfterReply(call.Reply, len(visit.Calls))
	}
	visit.Totals = service.Totals
	return visit
}

// stageErrand gives the driver solve's inputs, and each reply as its name and its bytes.
func stageErrand(inputs []any) []any {
	errand, _ := ReadErrand(inputs) // Answer has accepted them.
	staged := func(reply payments.Reply) any { return pyvalue.Tuple{reply.String(), reply.Wire()} }
	var script []any
	for _, reply := range errand.Replies {
		script = append(script, staged(reply))
	}
	return []any{"http://pay.example" + errand.Path, errand.payment(), script, staged(payments.BadRequest)}
}

func init() {
	contracts["request"] = Contract{
		Answer: func(inputs []any) (any, error) {
			errand, err := ReadErrand(inputs)
			if err != nil {
				return nil, err
			}
			return errand.Reference(errand.ID).State, nil
		},
		Chance: true,
		Audit:  auditRequest,
		Stage:  stageErrand,
		Trial:  []any{[]any{"503", "timeout", "200"}},
	}
}
