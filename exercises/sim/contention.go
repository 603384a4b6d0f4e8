package sim

import (
	"math"
	"retrylab/exercises/words"
)

var (
	contentionClients = Setting{"clients", words.New("setting.clients"), 1, 500, 100}
	contentionRuns    = Setting{"runs", words.New("setting.runs"), 1, 1000, 10}
)

// Contention is the model in Marc Brooker's "Exponential Backoff And Jitter":
// every client must write once to one versioned row. Calls counts writes. Time
// is the milliseconds until the last client hears of its success. Curve is the
// writes made by the time of each success.
var Contention = &Scenario{
	ID:       "contention",
	Title:    words.New("contention.title"),
	Lessons:  []string{"backoff", "jitter"},
	Settings: []Setting{contentionClients, contentionRuns, seedSetting},
	trials:   contentionTrials,
}

const (
	baseWait    = 5 * millisecond
	waitCeiling = 2000 * millisecond
	// A lesson's first wait is 1 s and this model's is 10 ms.
	lessonSpeedUp = 100
)

// A contentionWait follows a client's latest failure.
type contentionWait func(*writer) instant

func doubled(w *writer) instant { return min(waitCeiling, baseWait<<min(w.failures, 16)) }

func decorrelated(w *writer) instant {
	w.lastWait = min(waitCeiling, w.random.between(baseWait, 3*w.lastWait))
	return w.lastWait
}

func spedUp(wait waiter) contentionWait {
	return func(w *writer) instant { return fromSeconds(wait(w.failures, &w.random)) / lessonSpeedUp }
}

func contentionTrials(settings Settings, own Functions) []trial {
	var trials []trial
	add := func(strategy Strategy, wait contentionWait) {
		clients := settings.Get(contentionClients)
		trials = append(trials, &contention{
			tally: Result{Strategy: strategy, Curve: make(Curve, clients)}, wait: wait,
			seed: settings.Get(seedSetting), runs: settings.Get(contentionRuns),
			writers: make([]writer, clients), events: make([]event, clients),
		})
	}
	add(Strategy{"none", words.New("strategy.none"), false}, spedUp(noWait))
	add(Strategy{"exponential", words.New("strategy.exponential"), false}, doubled)
	add(Strategy{"equal", words.New("strategy.equal"), false}, func(w *writer) instant {
		return w.random.between(doubled(w)/2, doubled(w))
	})
	add(Strategy{"full", words.New("strategy.full"), false}, func(w *writer) instant {
		return w.random.between(0, doubled(w))
	})
	add(Strategy{"decorrelated", words.New("strategy.decorrelated"), false}, decorrelated)
	if own.Backoff != nil {
		add(Strategy{"your-backoff", words.New("strategy.your-backoff"), true}, spedUp(own.backoffWait))
	}
	if own.Jitter != nil {
		add(Strategy{"your-jitter", words.New("strategy.your-jitter"), true}, spedUp(own.jitterWait))
	}
	return trials
}

type writer struct {
	random   stream
	writing  bool // its pending event is a write, not a read
	version  int  // that it read
	failures int
	lastWait instant
}

// legs gives two trips across the network, each |Normal(10 ms, 2 ms)|.
func (w *writer) legs() (instant, instant) {
	leg := func(normal float64) instant {
		return instant(math.Abs(float64(10*millisecond) + float64(normal*float64(2*millisecond))))
	}
	first, next := w.random.normals()
	return leg(first), leg(next)
}

// In contention, an event is a read or a write reaching the row. A reply
// changes nothing that another client sees, so it is only a delay.
type contention struct {
	wait       contentionWait
	seed, runs int
	writers    []writer
	events     []event

	run      int // how many have started
	version  int
	calls    int
	finished instant
	tally    Result // Curve holds sums until the end
}

func (c *contention) id() string { return c.tally.ID }

func (c *contention) round(instant) []event {
	if c.run == c.runs {
		return nil
	}
	for i := range c.writers {
		c.writers[i] = writer{random: newStream(c.seed, c.run, i), lastWait: baseWait}
		request, _ := c.writers[i].legs()
		c.events[i] = newEvent(request, i)
	}
	c.run++
	c.version, c.calls, c.finished = 0, 0, 0
	c.tally.Jobs.Started += len(c.writers)
	return c.events
}

func (c *contention) step(client int, now instant) (instant, bool) {
	w := &c.writers[client]
	reply, request := w.legs()
	if w.writing = !w.writing; w.writing {
		w.version = c.version
		return now + reply + request, true
	}
	c.calls++
	if w.version != c.version {
		w.failures++
		return now + reply + c.wait(w) + request, true
	}
	c.finished = max(c.finished, now+reply)
	c.tally.Curve[c.version].Time += float64(c.finished)
	c.tally.Curve[c.version].Value += float64(c.calls)
	c.tally.MostCalls = max(c.tally.MostCalls, w.failures+1)
	c.tally.Jobs.Done++
	c.version++
	return 0, false
}

func (c *contention) progress(instant) float64 {
	return float64(c.tally.Jobs.Done) / float64(c.runs*len(c.writers))
}

func (c *contention) result() Result {
	result := c.tally
	for i, sum := range result.Curve {
		result.Curve[i] = Point{sum.Time / float64(instant(c.runs)*millisecond), sum.Value / float64(c.runs)}
	}
	last := result.Curve[len(result.Curve)-1]
	result.Time, result.Calls = last.Time, last.Value
	return result
}
