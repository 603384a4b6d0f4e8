package sim

import (
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

// LostReplyRedrives is how many times the dead-letter queue is sent again.
var LostReplyRedrives = Setting{"redrives", words.New("setting.redrives"), 0, 5, 0}

var (
	payments     = Setting{"clients", words.New("setting.payments"), 1, 10000, 1000}
	requestsLost = Setting{"dropped", words.New("setting.dropped"), 0, 100, 15}
	repliesLost  = Setting{"lost", words.New("setting.lost"), 0, 100, 20}
	lookupsFail  = Setting{"unsure", words.New("setting.unsure"), 0, 100, 10}
)

// LostReply is payments whose request or reply may be lost; the client sees
// the same timeout either way. Time is the seconds until the last payment
// ends. Curve is the payments charged more than once so far.
var LostReply = &Scenario{
	ID:       "lost-reply",
	Title:    words.New("lost-reply.title"),
	Lessons:  []string{"escalate", "reconcile"},
	Settings: []Setting{payments, repliesLost, requestsLost, lookupsFail, LostReplyRedrives, seedSetting},
	trials:   lostReplyTrials,
}

// Letter is a payment in the dead-letter queue.
type Letter struct {
	Payment int // from 1
	Calls   int
	Charges int // what the bank did, which the client does not know
}

const (
	sendingPeriod = 30 * second
	paymentReply  = 200 * millisecond
	timeout       = 2 * second
)

// A payer is how a client pays: with a key or not, and what it decides after a
// call. It is told what a lookup would say, and may ignore that.
type payer struct {
	hasKey bool
	decide func(outcome string, attempts int, lookup string) string
}

// retrying takes every call to be safe to repeat, which is true only with a key.
func (f Functions) retrying(hasKey bool) payer {
	return payer{hasKey, func(outcome string, attempts int, _ string) string {
		return f.Escalate(outcome, attempts, true)
	}}
}

func (f Functions) reconciling() payer {
	return payer{false, func(outcome string, attempts int, lookup string) string {
		if outcome != policy.Success {
			if decision := f.Reconcile(lookup); decision != policy.Retry {
				return decision
			}
		}
		return policy.Escalate(outcome, attempts, true)
	}}
}

func lostReplyTrials(settings Settings, own Functions) []trial {
	var trials []trial
	add := func(strategy Strategy, how payer) {
		trials = append(trials, &lostReply{
			tally: Result{Strategy: strategy}, payer: how, settings: settings,
			requestsLost: settings.Get(requestsLost), repliesLost: settings.Get(repliesLost),
			lookupsFail: settings.Get(lookupsFail),
		})
	}
	reference := Reference()
	add(Strategy{"blind", words.New("strategy.blind"), false}, reference.retrying(false))
	add(Strategy{"key", words.New("strategy.key"), false}, reference.retrying(true))
	add(Strategy{"reconcile", words.New("strategy.reconcile"), false}, reference.reconciling())
	if own.Escalate != nil {
		add(Strategy{"your-escalate", words.New("strategy.your-escalate"), true}, own.retrying(true))
	}
	if own.Reconcile != nil {
		add(Strategy{"your-reconcile", words.New("strategy.your-reconcile"), true}, own.reconciling())
	}
	return trials
}

type payment struct {
	random   stream
	attempts int // since it was last sent or redriven
	calls    int
	charges  int
	decision string
}

// In lostReply, an event is a client sending its payment.
type lostReply struct {
	payer
	settings                               Settings
	requestsLost, repliesLost, lookupsFail int

	payments []payment
	rounds   int
	ended    int // in the first round, which is most of the work
	finished instant
	doubled  []int // payments first charged twice, by second
	tally    Result
}

func (l *lostReply) id() string { return l.tally.ID }

func (l *lostReply) round(instant) []event {
	if l.rounds++; l.rounds > 1+l.settings.Get(LostReplyRedrives) {
		return nil
	}
	if l.rounds == 1 {
		l.payments = make([]payment, l.settings.Get(payments))
		for i := range l.payments {
			l.payments[i].random = newStream(l.settings.Get(seedSetting), 0, i)
		}
	}
	var events []event
	for i := range l.payments {
		if p := &l.payments[i]; l.rounds == 1 || p.decision == policy.DeadLetter {
			p.attempts = 0
			events = append(events, newEvent(l.finished+p.random.between(0, sendingPeriod), i))
		}
	}
	return events
}

func (l *lostReply) step(client int, now instant) (instant, bool) {
	p := &l.payments[client]
	p.attempts++
	p.calls++
	l.tally.MostCalls = max(l.tally.MostCalls, p.attempts)
	// All three are always drawn, so every strategy meets the same luck.
	requestLost, replyLost := p.random.chance(l.requestsLost), p.random.chance(l.repliesLost)
	unsure := p.random.chance(l.lookupsFail)
	if !requestLost {
		l.charge(p, now)
	}
	outcome, heard := policy.Success, now+paymentReply
	if requestLost || replyLost {
		outcome, heard = policy.Temporary, now+timeout
	}
	p.decision = l.decide(outcome, p.attempts, p.lookUp(unsure))
	if p.decision == policy.Retry && p.attempts < CutOffCalls {
		return heard + instant(policy.Backoff(p.attempts-1))*second, true
	}
	l.finished = max(l.finished, heard)
	l.ended = min(l.ended+1, len(l.payments))
	return 0, false
}

func (l *lostReply) charge(p *payment, now instant) {
	if l.hasKey && p.charges > 0 {
		return // the bank replays its stored reply
	}
	if p.charges++; p.charges == 2 {
		for int(now/second) >= len(l.doubled) {
			l.doubled = append(l.doubled, 0)
		}
		l.doubled[now/second]++
	}
}

func (p *payment) lookUp(unsure bool) string {
	switch {
	case unsure:
		return policy.Unknown
	case p.charges > 0:
		return policy.Applied
	default:
		return policy.Absent
	}
}

func (l *lostReply) progress(instant) float64 {
	return float64(l.ended) / float64(l.settings.Get(payments))
}

func (l *lostReply) result() Result {
	result := l.tally
	result.Time, result.Jobs.Started = l.finished.in(second), len(l.payments)
	for i, p := range l.payments {
		result.Calls += float64(p.calls)
		switch p.decision {
		case policy.Done:
			result.Jobs.Done++
			if p.charges == 0 {
				result.Unpaid++
			}
		case policy.Review:
			result.Jobs.Review++
		case policy.DeadLetter:
			result.Jobs.DeadLetter++
			result.Letters = append(result.Letters, Letter{i + 1, p.calls, p.charges})
		case policy.Retry:
			result.Jobs.Waiting++
		}
	}
	for at, count := range l.doubled {
		result.DoubleCharged += count
		result.Curve = append(result.Curve, Point{float64(at), float64(result.DoubleCharged)})
	}
	result.Curve = append(result.Curve, Point{result.Time, float64(result.DoubleCharged)})
	return result
}
