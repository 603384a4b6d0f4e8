package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

type estimate struct{ mean, standardError float64 }

func estimateOf(samples []float64) estimate {
	n, sum, squares := float64(len(samples)), 0.0, 0.0
	for _, sample := range samples {
		sum += sample
		squares += sample * sample
	}
	return estimate{sum / n, math.Sqrt((squares - sum*sum/n) / (n - 1) / n)}
}

type measures struct{ calls, time estimate }

// measure gives each strategy's mean and standard error over single runs.
func measure(t *testing.T, clients, runs int) map[string]measures {
	calls, times := map[string][]float64{}, map[string][]float64{}
	for seed := 1; seed <= runs; seed++ {
		settings := parse(t, fmt.Sprintf("scenario=contention&clients=%d&runs=1&seed=%d", clients, seed))
		for _, r := range Run(settings, Functions{}) {
			calls[r.ID], times[r.ID] = append(calls[r.ID], r.Calls), append(times[r.ID], r.Time)
		}
	}
	measured := map[string]measures{}
	for id := range calls {
		measured[id] = measures{estimateOf(calls[id]), estimateOf(times[id])}
	}
	return measured
}

func wantAgreement(t *testing.T, what string, got, want measures) {
	t.Helper()
	for name, pair := range map[string][2]estimate{"calls": {got.calls, want.calls}, "time": {got.time, want.time}} {
		allowed := 4 * math.Hypot(pair[0].standardError, pair[1].standardError)
		if math.Abs(pair[0].mean-pair[1].mean) > allowed {
			t.Errorf("%s: %s is %.1f, want %.1f ± %.1f", what, name, pair[0].mean, pair[1].mean, allowed)
		}
	}
}

// The output of aws-samples/aws-arch-backoff-simulator, 100 runs a cell.
var published = map[int]map[string]measures{
	10: {
		"none":         {estimate{51.0, 0.39}, estimate{381, 3.2}},
		"exponential":  {estimate{51.2, 0.40}, estimate{3555, 129}},
		"equal":        {estimate{42.0, 0.26}, estimate{712, 18}},
		"full":         {estimate{38.8, 0.20}, estimate{461, 11}},
		"decorrelated": {estimate{37.6, 0.22}, estimate{426, 7.1}},
	},
	100: {
		"none":         {estimate{2424.2, 3.3}, estimate{2033, 4.3}},
		"exponential":  {estimate{1863.0, 5.9}, estimate{63698, 363}},
		"equal":        {estimate{811.8, 0.75}, estimate{6512, 63}},
		"full":         {estimate{794.9, 0.64}, estimate{4832, 56}},
		"decorrelated": {estimate{999.6, 2.8}, estimate{4575, 62}},
	},
}

func TestContentionAgreesWithThePublishedSimulator(t *testing.T) {
	for clients, table := range published {
		spread := measure(t, clients, 100)
		shown := byID(Run(parse(t, fmt.Sprintf("scenario=contention&clients=%d&runs=100", clients)), Functions{}))
		for id, want := range table {
			got := spread[id]
			got.calls.mean, got.time.mean = shown[id].Calls, shown[id].Time
			wantAgreement(t, fmt.Sprintf("%s at %d clients", id, clients), got, want)
		}
	}
}

// plainContention is the model written the slow, obvious way, sharing nothing
// with the package: four messages a round, float time, a search for the next.
func plainContention(strategy string, count int, random *rand.Rand) (calls, now float64) {
	type client struct {
		due, sleep             float64
		leg, version, failures int
		succeeded              bool
	}
	delay := func() float64 { return math.Abs(10 + 2*random.NormFloat64()) }
	clients := make([]client, count)
	for i := range clients {
		clients[i] = client{due: delay(), sleep: 5}
	}
	for version, left := 0, count; left > 0; {
		c := &clients[0]
		for i := range clients {
			if clients[i].due < c.due {
				c = &clients[i]
			}
		}
		now = c.due
		c.due += delay()
		switch c.leg++; {
		case c.leg%4 == 1:
			c.version = version
		case c.leg%4 == 3:
			calls++
			if c.succeeded = c.version == version; c.succeeded {
				version++
			}
		case c.leg%4 == 0 && c.succeeded:
			c.due = math.Inf(1)
			left--
		case c.leg%4 == 0:
			c.failures++
			v, u := min(2000, 5*math.Pow(2, float64(c.failures))), random.Float64()
			c.sleep = min(2000, 5+u*(3*c.sleep-5))
			c.due += map[string]float64{"exponential": v, "equal": v/2 + u*v/2, "full": u * v, "decorrelated": c.sleep}[strategy]
		}
	}
	return calls, now
}

func TestContentionAgreesWithAPlainModelAtOtherSizes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []struct{ clients, runs int }{{1, 200}, {3, 400}, {40, 100}, {200, 20}} {
		for id, got := range measure(t, size.clients, size.runs) {
			calls, times := make([]float64, size.runs), make([]float64, size.runs)
			for run := range size.runs {
				calls[run], times[run] = plainContention(id, size.clients, random)
			}
			want := measures{estimateOf(calls), estimateOf(times)}
			wantAgreement(t, fmt.Sprintf("%s at %d clients", id, size.clients), got, want)
		}
	}
}
