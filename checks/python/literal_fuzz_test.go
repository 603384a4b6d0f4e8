package python

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
)

func FuzzLiteral(f *testing.F) {
	for _, seed := range []string{
		`(1, [2.5e3, None], {"a": 'b\n'})`, "0x1F", "-1_000", "true", "“retry”", `"open`, "[a, b]", "٣٠",
		`"\ud800\xff"`, strings.Repeat("a", MaxLiteralLength),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := Parse(text)
		if problem, failed := errors.AsType[*LiteralError](err); failed {
			if _, err := Parse(problem.Fix); problem.Message.Empty() || problem.Fix != "" && err != nil {
				t.Fatalf("%q gets %q and the fix %q: %v", text, problem.Message, problem.Fix, err)
			}
			return
		}
		if !json.Valid(appendValue(nil, value)) {
			t.Fatalf("%q cannot be sent to Python", text)
		}
		if again, problem := parse(Repr(value)); !problem.Empty() || !Equal(value, again, 0) {
			t.Fatalf("%q is written as %s, which reads as %s (%s)", text, Repr(value), Repr(again), problem)
		}
	})
}
