package python

import "testing"

// A program can forge its report, so whatever reads a Result relies on these rules and no others.
func FuzzSandboxReply(f *testing.F) {
	for _, reply := range []string{
		``, `null`, `{"halt":{"reason":"timeout","at":1,"frames":[{"line":2}]},"calls":[[1]]}`,
		`{"solve":{"required":1},"calls":[[{"tuple":[1,2.5,"a",null]}],[{"dict":[["k",[true]]]}]],"record":[1e999]}`,
		`{"solve":{},"calls":[{"error":{"type":"E","frames":[{"line":1e30},7]},` +
			`"printed":"x"},{"trace":{"type":"set"}}]}`,
		`{"error":{"type":"SyntaxError","syntax":true,"frames":[{"line":-1}]},"waits":[{"seconds":1,"line":9}]}`,
		`{"steps":[{"event":"line","variables":[{"name":"n","value":"1"}]}],` +
			`"calls":[[123456789012345678901234567890]]}`,
	} {
		f.Add(reply, uint8(2))
	}
	f.Fuzz(func(t *testing.T, reply string, count uint8) {
		inputs := int(count)
		result := decodeResult(reply, inputs)
		if len(result.Calls) > inputs {
			t.Fatalf("%d calls for %d inputs", len(result.Calls), inputs)
		}
		if result.Solve != nil && result.Halt == nil && result.Error == nil && len(result.Calls) < inputs {
			t.Fatal("calls are missing, and nothing says why")
		}
		if halt := result.Halt; halt != nil && halt.At != -1 && (halt.At < len(result.Calls) || halt.At >= inputs) {
			t.Fatalf("halted at call %d, with %d of %d returned", halt.At, len(result.Calls), inputs)
		}
		for _, call := range append(result.Calls, Call{Value: result.Record}) {
			if Repr(call.Value) == "" && Repr(call.Trace) == "" {
				t.Fatalf("%#v cannot be shown", call)
			}
		}
	})
}
