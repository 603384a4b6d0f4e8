// Package python is Go's side of the Python sandbox: the jobs it takes, the
// results it gives, and Python's values and literals as Go types.
package python

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strings"
)

// TimeLimit is how much work a job may do, unless it says otherwise, in seconds
// of an ordinary computer. A slower or paused device is given longer.
const TimeLimit = 2

// Sandbox is the one way to Python. Its replies are untrusted.
type Sandbox interface {
	// Exchange runs one request and returns the harness's JSON. Cancelling ctx
	// stops the run at once. Concurrent calls take turns. A run that the device
	// kept from ending is an error, and never a reply.
	Exchange(ctx context.Context, request Request) (reply string, err error)
}

// Request is a Job as a Sandbox carries it.
type Request struct {
	Text    string  `json:"text"`
	Seconds float64 `json:"seconds"`
	Cell    bool    `json:"cell"`
	// Preload is what may be loaded before the job and kept for its like: a line of modules' names, then the driver.
	Preload string `json:"preload"`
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
	// Driver is trusted code that runs before the program, maybe once for many jobs. It may define:
	//
	//	drive(solve, *inputs)  called in place of solve; returns a Call's Value and Trace
	//	on_sleep(seconds)      hears each time.sleep; those during drive are not Waits
	//	finish(solve)          called after a program with no Calls, if that defines solve
	//	record()               gives the Result's Record, however the run ends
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
	request := Request{Text: job.encode(), Seconds: job.Seconds, Cell: job.Cell}
	if !job.Cell {
		request.Preload = imports(job.Driver+"\n"+job.Code) + "\n" + job.Driver
	}
	reply, err := sandbox.Exchange(ctx, request)
	if err != nil {
		return nil, err
	}
	return decodeResult(reply, len(job.Calls)*(1+len(job.More))), nil
}

// imports lists the modules that code imports at its margin. One that it misses is only slower to load.
func imports(code string) string {
	var names []string
	for line := range strings.Lines(code) {
		line, _, _ = strings.Cut(line, "#")
		if keyword, rest, _ := strings.Cut(line, " "); keyword == "import" || keyword == "from" {
			for clause := range strings.SplitSeq(rest, ",") {
				if fields := strings.Fields(clause); len(fields) > 0 {
					names = append(names, fields[0])
				}
				if keyword == "from" {
					break
				}
			}
		}
	}
	return strings.Join(names, " ")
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
