package sim

import (
	"slices"
	"sort"

	"retrylab/exercises/words"
)

// Strategy names one way of retrying.
type Strategy struct {
	ID   string
	Name words.Message
	Own  bool // it runs a function of the student's
}

// Point is one reading of a curve.
type Point struct{ Time, Value float64 }

// Curve is readings in order of time. Each holds until the next.
type Curve []Point

// At is the reading in force at a time, or 0 before the first.
func (c Curve) At(time float64) float64 {
	after := sort.Search(len(c), func(i int) bool { return c[i].Time > time })
	if after == 0 {
		return 0
	}
	return c[after-1].Value
}

// Jobs counts jobs by where they stand when the run ends.
type Jobs struct{ Started, Done, Review, DeadLetter, Waiting int }

// Result is what one strategy came to. Each scenario says what Time and Curve measure.
type Result struct {
	Strategy
	Jobs      Jobs    // over all runs
	Calls     float64 // the mean over the runs, as Time is
	Time      float64
	Never     bool // what Time measures did not happen
	MostCalls int  // for any one job, since it was last sent or redriven
	Curve     Curve

	DoubleCharged int      // payments charged more than once
	Unpaid        int      // payments marked done and never charged
	Letters       []Letter // the dead-letter queue
}

// A trial is one strategy in one scenario.
type trial interface {
	model
	id() string
	// round is called whenever no event is pending. It gives the first events
	// of the next run or redrive, or none when the trial is over.
	round(now instant) []event
	progress(now instant) float64
	result() Result
}

// Simulation runs a scenario's strategies one after another, in slices of any size.
type Simulation struct {
	engine  engine
	trials  []trial
	results []Result
	events  int
}

// New prepares the scenario's own strategies, and one for each function of the
// student's that it can use. If any IDs are given, only those strategies run.
func New(settings Settings, own Functions, only ...string) *Simulation {
	unwanted := func(t trial) bool { return len(only) > 0 && !slices.Contains(only, t.id()) }
	return &Simulation{trials: slices.DeleteFunc(settings.Scenario.trials(settings, own), unwanted)}
}

// Advance handles at most limit events, and reports whether the simulation is over.
func (s *Simulation) Advance(limit int) bool {
	for len(s.results) < len(s.trials) && limit > 0 {
		current := s.trials[len(s.results)]
		if s.engine.idle() {
			s.engine.start(current.round(s.engine.now))
		}
		if s.engine.idle() {
			s.results = append(s.results, current.result())
			s.engine.now = 0
		}
		handled := s.engine.run(current, limit)
		s.events += handled
		limit -= handled
	}
	return len(s.results) == len(s.trials)
}

// Progress rises from 0 to 1.
func (s *Simulation) Progress() float64 {
	done := float64(len(s.results))
	if len(s.results) < len(s.trials) {
		done += s.trials[len(s.results)].progress(s.engine.now)
	}
	return done / float64(len(s.trials))
}

// Results has one entry for each strategy that has finished.
func (s *Simulation) Results() []Result { return s.results }

// Run simulates to the end at once.
func Run(settings Settings, own Functions, only ...string) []Result {
	simulation := New(settings, own, only...)
	for over := false; !over; {
		over = simulation.Advance(1 << 20)
	}
	return simulation.Results()
}
