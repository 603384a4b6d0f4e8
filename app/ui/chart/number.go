package chart

import (
	"math"

	"retrylab/exercises/words"
)

// Number writes a value as the language does, to at most so many decimals.
func Number(value float64, decimals int) string {
	scale := math.Pow10(decimals)
	return words.Current().Number(math.Round(value*scale) / scale)
}

// Unit is what a chart's horizontal axis counts.
type Unit int

// The units.
const (
	Seconds Unit = iota
	Milliseconds
	Calls
)

// Of is a whole number of the unit.
func (u Unit) Of(value float64) words.Message {
	switch value = math.Round(value); u {
	case Milliseconds:
		return words.New("chart.milliseconds", "time", value)
	case Calls:
		return words.New("chart.calls", "count", value)
	default:
		return words.New("chart.seconds", "time", value)
	}
}

func (u Unit) heading() words.Message {
	return []words.Message{words.New("chart.time-s"), words.New("simulator.time-ms"), words.New("simulator.calls")}[u]
}

// RoundUp gives the least round number, from 1 up, that is at least the value.
func RoundUp(value float64) float64 {
	for scale := 1.0; ; scale *= 10 {
		for _, tenths := range [...]float64{10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80} {
			if round := tenths * scale / 10; round >= value {
				return math.Ceil(round)
			}
		}
	}
}
