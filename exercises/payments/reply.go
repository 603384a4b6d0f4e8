// Package payments is the fictional payment service: how it can fail, and what it then charges.
// Lesson 10 and the practice server both take their behaviour from here.
package payments

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Fault is a way for a call to get no reply at all.
type Fault string

// The faults, by their names in a script.
const (
	Timeout Fault = "timeout" // the service pays, and then says nothing
	Dropped Fault = "dropped" // the service pays, and then closes the connection
	Reset   Fault = "reset"   // the connection breaks before the service acts
	Refused Fault = "refused" // nothing is listening
)

// Reply is what one call meets: a fault, or else a status.
type Reply struct {
	Fault      Fault
	Status     int
	RetryAfter string
	Complaint  string // why a request was bad
}

const retryAfterMark = " Retry-After: "

// Parse reads one item of a script: "timeout", "503" or "429 Retry-After: 5".
func Parse(text string) (reply Reply, ok bool) {
	if slices.Contains([]Fault{Timeout, Dropped, Reset, Refused}, Fault(text)) {
		return Reply{Fault: Fault(text)}, true
	}
	status, header, _ := strings.Cut(text, retryAfterMark)
	reply.Status, _ = strconv.Atoi(status)
	reply.RetryAfter = header
	printable := !strings.ContainsFunc(header, func(r rune) bool { return r < ' ' || r > '~' })
	return reply, slices.Contains([]int{2, 4, 5}, reply.Status/100) && printable && reply.String() == text
}

// String is the reply as a script writes it.
func (r Reply) String() string {
	switch {
	case r.Fault != "":
		return string(r.Fault)
	case r.RetryAfter != "":
		return strconv.Itoa(r.Status) + retryAfterMark + r.RetryAfter
	default:
		return strconv.Itoa(r.Status)
	}
}

// pays reports whether the service acted on the call. After a 504 it did, behind a gateway that stopped waiting.
func (r Reply) pays() bool {
	return r.Status/100 == 2 || r.Status == 504 || r.Fault == Timeout || r.Fault == Dropped
}

// reasons stands in for net/http, which the browser's program leaves out.
var reasons = map[int]string{
	200: "OK", 201: "Created", 202: "Accepted", 204: "No Content",
	400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found", 408: "Request Timeout",
	409: "Conflict", 422: "Unprocessable Content", 429: "Too Many Requests",
	500: "Internal Server Error", 501: "Not Implemented", 502: "Bad Gateway", 503: "Service Unavailable",
	504: "Gateway Timeout",
}

// Wire is the reply as HTTP. A fault has none.
func (r Reply) Wire() string {
	if r.Fault != "" {
		return ""
	}
	head := fmt.Sprintf("HTTP/1.1 %d %s\r\nConnection: close\r\n", r.Status, reasons[r.Status])
	if r.RetryAfter != "" {
		head += "Retry-After: " + r.RetryAfter + "\r\n"
	}
	body := `{"status": "paid"}`
	switch {
	case r.Status == 204 || r.Status == 205:
		return head + "\r\n"
	case r.Status == 202:
		body = `{"status": "accepted"}`
	case r.Complaint != "":
		body = fmt.Sprintf(`{"error": %+q}`, r.Complaint)
	case r.Status >= 400:
		body = fmt.Sprintf(`{"error": "scripted %d"}`, r.Status)
	}
	return fmt.Sprintf("%sContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s\n", head, len(body)+1, body)
}

// Script gives the reply to each call, counted from 0.
type Script func(call int) Reply

// InOrder gives these replies in turn, and then repeats the last. There must be at least one.
func InOrder(replies ...Reply) Script {
	return func(call int) Reply { return replies[min(call, len(replies)-1)] }
}

var mishaps = []Reply{
	{Fault: Timeout}, {Fault: Dropped}, {Fault: Reset},
	{Status: 429, RetryAfter: "3"}, {Status: 500}, {Status: 503}, {Status: 504},
}

// Mix fails half of all calls, in ways that can clear. The same seed gives the same replies.
func Mix(seed uint64) Script {
	return func(call int) Reply {
		if draw := rand.New(rand.NewPCG(seed, uint64(call))).IntN(2 * len(mishaps)); draw < len(mishaps) {
			return mishaps[draw]
		}
		return Reply{Status: 200}
	}
}
