package python

import (
	"encoding/json"
	"strings"

	"retrylab/checks/jsonshape"
)

// Result is what a program did.
type Result struct {
	Output    string
	Truncated bool   // the program printed more than Output holds
	Waits     []Wait // its calls to time.sleep
	Echo      string // the value of a cell's last expression
	Error     *Error // raised by the program itself, outside any call to solve
	Halt      *Halt
	Functions []string   // the callables it defined, for a job with Calls
	Solve     *Signature // nil if solve is not among them
	Calls     []Call     `json:"-"` // one for each input reached, in order
	Steps     []Step
	Record    Value `json:"-"` // what the driver's record gave
}

// Wait is one call to time.sleep, on the virtual clock.
type Wait struct {
	Seconds float64
	Line    int // how many lines had been printed before it
}

// Signature says how many positional arguments a function takes.
type Signature struct {
	Required, Accepted int
	Variadic           bool
}

// Call is one call of solve.
type Call struct {
	Value   Value
	Trace   Value // what a driver recorded
	Error   *Error
	Printed string
}

// Error is an exception.
type Error struct {
	Type    string
	Message string
	Syntax  bool // the program did not compile
	Frames  Frames
}

// Frames are the learner's own lines in a traceback, outermost first.
type Frames []Frame

// Frame is one line of a traceback.
type Frame struct {
	Line     int
	Function string
}

// Line is the innermost line, or 0.
func (f Frames) Line() int {
	if len(f) == 0 {
		return 0
	}
	return f[len(f)-1].Line
}

// Reason is why a run was cut short.
type Reason string

// The reasons for a Halt.
const (
	TimedOut     Reason = "timeout"
	NeedsInput   Reason = "input"
	TooManySteps Reason = "steps"
	OutOfMemory  Reason = "memory"
	TooDeep      Reason = "recursion"
	Crashed      Reason = "crash"
)

// Halt is a run cut short.
type Halt struct {
	Reason    Reason
	At        int // the index of the call in progress, or -1
	Frames    Frames
	Restarted bool // the sandbox was replaced, so earlier cells' variables are gone
}

// Step is the moment before a line runs, or the moment a function ends.
type Step struct {
	Event      string // "line", "return" or "exception"
	Line       int
	Function   string
	Variables  []Variable
	Conditions []Condition // as the line went on to test them
	Printed    int         // lines of output so far
	Returned   string
}

// Variable is a name and its value's repr.
type Variable struct{ Name, Value string }

// Condition is a test and how it went.
type Condition struct {
	Text  string
	Truth bool
}

// Limits on a reply. The harness stays inside them, but a program can forge its report.
const (
	maxReplyDepth = 64
	maxReplyItems = 500_000
	maxFunctions  = 50
)

// decodeResult reads a reply to a job with this many inputs. A reply that makes
// no sense means that the program broke the harness, and reads as a crash.
func decodeResult(reply string, inputs int) *Result {
	crash := &Result{Halt: &Halt{Reason: Crashed, At: -1}}
	if shape := jsonshape.Of(reply); shape.Depth > maxReplyDepth || shape.Items > maxReplyItems {
		return crash
	}
	var wire struct {
		Result
		Calls  []any
		Record any
	}
	decoder := json.NewDecoder(strings.NewReader(reply))
	decoder.UseNumber()
	err := decoder.Decode(&wire)
	result := &wire.Result
	unfinished := len(wire.Calls) < inputs && result.Solve != nil && result.Halt == nil && result.Error == nil
	if err != nil || len(wire.Calls) > inputs || len(result.Functions) > maxFunctions || unfinished {
		return crash
	}
	if halt := result.Halt; halt != nil {
		halt.At = haltedCall(halt.At, len(wire.Calls), inputs)
	}
	result.Record = fromJSON(wire.Record)
	result.Calls = make([]Call, len(wire.Calls))
	for i, call := range wire.Calls {
		result.Calls[i] = decodeCall(call)
	}
	return result
}

// haltedCall is always a call with no result, or -1. The time limit can strike
// between two calls, when the harness still names the one that has returned.
func haltedCall(named, returned, inputs int) int {
	if at := max(named, returned); named >= 0 && at < inputs {
		return at
	}
	return -1
}

func decodeCall(data any) Call {
	if bare, ok := data.([]any); ok && len(bare) == 1 {
		return Call{Value: fromJSON(bare[0])}
	}
	fields, _ := data.(map[string]any)
	call := Call{Value: fromJSON(fields["value"]), Trace: fromJSON(fields["trace"])}
	call.Printed, _ = fields["printed"].(string)
	if raised, ok := fields["error"].(map[string]any); ok {
		call.Error = decodeError(raised)
	}
	return call
}

func decodeError(fields map[string]any) *Error {
	var raised Error
	raised.Type, _ = fields["type"].(string)
	raised.Message, _ = fields["message"].(string)
	frames, _ := fields["frames"].([]any)
	for _, frame := range frames {
		frame, _ := frame.(map[string]any)
		line, _ := fromJSON(frame["line"]).(int64)
		function, _ := frame["function"].(string)
		raised.Frames = append(raised.Frames, Frame{Line: int(line), Function: function})
	}
	return &raised
}
