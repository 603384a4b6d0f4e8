// Package python is Go's side of the Python sandbox: the jobs it takes, the
// results it gives, and Python's values and literals as Go types.
package python

import (
	"context"
	"encoding/json"
	"math/rand/v2"
)

// TimeLimit is how many seconds a job may run, unless it says otherwise.
const TimeLimit = 2

// Sandbox is the one way to Python. Its replies are untrusted.
type Sandbox interface {
	// Exchange runs one request and returns the harness's JSON. Cancelling ctx
	// stops the run at once. Concurrent calls take turns.
	Exchange(ctx context.Context, request Request) (reply string, err error)
}

// Request is a Job as a Sandbox carries it.
type Request struct {
	Text    string  `json:"text"`
	Seconds float64 `json:"seconds"`
	Cell    bool    `json:"cell"`
}

// Job is one run of a program. Unless it is a Cell, it leaves nothing behind.
type Job struct {
	Code string
	// Calls, when not nil, are the inputs to call solve with, and the program is
	// loaded as a module. Otherwise it runs as __main__.
	Calls [][]Value
	// More are programs to load and call after Code, whose Calls follow its own in
	// the Result. They share one run, so they must all be trusted.
	More []string
	// Driver defines drive(solve, *inputs), which is then called in place of solve.
	Driver string
	// Cell keeps the program's effects for the sandbox's next cell, unless the
	// run halts. Give cells a sandbox of their own.
	Cell bool
	// Lines answer input(). When they run out the run halts with NeedsInput;
	// run the job again with one line more and the same Seed.
	Lines []string
	// Seed starts Python's random; 0 picks one.
	Seed uint32
	// Trace records Steps.
	Trace   bool
	Seconds float64
}

// Run runs a job. Its error is the sandbox's; the program's are in the Result.
func Run(ctx context.Context, sandbox Sandbox, job Job) (*Result, error) {
	if job.Seed == 0 {
		job.Seed = rand.Uint32()
	}
	if job.Seconds == 0 {
		job.Seconds = TimeLimit
	}
	reply, err := sandbox.Exchange(ctx, Request{Text: job.encode(), Seconds: job.Seconds, Cell: job.Cell})
	if err != nil {
		return nil, err
	}
	return decodeResult(reply, len(job.Calls)*(1+len(job.More))), nil
}

func (j Job) encode() string {
	text, _ := json.Marshal(struct { // Plain fields cannot fail.
		Code   string   `json:"code"`
		More   []string `json:"more,omitempty"`
		Driver string   `json:"driver,omitempty"`
		Cell   bool     `json:"cell,omitempty"`
		Lines  []string `json:"lines,omitempty"`
		Seed   uint32   `json:"seed"`
		Trace  bool     `json:"trace,omitempty"`
	}{j.Code, j.More, j.Driver, j.Cell, j.Lines, j.Seed, j.Trace})
	if j.Calls == nil {
		return string(text)
	}
	text = append(text[:len(text)-1], `,"calls":`...)
	text = appendArray(text, j.Calls, appendValues)
	return string(text) + "}"
}
