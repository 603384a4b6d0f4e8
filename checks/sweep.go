package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"retrylab/checks/python"
	"retrylab/exercises"
)

// buildSweep lists every input once, simplest first: the product of the
// parameters' values, then any named case outside it, then the edges.
func (j *Judge) buildSweep() error {
	product, err := simplestFirst(j.exercise.Parameters)
	if err != nil {
		return err
	}
	places := map[string]int{}
	add := func(inputs []python.Value) (int, error) {
		key := python.Reprs(inputs)
		if place, seen := places[key]; seen {
			return place, nil
		}
		if len(inputs) != len(j.exercise.Parameters) {
			return 0, fmt.Errorf("the input (%s) needs one value for each of the %d parameters",
				key, len(j.exercise.Parameters))
		}
		expected, err := j.contract.Answer(inputs)
		if err != nil {
			return 0, fmt.Errorf("the input (%s) is outside the contract: %w", key, err)
		}
		places[key] = len(j.sweep)
		j.sweep = append(j.sweep, probe{inputs, expected})
		return places[key], nil
	}

	for _, inputs := range product {
		if _, err := add(inputs); err != nil {
			return err
		}
	}
	var listed [][]string
	for _, named := range j.exercise.Cases {
		listed = append(listed, named.Inputs)
	}
	for i, literals := range append(listed, j.exercise.Edges...) {
		inputs, err := python.ParseAll(literals)
		if err != nil {
			return err
		}
		place, err := add(inputs)
		if err != nil {
			return err
		}
		if i < len(j.exercise.Cases) {
			j.named = append(j.named, place)
		}
	}
	return nil
}

// simplestFirst orders the product by how far down their lists its values stand.
func simplestFirst(parameters []exercises.Parameter) ([][]python.Value, error) {
	type ranked struct {
		inputs []python.Value
		rank   int
	}
	product := []ranked{{}}
	for _, parameter := range parameters {
		values, err := python.ParseAll(parameter.Values)
		if err != nil {
			return nil, fmt.Errorf("parameter %s: %w", parameter.Name, err)
		}
		var longer []ranked
		for _, prefix := range product {
			for rank, value := range values {
				longer = append(longer, ranked{append(slices.Clip(prefix.inputs), value), prefix.rank + rank})
			}
		}
		product = longer
	}
	slices.SortStableFunc(product, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	inputs := make([][]python.Value, len(product))
	for i, entry := range product {
		inputs[i] = entry.inputs
	}
	return inputs, nil
}

// findLines groups, for each parameter, the places in the sweep whose inputs differ only in that one.
func (j *Judge) findLines() [][][]int {
	lines := make([][][]int, len(j.exercise.Parameters))
	for free := range lines {
		byOthers := map[string][]int{}
		for place, probe := range j.sweep {
			others := python.Reprs(slices.Concat(probe.inputs[:free], probe.inputs[free+1:]))
			byOthers[others] = append(byOthers[others], place)
		}
		lines[free] = slices.Collect(maps.Values(byOthers))
	}
	return lines
}
