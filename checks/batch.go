package checks

import (
	"context"
	"slices"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// A batch calls solve many times in one run, which is far quicker than a run
// for each call. Its results are those of separate calls only if solve forgets
// each call, so every batch is tested for that.

const (
	// batchSeed makes code that uses random give the same results in every batch.
	batchSeed = 1
	// sampled inputs are called a second time, in the opposite order.
	sampled = 16
	// drills is how often a favourite input is called again, which shows up a hidden count.
	drills = 6
	// sampledDriven takes the place of both under a driver, which gives solve the same few arguments all through.
	sampledDriven = 4
)

// CallEach calls solve on each of job.Calls. If solve remembers earlier calls,
// the result has no Calls, and its Problem says why. Results may depend on chance.
func CallEach(ctx context.Context, sandbox python.Sandbox, job python.Job) (*Execution, error) {
	return batch{
		job:         job,
		same:        func(_ int, a, b python.Call) bool { return sameCall(a, b, 0) },
		doubted:     func(run *python.Result) int { return len(run.Calls) - 1 },
		allowChance: true,
	}.run(ctx, sandbox)
}

type batch struct {
	job        python.Job
	favourites []int
	// same reports whether two calls with one input came to the same.
	same func(input int, a, b python.Call) bool
	// doubted picks a call to make again at the start of a new run, such as one that will be quoted, or -1.
	doubted     func(run *python.Result) int
	allowChance bool
}

// clash is two different results for one input.
type clash struct {
	input         int
	first, second python.Call
}

func (b batch) run(ctx context.Context, sandbox python.Sandbox) (*Execution, error) {
	order := b.order()
	run, err := Execute(ctx, sandbox, b.calling(order, batchSeed))
	if err != nil {
		return nil, err
	}
	b.job.Code = run.Code
	if halt := run.Halt; halt != nil && halt.At > len(run.Calls) { // Python was ended, and the results with it.
		before, err := Execute(ctx, sandbox, b.calling(order[:halt.At], batchSeed))
		if err != nil {
			return nil, err
		}
		run.Solve, run.Calls = before.Solve, before.Calls
	}
	all := run.Calls
	run.Calls = all[:min(len(all), len(b.job.Calls))]
	if run.Halt != nil && run.Halt.At >= len(b.job.Calls) {
		run.Halt.At = -1 // That input had returned before, so it is not to blame.
	}
	found, err := b.findClash(ctx, sandbox, b.doubted(run.Result), order, all)
	if err != nil || found == nil {
		return run, err
	}
	chance, err := b.byChance(ctx, sandbox, order, all)
	if err != nil || chance && b.allowChance {
		return run, err
	}
	run.Calls, run.Halt, run.unsteady = nil, nil, b.explain(found, chance)
	return run, nil
}

// order lists the inputs to call: each once, and then some again.
func (b batch) order() []int {
	count := len(b.job.Calls)
	order := make([]int, count)
	for input := range order {
		order[input] = input
	}
	order = append(order, b.backwards(count)...)
	if b.job.Driver == "" {
		for _, input := range b.favourites {
			order = append(order, slices.Repeat([]int{input}, drills)...)
		}
	}
	return order
}

// backwards is a sample of the first count inputs, from last to first.
func (b batch) backwards(count int) []int {
	sample := slices.DeleteFunc(slices.Clone(b.favourites), func(input int) bool { return input >= count })
	size := min(count, sampled)
	if b.job.Driver != "" {
		sample, size = nil, min(count, sampledDriven)
	}
	for step := range size {
		sample = append(sample, step*count/size)
	}
	slices.Sort(sample)
	slices.Reverse(sample)
	return slices.Compact(sample)
}

func (b batch) calling(order []int, seed uint32) python.Job {
	job := b.job
	job.Seed, job.Calls = seed, make([][]python.Value, len(order))
	for i, input := range order {
		job.Calls[i] = b.job.Calls[input]
	}
	return job
}

func (b batch) findClash(
	ctx context.Context, sandbox python.Sandbox, doubted int, order []int, calls []python.Call,
) (*clash, error) {
	count := min(len(calls), len(b.job.Calls))
	if doubted > 0 { // The first call was alone already.
		// A new run has not made the earlier calls, on which a table that fills as it goes would lean.
		inputs := append([]int{doubted}, b.backwards(count)...)
		afresh, err := python.Run(ctx, sandbox, b.calling(inputs, batchSeed))
		if err != nil {
			return nil, err
		}
		for i, call := range afresh.Calls {
			if !b.same(inputs[i], call, calls[inputs[i]]) {
				return &clash{inputs[i], call, calls[inputs[i]]}, nil
			}
		}
	}
	var simplest *clash
	for i := count; i < len(calls); i++ {
		if input := order[i]; (simplest == nil || input < simplest.input) && !b.same(input, calls[input], calls[i]) {
			simplest = &clash{input, calls[input], calls[i]}
		}
	}
	return simplest, nil
}

// byChance tells chance from memory, which gives the same results whatever the seed and the time.
func (b batch) byChance(ctx context.Context, sandbox python.Sandbox, order []int, calls []python.Call) (bool, error) {
	again, err := python.Run(ctx, sandbox, b.calling(order[:len(calls)], batchSeed+1))
	if err != nil {
		return false, err
	}
	for i, call := range again.Calls {
		if !b.same(order[i], calls[i], call) {
			return true, nil
		}
	}
	return false, nil
}

func (b batch) explain(found *clash, chance bool) *Problem {
	evidence := words.New("problem.clash")
	if b.job.Driver == "" {
		evidence = words.New("problem.clashAt", "call", CallText(b.job.Calls[found.input]),
			"first", outcome(found.first), "second", outcome(found.second))
	}
	if chance {
		return &Problem{
			Title:  words.New("problem.chance"),
			Advice: Sentences(evidence, words.New("advice.chance")),
		}
	}
	return &Problem{
		Title:  words.New("problem.remembers"),
		Advice: Sentences(evidence, words.New("advice.remembers")),
	}
}

// CallText writes a call of solve as Python.
func CallText(inputs []python.Value) string {
	return "solve(" + python.Reprs(inputs) + ")"
}

// outcome writes what a call returned, or the kind of error that it raised.
func outcome(call python.Call) string {
	if call.Error != nil {
		return call.Error.Type
	}
	return python.Repr(call.Value)
}

func sameCall(a, b python.Call, tolerance float64) bool {
	if a.Error != nil || b.Error != nil {
		return a.Error != nil && b.Error != nil && a.Error.Type == b.Error.Type
	}
	return python.Alike(a.Value, b.Value, tolerance)
}
