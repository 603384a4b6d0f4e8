package sim

import (
	"fmt"
	"math"
	"testing"
)

func BenchmarkScenario(b *testing.B) {
	for _, scenario := range Scenarios {
		sizes := []int{100, 1000, 10000}
		if scenario == Contention {
			sizes = []int{10, 100, 200}
		}
		for _, clients := range sizes {
			b.Run(fmt.Sprintf("%s/%d", scenario.ID, clients), func(b *testing.B) {
				// Capacity keeps in step with the clients, so each size tells the same story.
				settings := parse(b, fmt.Sprintf("scenario=%s&clients=%d&capacity=%d", scenario.ID, clients, clients*15/100))
				events := 0
				for b.Loop() {
					simulation := New(settings, Functions{})
					simulation.Advance(math.MaxInt)
					events += simulation.events
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(events), "ns/event")
				b.ReportMetric(float64(events/b.N), "events/op")
			})
		}
	}
}
