// Package sim is a discrete-event simulator of clients that retry.
//
// Time is virtual and every client draws from its own seeded random stream, so
// the same settings give the same result, bit for bit, on every platform.
// Events happen in order of time; at the same microsecond, the client with the
// lower number goes first.
package sim

import "slices"

// instant is virtual time, or a length of it, in microseconds.
type instant int64

const (
	millisecond instant = 1000
	second              = 1000 * millisecond
)

// LongestWait is a day, in seconds. It stands in for any longer wait, so that time cannot overflow.
const LongestWait = 24 * 60 * 60

func fromSeconds(seconds float64) instant {
	return instant(min(seconds, LongestWait) * float64(second))
}

func (t instant) in(unit instant) float64 { return float64(t) / float64(unit) }

// A model is what the engine runs. Each client has at most one event pending.
type model interface {
	// step handles a client's event, and gives the time of its next one, if any.
	step(client int, now instant) (next instant, more bool)
}

// An event packs its time above its client, so comparing two numbers gives the
// order of events, ties included.
type event uint64

const clientBits = 14

func newEvent(at instant, client int) event { return event(at)<<clientBits | event(client) }

func (e event) time() instant { return instant(e >> clientBits) }
func (e event) client() int   { return int(e & (1<<clientBits - 1)) }

// engine is a binary heap of pending events. container/heap would cost several
// interface calls a level, which is most of an event's time in wasm.
type engine struct {
	pending []event
	now     instant
}

// start replaces the pending events. A sorted slice is a valid heap.
func (e *engine) start(events []event) {
	slices.Sort(events)
	e.pending = events
}

func (e *engine) idle() bool { return len(e.pending) == 0 }

// run handles at most limit events, and reports how many it handled.
func (e *engine) run(m model, limit int) int {
	handled := 0
	for ; handled < limit && !e.idle(); handled++ {
		first := e.pending[0]
		e.now = first.time()
		if next, more := m.step(first.client(), e.now); more {
			e.replaceFirst(newEvent(next, first.client()))
			continue
		}
		last := e.pending[len(e.pending)-1]
		if e.pending = e.pending[:len(e.pending)-1]; !e.idle() {
			e.replaceFirst(last)
		}
	}
	return handled
}

func (e *engine) replaceFirst(moved event) {
	heap, hole := e.pending, 0
	for child := 1; child < len(heap); child = 2*hole + 1 {
		if child+1 < len(heap) {
			// The sign of the difference picks the earlier child. A branch would be mispredicted half the time.
			child += int((heap[child+1] - heap[child]) >> 63)
		}
		if moved <= heap[child] {
			break
		}
		heap[hole], hole = heap[child], child
	}
	heap[hole] = moved
}
