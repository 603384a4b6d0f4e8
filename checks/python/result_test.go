package python

import (
	"strings"
	"testing"
)

func TestASenselessReplyIsACrash(t *testing.T) {
	for _, reply := range []string{
		"", `{"calls":[[1],[2],[3]]}`, `{"solve":{},"calls":[[1]]}`, `{"output":7}`,
		`{"steps":[` + strings.Repeat("{},", maxReplyItems) + `{}]}`,
		`{"calls":[` + strings.Repeat("[", maxReplyDepth) + strings.Repeat("]", maxReplyDepth) + `]}`,
		`{"functions":[` + strings.Repeat(`"f",`, maxFunctions) + `"f"]}`,
	} {
		if result := decodeResult(reply, 2); result.Halt == nil || result.Halt.Reason != Crashed ||
			len(result.Calls) > 0 {
			t.Errorf("%.40s does not read as a crash", reply)
		}
	}
}

func TestAHaltNeverNamesACallThatReturned(t *testing.T) {
	for reply, want := range map[string]int{
		`{"halt":{"at":-1}}`:                      -1,
		`{"halt":{"at":2}}`:                       2,
		`{"halt":{"at":3}}`:                       -1,
		`{"halt":{"at":1},"calls":[[1]]}`:         1,
		`{"halt":{"at":0},"calls":[[1]]}`:         1,
		`{"halt":{"at":2},"calls":[[1],[2],[4]]}`: -1,
	} {
		if got := decodeResult(reply, 3).Halt.At; got != want {
			t.Errorf("%s halts at %d, want %d", reply, got, want)
		}
	}
}
