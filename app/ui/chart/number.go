package chart

import (
	"math"
	"strconv"
	"strings"
)

// Number writes a value that is not negative with commas between thousands, to
// at most so many decimals.
func Number(value float64, decimals int) string {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(value, 'f', decimals, 64), ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	if fraction = strings.TrimRight(fraction, "0"); fraction != "" {
		return whole + "." + fraction
	}
	return whole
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
