// Command jumps exercises every kind of jump, and prints what it computes.
package main

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
)

func deep(n int) (sum int) {
	defer func() {
		if recover() != nil {
			sum = -n
		}
	}()
	if n == 0 {
		return []int{}[n]
	}
	return deep(n-1) + n // The stack grows, so functions resume part way.
}

func main() {
	results := make(chan float64)
	for worker := range 8 {
		go func() {
			total := 0.0
		outer:
			for n := worker; ; n++ {
				switch {
				case n > 5000:
					break outer
				case n%3 == 0:
					continue
				case n%1000 == 1:
					runtime.GC()
					fallthrough
				default:
					total += float64(deep(n%700)) / 8
				}
			}
			results <- total
		}()
	}
	var all []float64
	for range 8 {
		all = append(all, <-results)
	}
	slices.Sort(all)
	text, err := json.Marshal(all)
	fmt.Println(string(text), err)
}
