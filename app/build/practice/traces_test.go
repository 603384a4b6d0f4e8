//go:build interop

package practice

import (
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"testing"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/payments"
	"retrylab/exercises/policy"
)

const nativePython = "/usr/bin/python3"

// pythonIn runs the system's Python, which reaches nothing but the test's own server: it has no proxy to find.
func pythonIn(t *testing.T, modules string, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), nativePython, append([]string{"-B"}, args...)...)
	command.Env = []string{"PYTHONPATH=" + modules}
	return command
}

// native talks to testdata/native.py.
type native struct {
	*json.Encoder
	*json.Decoder
}

// run gives a program's trace over real sockets, and the server's own totals.
func (n native) run(t *testing.T, code string, errand policy.Errand) (any, payments.Totals) {
	t.Helper()
	var script []string
	for _, reply := range errand.Replies {
		script = append(script, reply.String())
	}
	b := newBench(t, script...)
	var answer any = map[string]any{
		"code": code, "url": b.URL() + errand.Path, "payment": map[string]any{"id": errand.ID, "amount": errand.Amount},
	}
	for {
		var question struct {
			Ask   string
			Trace any
		}
		must(0, n.Encode(answer))
		must(0, n.Decode(&question))
		switch question.Ask {
		case "refused":
			answer = must(true, (<-b.down)())
		case "silent":
			answer = (<-b.calls).Reply.Fault == payments.Timeout
		default:
			return question.Trace, b.Close()
		}
	}
}

func TestTheSandboxGivesTheTracesOfRealSockets(t *testing.T) {
	recorder := pythonIn(t, courseDir+"/request", "testdata/native.py")
	recorder.Stderr = os.Stderr
	input := must(recorder.StdinPipe())
	sockets := native{json.NewEncoder(input), json.NewDecoder(must(recorder.StdoutPipe()))}
	must(0, recorder.Start())
	defer func() { must(0, sockets.Encode(nil)); must(0, recorder.Wait()) }()

	programs := rightPrograms()
	programs["solution"] = lesson.Exercise.Solution.Source
	programs["failure"] = string(must(os.ReadFile("testdata/failure.py")))
	for _, mistake := range lesson.Exercise.Mistakes {
		programs[mistake.ID] = mistake.Source
	}
	var sweep [][]python.Value
	for _, replies := range must(python.ParseAll(lesson.Exercise.Parameters[0].Values)) {
		sweep = append(sweep, []python.Value{replies})
	}
	for name, code := range programs {
		t.Run(name, func(t *testing.T) {
			code = "import random\nrandom.seed(1)\n" + code
			for _, inputs := range sweep {
				job := checks.Staged(lesson, python.Job{Code: code, Seed: 1, Calls: [][]python.Value{inputs}})
				call, errand := must(python.Run(t.Context(), pyodide, job)).Calls[0], must(policy.ReadErrand(inputs))
				want, ledger := sockets.run(t, code, errand)
				if got := asJSON(call); !reflect.DeepEqual(got, want) {
					t.Fatalf("%s\nsandbox %v\nnative  %v", python.Reprs(inputs), got, want)
				}
				if visit, returned := errand.Follow(call.Trace); returned &&
					(visit.Totals.Charges != ledger.Charges || visit.Totals.Doubles != ledger.Doubles) {
					t.Fatalf("%s: the lesson's ledger is %+v, the server's %+v",
						python.Reprs(inputs), visit.Totals, ledger)
				}
			}
		})
	}
}

// asJSON is a call as native.py reports it.
func asJSON(call python.Call) (plain any) {
	trace := call.Trace
	if call.Error != nil {
		trace = [][]string{{"raised", call.Error.Type}}
	}
	must(0, json.Unmarshal(must(json.Marshal(trace)), &plain))
	return plain
}
