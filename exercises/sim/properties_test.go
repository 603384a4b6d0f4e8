package sim

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"retrylab/exercises/policy"
)

// anyFunctions are what a student might bring: in range, but not sensible.
var anyFunctions = rapid.Custom(func(t *rapid.T) Functions {
	wait := rapid.SampledFrom([]float64{0, 0.001, 1, 45, 1e300, math.Inf(1)}).Draw(t, "wait")
	decisions := []string{policy.Done, policy.Retry, policy.Review, policy.DeadLetter}
	decision := rapid.SampledFrom(decisions).Draw(t, "decision")
	mayRetry := rapid.Bool().Draw(t, "mayRetry")
	return Functions{
		Backoff:   func(int) float64 { return wait },
		Jitter:    func(_ int, draw float64) float64 { return draw * wait },
		Escalate:  func(string, int, bool) string { return decision },
		Reconcile: func(string) string { return decision },
		Budget:    func(tokens int, _ string) (int, bool) { return tokens, mayRetry },
	}
})

func TestEveryJobEndsOnceOrIsStillWaiting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings.Draw(t, "settings")
		for _, r := range Run(settings, anyFunctions.Draw(t, "functions")) {
			if j := r.Jobs; j.Started == 0 || j.Started != j.Done+j.Review+j.DeadLetter+j.Waiting || r.Time < 0 {
				t.Fatalf("%s: %+v at time %v", r.ID, j, r.Time)
			}
			if settings.Scenario == LostReply && len(r.Letters) != r.Jobs.DeadLetter {
				t.Fatalf("%s: %d letters for %+v", r.ID, len(r.Letters), r.Jobs)
			}
		}
	})
}

func TestNoLimitIsExceeded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings.Draw(t, "settings")
		for _, r := range Run(settings, anyFunctions.Draw(t, "functions")) {
			limit := math.MaxInt
			switch {
			case settings.Scenario == Contention:
				limit = settings.Get(contentionClients) // each failure is another client's success
			case r.ID == "your-escalate":
				limit = CutOffCalls
			case settings.Scenario == LostReply:
				limit = policy.MaxCalls
			case settings.Get(outageLimit) > 0:
				limit = settings.Get(outageLimit)
			case r.ID == "budget":
				limit = 5 // a full budget pays for four retries
			}
			if r.MostCalls > limit {
				t.Fatalf("%s: a job made %d calls, over the limit of %d", r.ID, r.MostCalls, limit)
			}
			if safe := r.ID == "key" || r.ID == "reconcile"; safe && r.DoubleCharged+r.Unpaid > 0 {
				t.Fatalf("%s: %d charged twice, %d unpaid", r.ID, r.DoubleCharged, r.Unpaid)
			}
		}
	})
}

func TestSlicingChangesNothingAndProgressOnlyRises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings, slice := anySettings.Draw(t, "settings"), rapid.IntRange(1, 500).Draw(t, "slice")
		simulation, progress := New(settings, Functions{}), 0.0
		for !simulation.Advance(slice) {
			next := simulation.Progress()
			if next < progress || next > 1 {
				t.Fatalf("progress went from %v to %v", progress, next)
			}
			progress = next
		}
		if !reflect.DeepEqual(simulation.Results(), Run(settings, Functions{})) || simulation.Progress() != 1 {
			t.Fatal("a sliced run differs from a whole one")
		}
	})
}

func TestSettingsSurviveTheURL(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		settings := anySettings.Draw(r, "settings")
		if got := parse(t, settings.Query()); !reflect.DeepEqual(got, settings) {
			r.Fatalf("got %s, want %s", got.Query(), settings.Query())
		}
	})
}

func TestARightAnswerMatchesTheReference(t *testing.T) {
	for scenario, pairs := range map[*Scenario]map[string]string{
		Outage:    {"your-backoff": "backoff", "your-jitter": "jitter", "your-budget": "budget"},
		LostReply: {"your-escalate": "key", "your-reconcile": "reconcile"},
	} {
		results := byID(Run(scenario.Defaults(), Reference()))
		for own, reference := range pairs {
			got, want := results[own], results[reference]
			if got.Strategy = want.Strategy; !reflect.DeepEqual(got, want) {
				t.Errorf("%s differs from %s", own, reference)
			}
		}
	}
}

// recorder gives each client one more event for each of its gaps.
type recorder struct {
	gaps [][]instant
	seen [][2]int
}

func (r *recorder) step(client int, now instant) (instant, bool) {
	r.seen = append(r.seen, [2]int{int(now), client})
	if len(r.gaps[client]) == 0 {
		return 0, false
	}
	gap := r.gaps[client][0]
	r.gaps[client] = r.gaps[client][1:]
	return now + gap, true
}

func TestEventsGoByTimeAndThenByClient(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gap := rapid.Map(rapid.IntRange(0, 3), func(n int) instant { return instant(n) })
		model := recorder{gaps: rapid.SliceOf(rapid.SliceOf(gap)).Draw(t, "gaps")}
		var events []event
		want := len(model.gaps)
		for client, gaps := range model.gaps {
			events = append(events, newEvent(gap.Draw(t, "start"), client))
			want += len(gaps)
		}
		var e engine
		e.start(events)
		if got := e.run(&model, math.MaxInt); got != want {
			t.Fatalf("handled %d events, want %d", got, want)
		}
		for i := 1; i < len(model.seen); i++ {
			if a, b := model.seen[i-1], model.seen[i]; a[0] > b[0] || a[0] == b[0] && a[1] > b[1] {
				t.Fatalf("(time, client) %v came before %v", a, b)
			}
		}
	})
}

func TestLogarithm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(1e-40, 1).Draw(t, "x")
		if got, want := logarithm(x), math.Log(x); math.Abs(got-want) > 1e-11*math.Abs(want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestEventsDoNotAllocate(t *testing.T) {
	for _, query := range []string{"scenario=outage", "scenario=contention&clients=200"} {
		simulation := New(parse(t, query), Functions{})
		if allocations := testing.AllocsPerRun(5, func() { simulation.Advance(2000) }); allocations != 0 {
			t.Errorf("%s: %v allocations in a slice", query, allocations)
		}
	}
}
