package checks

import (
	"context"
	"slices"
	"sync"

	"retrylab/checks/python"
	"retrylab/exercises"
)

// mostRemembered bounds the inputs whose catch a Judge keeps.
const mostRemembered = 2000

// catches holds, for each input tried so far, which known mistakes get it wrong.
// A class tries the same few inputs again and again.
type catches struct {
	mutex   sync.Mutex
	byInput map[string][]bool
}

func (c *catches) get(inputs []python.Value) []bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.byInput[python.Reprs(inputs)]
}

func (c *catches) set(inputs []python.Value, caught []bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.byInput == nil || len(c.byInput) == mostRemembered {
		c.byInput = map[string][]bool{}
	}
	c.byInput[python.Reprs(inputs)] = caught
}

// hunt sorts the known mistakes into those that fail one of the probes, and the rest.
func (j *Judge) hunt(ctx context.Context, probes []probe) (caught, missed []*exercises.Mistake, err error) {
	var known [][]bool
	var untried []probe
	for _, probe := range probes {
		if catch := j.catches.get(probe.inputs); catch != nil {
			known = append(known, catch)
		} else {
			untried = append(untried, probe)
		}
	}
	learnt, err := j.tryOnMistakes(ctx, untried)
	if err != nil {
		return nil, nil, err
	}
	known = append(known, learnt...)
	for i := range j.exercise.Mistakes {
		if slices.ContainsFunc(known, func(catch []bool) bool { return catch[i] }) {
			caught = append(caught, &j.exercise.Mistakes[i])
		} else {
			missed = append(missed, &j.exercise.Mistakes[i])
		}
	}
	return caught, missed, nil
}

// tryOnMistakes gives each probe's catch, and remembers those for which every mistake ran.
func (j *Judge) tryOnMistakes(ctx context.Context, probes []probe) ([][]bool, error) {
	if len(probes) == 0 {
		return nil, nil
	}
	results, err := j.runMistakes(ctx, probes)
	if err != nil {
		return nil, err
	}
	all := make([][]bool, len(probes))
	for i, probe := range probes {
		complete := true
		for _, rows := range results {
			all[i], complete = append(all[i], !rows[i].Right), complete && rows[i].Reached
		}
		if complete {
			j.catches.set(probe.inputs, all[i])
		}
	}
	return all, nil
}
