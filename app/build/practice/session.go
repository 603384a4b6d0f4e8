package practice

import (
	"context"
	"fmt"
	"io"
	"log"
	"time"

	"retrylab/exercises/payments"
)

// Session is one sitting at the practice server.
type Session struct {
	Port    int
	Replies []string      // the script; without one, a random mix
	Seed    uint64        // of the mix
	Down    time.Duration // how long the port closes for each "refused"
}

// Run serves until ctx ends. It prints each call, and then the totals.
func (s Session) Run(ctx context.Context, out io.Writer) error {
	script, about, err := s.script()
	if err != nil {
		return err
	}
	say, failed, ready := log.New(out, "", 0), make(chan error, 1), make(chan struct{})
	calls, began := 0, time.Now()
	server, err := Start(Options{
		Port: s.Port, Script: script,
		OnCall: func(call payments.Call) {
			<-ready
			calls++
			say.Printf("%3d %6.1f s  %s", calls, time.Since(began).Seconds(), describe(call))
		},
		OnDown: func(reopen func() error) {
			time.AfterFunc(s.Down, func() {
				if err := reopen(); err != nil {
					failed <- fmt.Errorf("opening the port again: %w", err)
				}
			})
		},
	})
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	say.Printf("The practice service is at %s/payments\n%s\nPress Ctrl+C to stop.\n\n", server.URL(), about)
	close(ready)
	select {
	case <-ctx.Done():
	case err = <-failed:
	}
	totals := server.Close()
	say.Printf("\nCalls made: %d\nPayments taken: %d\nDouble charges: %d", totals.Calls, totals.Charges, totals.Doubles)
	return err
}

func (s Session) script() (script payments.Script, about string, err error) {
	if len(s.Replies) == 0 {
		return payments.Mix(s.Seed), fmt.Sprintf("Half of all calls fail, at random, with seed %d.", s.Seed), nil
	}
	about = fmt.Sprintf("Calls meet %q in turn, and the last repeats.", s.Replies)
	var replies []payments.Reply
	refuses := false
	for _, text := range s.Replies {
		reply, ok := payments.Parse(text)
		if !ok {
			return nil, "", fmt.Errorf(`%q is not a reply; use a 2xx, 4xx or 5xx status, "429 Retry-After: 5", `+
				"timeout, dropped, reset or refused", text)
		}
		replies, refuses = append(replies, reply), refuses || reply.Fault == payments.Refused
	}
	if refuses {
		about += fmt.Sprintf("\nEach \"refused\" closes the port for %s. A refused call is not seen or counted.",
			s.Down)
	}
	return payments.InOrder(replies...), about, nil
}

var effects = map[payments.Effect]string{
	payments.NotCharged:   "nothing taken",
	payments.Charged:      "payment taken",
	payments.Recognised:   "key known, nothing more taken",
	payments.ChargedAgain: "DOUBLE CHARGE",
	payments.Mistaken:     "NOT PAID: another payment had this key",
}

// describe quotes what the client sent, so that it cannot drive the terminal.
func describe(call payments.Call) string {
	if call.Reply.Complaint != "" {
		return "400  " + call.Reply.Complaint
	}
	key := "no key"
	if call.Key != "" {
		key = fmt.Sprintf("key %.60q", call.Key)
	}
	return fmt.Sprintf("%.60q  %s  ->  %s  (%s)", call.PaymentID, key, call.Reply, effects[call.Effect])
}
