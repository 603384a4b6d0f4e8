//go:build bench

package bench

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"testing"
)

var (
	chosen = flag.String("rows", ".", "a regular expression that picks rows by name")
	runs   = flag.Int("runs", 5, "how many runs each median is taken from")
)

// result is one line of the table. stock is 0 where there is nothing to compare with.
type result struct {
	name       string
	lab, stock float64
	unit       string
	target     target
}

type target struct {
	text string
	met  func(result) bool
}

func atMost(limit float64, unit string) target {
	return target{fmt.Sprintf("<= %g %s", limit, unit), func(r result) bool { return r.lab <= limit }}
}

func shareOfStock(share float64) target {
	return target{fmt.Sprintf("<= %g x stock", share), func(r result) bool { return r.lab <= share*r.stock }}
}

func timesFaster(times float64) target {
	return target{fmt.Sprintf(">= %g x faster", times), func(r result) bool { return r.lab*times <= r.stock }}
}

// row is a named measurement, which may give several lines.
type row struct {
	name    string
	measure func(t *testing.T) []result
}

const line = "| %-58s | %12s | %12s | %-16s | %-22s |\n"

// TestBench prints the table. A missed target is marked, and is not a failure.
func TestBench(t *testing.T) {
	pattern, err := regexp.Compile(*chosen)
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Concat(speedRows, actionRows())
	rows := slices.DeleteFunc(slices.Clone(all), func(r row) bool { return !pattern.MatchString(r.name) })
	if len(rows) == 0 {
		for _, r := range all {
			t.Log(r.name)
		}
		t.Fatalf("%q matches none of these rows", *chosen)
	}
	fmt.Printf(line, "measure", "lab", "stock", "ratio", "target")
	fmt.Printf(line, "---", "---:", "---:", "---", "---")
	for _, r := range rows {
		t.Run(r.name, func(t *testing.T) {
			for _, measured := range r.measure(t) {
				measured.print(r.name)
			}
		})
	}
}

func (r result) print(row string) {
	amount := func(value float64) string {
		if value < 10 {
			return fmt.Sprintf("%.2f %s", value, r.unit)
		}
		return fmt.Sprintf("%.0f %s", value, r.unit)
	}
	var stock, ratio, target string
	if r.stock > 0 {
		stock, ratio = amount(r.stock), fmt.Sprintf("%.2f (1/%.1f)", r.lab/r.stock, r.stock/r.lab)
	}
	if r.target.met != nil {
		target = r.target.text + map[bool]string{true: ": met", false: ": MISSED"}[r.target.met(r)]
	}
	fmt.Printf(line, row+": "+r.name, amount(r.lab), stock, ratio, target)
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// medians takes turns between measurements, so that a busy moment falls on all alike.
func medians(runs int, measures ...func() float64) []float64 {
	samples := make([][]float64, len(measures))
	for range runs {
		for i, measure := range measures {
			samples[i] = append(samples[i], measure())
		}
	}
	middles := make([]float64, len(measures))
	for i := range samples {
		middles[i] = median(samples[i])
	}
	return middles
}
