package sim

import (
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

// The settings of Outage that a chart of it needs.
var (
	OutageClients  = Setting{"clients", words.New("setting.clients"), 1, 10000, 1000}
	OutageCapacity = Setting{"capacity", words.New("setting.capacity"), 1, 2000, 150}
	OutageLength   = Setting{"outage", words.New("setting.outage"), 1, 60, 20}
)

var outageLimit = Setting{"limit", words.New("setting.limit"), 0, 20, 0}

// When the service fails and when the run ends, in seconds.
const (
	OutageStart = 10
	OutageEnd   = 180
)

// Outage is a service that crashes and comes back, and that overload makes
// worse. Time is the seconds from its return until 95% of clients are served
// and stay so. Curve is the calls in each second.
var Outage = &Scenario{
	ID:       "outage",
	Title:    words.New("outage.title"),
	Lessons:  []string{"backoff", "jitter", "budget"},
	Settings: []Setting{OutageClients, OutageCapacity, OutageLength, outageLimit, seedSetting},
	trials:   outageTrials,
}

const (
	meanPause = 10 * second // between a client's jobs
	// A call's reply, good or bad, takes a time in this range.
	fastestReply = 400 * millisecond
	slowestReply = 800 * millisecond
	// The service feels the load of the last second, which it counts in slots.
	slotsPerSecond = 10
)

func outageTrials(settings Settings, own Functions) []trial {
	var trials []trial
	add := func(strategy Strategy, wait waiter, budget func(int, string) (int, bool)) {
		trials = append(trials, &outage{
			tally: Result{Strategy: strategy}, wait: wait, budget: budget, settings: settings,
			capacity: settings.Get(OutageCapacity), limit: settings.Get(outageLimit),
			back: instant(OutageStart+settings.Get(OutageLength)) * second,
		})
	}
	reference := Reference()
	add(Strategy{"instant", words.New("strategy.instant"), false}, noWait, nil)
	add(Strategy{"backoff", words.New("strategy.backoff"), false}, reference.backoffWait, nil)
	add(Strategy{"jitter", words.New("strategy.jitter"), false}, reference.jitterWait, nil)
	add(Strategy{"budget", words.New("strategy.budget"), false}, reference.jitterWait, reference.Budget)
	if own.Backoff != nil {
		add(Strategy{"your-backoff", words.New("strategy.your-backoff"), true}, own.backoffWait, nil)
	}
	if own.Jitter != nil {
		add(Strategy{"your-jitter", words.New("strategy.your-jitter"), true}, own.jitterWait, nil)
	}
	if own.Budget != nil {
		add(Strategy{"your-budget", words.New("strategy.your-budget"), true}, reference.jitterWait, own.Budget)
	}
	return trials
}

type outageClient struct {
	random  stream
	calls   int // for the job in hand; 0 between jobs
	tokens  int
	failing bool // its latest call failed
}

func (c *outageClient) pause() instant { return c.random.between(meanPause/2, meanPause*3/2) }

// reconnection is when an idle client calls because the crash broke its connection.
func (c *outageClient) reconnection() instant {
	return OutageStart*second + c.random.between(0, slowestReply)
}

// In outage, an event is a call reaching the service.
type outage struct {
	settings        Settings
	wait            waiter
	budget          func(tokens int, outcome string) (int, bool)
	capacity, limit int
	back            instant

	clients   []outageClient
	slots     [OutageEnd * slotsPerSecond]int
	slot      int // the latest slot that load covers
	load      int
	failing   int
	recovered instant // when failing last fell to 5% of clients
	tally     Result
}

func (o *outage) id() string { return o.tally.ID }

func (o *outage) round(instant) []event {
	if o.clients != nil {
		return nil
	}
	o.clients = make([]outageClient, o.settings.Get(OutageClients))
	events := make([]event, len(o.clients))
	for i := range o.clients {
		client := &o.clients[i]
		*client = outageClient{random: newStream(o.settings.Get(seedSetting), 0, i), tokens: policy.MaxTokens}
		// Each client starts part of the way through a pause, so load starts level.
		events[i] = newEvent(min(client.random.between(0, client.pause()), client.reconnection()), i)
	}
	return events
}

func (o *outage) step(number int, now instant) (instant, bool) {
	client := &o.clients[number]
	if client.calls++; client.calls == 1 {
		o.tally.Jobs.Started++
	}
	o.tally.MostCalls = max(o.tally.MostCalls, client.calls)
	outcome := o.serve(now, &client.random)
	o.setFailing(client, outcome != policy.Success, now)

	mayRetry := true
	if o.budget != nil {
		client.tokens, mayRetry = o.budget(client.tokens, outcome)
	}
	next := now + client.random.between(fastestReply, slowestReply)
	if client.failing && mayRetry && client.calls != o.limit {
		next += fromSeconds(o.wait(client.calls, &client.random))
	} else {
		o.endJob(client)
		if next += client.pause(); now < OutageStart*second {
			next = min(next, client.reconnection())
		}
	}
	return next, next < OutageEnd*second
}

// serve answers a call. Past its capacity the service wastes effort on calls
// that it then drops: at twice its capacity it completes half as many.
func (o *outage) serve(now instant, random *stream) string {
	for slot := int(now * slotsPerSecond / second); o.slot < slot; {
		if o.slot++; o.slot >= slotsPerSecond {
			o.load -= o.slots[o.slot-slotsPerSecond]
		}
	}
	o.slots[o.slot]++
	o.load++
	share := float64(o.capacity) / float64(o.load)
	if down := now >= OutageStart*second && now < o.back; down || random.uniform() >= share*share {
		return policy.Temporary
	}
	return policy.Success
}

func (o *outage) setFailing(client *outageClient, failing bool, now instant) {
	switch {
	case failing && !client.failing:
		o.failing++
	case !failing && client.failing:
		if !o.healthy() {
			o.recovered = now
		}
		o.failing--
	}
	client.failing = failing
}

func (o *outage) healthy() bool { return o.failing*20 <= len(o.clients) }

func (o *outage) endJob(client *outageClient) {
	if client.failing {
		o.tally.Jobs.DeadLetter++
	} else {
		o.tally.Jobs.Done++
	}
	client.calls = 0
}

func (o *outage) progress(now instant) float64 { return now.in(OutageEnd * second) }

func (o *outage) result() Result {
	result := o.tally
	for i := range o.clients {
		if o.clients[i].calls > 0 {
			result.Jobs.Waiting++
		}
	}
	result.Curve = make(Curve, OutageEnd)
	for slot, calls := range o.slots {
		point := &result.Curve[slot/slotsPerSecond]
		point.Time = float64(slot / slotsPerSecond)
		point.Value += float64(calls)
		result.Calls += float64(calls)
	}
	if result.Never = !o.healthy(); !result.Never {
		result.Time = max(o.recovered-o.back, 0).in(second)
	}
	return result
}
