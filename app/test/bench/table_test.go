//go:build bench

package bench

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	chosen = flag.String("rows", ".", "a regular expression that picks rows by name")
	runs   = flag.Int("runs", 5, "how many runs each median is taken from")
)

// result is one line of a table. stock is 0 where there is nothing to compare with.
type result struct {
	name       string
	lab, stock float64
	unit       string
	target     target
}

type target struct {
	text   string
	met    func(result) bool
	faster bool // its ratio is the stock page's figure over the lab's
}

func atMost(limit float64, unit string) target {
	return target{text: "≤ " + amount(limit, unit), met: func(r result) bool { return r.lab <= limit }}
}

func shareOfStock(share float64) target {
	return target{text: fmt.Sprintf("≤ %g ×", share), met: func(r result) bool { return r.lab <= share*r.stock }}
}

func timesFaster(times float64) target {
	return target{fmt.Sprintf("≥ %g × faster", times), func(r result) bool { return r.lab*times <= r.stock }, true}
}

// row is a named measurement, which may give several lines.
type row struct {
	name    string
	measure func(t *testing.T) []result
}

// TestBench prints the tables of docs/performance.md. A missed target is marked, and is not a failure.
func TestBench(t *testing.T) {
	pattern, err := regexp.Compile(*chosen)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	picked := func(name string) bool {
		names = append(names, name)
		return pattern.MatchString(name)
	}
	printHead("Measure", "Lab", "Stock", "Ratio", "Target", "Met")
	for _, r := range speedRows {
		if picked(r.name) {
			t.Run(r.name, func(t *testing.T) {
				for _, measured := range r.measure(t) {
					measured.print()
				}
			})
		}
	}
	slowed := fmt.Sprintf(", %d × slower", slowness)
	printHead("Action", "Site", "Single file", "Site"+slowed, "Single file"+slowed)
	for _, a := range actions {
		if picked(a.name) {
			t.Run(a.name, func(t *testing.T) { printSideBySide(everyWay(t, a.measure)) })
		}
	}
	if !slices.ContainsFunc(names, pattern.MatchString) {
		t.Fatalf("%q matches none of these rows: %s", *chosen, strings.Join(names, ", "))
	}
}

func printLine(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func printHead(titles ...string) {
	fmt.Printf("\n| %s |\n|---|%s\n", strings.Join(titles, " | "), strings.Repeat("---:|", len(titles)-1))
}

func (r result) print() {
	var stock, ratio, met string
	if r.stock > 0 {
		stock, ratio = amount(r.stock, r.unit), amount(r.lab/r.stock, "×")
	}
	if r.target.faster {
		ratio = amount(r.stock/r.lab, "× faster")
	}
	if r.target.met != nil {
		met = map[bool]string{true: "yes", false: "**no**"}[r.target.met(r)]
	}
	printLine(r.name, amount(r.lab, r.unit), stock, ratio, r.target.text, met)
}

func printSideBySide(columns [][]result) {
	for line, first := range columns[0] {
		cells := []string{first.name}
		for _, column := range columns {
			cells = append(cells, amount(column[line].lab, column[line].unit))
		}
		printLine(cells...)
	}
}

func amount(value float64, unit string) string {
	switch whole := int(value + 0.5); {
	case value < 10 && value != float64(whole) && unit != "ms":
		return fmt.Sprintf("%.2f %s", value, unit)
	case whole >= 1000:
		return fmt.Sprintf("%d,%03d %s", whole/1000, whole%1000, unit)
	default:
		return fmt.Sprint(whole, " ", unit)
	}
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
