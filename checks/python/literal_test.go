package python

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"retrylab/exercises/pyvalue"
)

func TestParseReadsLiterals(t *testing.T) {
	for text, want := range map[string]string{
		"None": "None", " True ": "True", "-1": "-1", "+2": "2", "1_000": "1000", "0x10": "16", "2.50": "2.5",
		"8.": "8.0", ".5": "0.5", "1e3": "1000.0", "123456789012345678901234567890": "123456789012345678901234567890",
		`'it\'s'`: `"it's"`, `"a\"b\n"`: `"a\"b\n"`, `'\"'`: `"\""`, `"\d"`: `"\\d"`, `"Ọ̀ṣun"`: `"Ọ̀ṣun"`, `""`: `""`,
		`" 5 "`: `" 5 "`,
		"(1)":   "1", "(1,)": "(1,)", "()": "()", "1, True": "(1, True)", `["a", [2],]`: `["a", [2]]`,
		`{"id": 7}`: `{"id": 7}`,
	} {
		if value, err := Parse(text); err != nil || Repr(value) != want {
			t.Errorf("Parse(%s) = %s, %v; want %s", text, Repr(value), err, want)
		}
	}
}

func TestParseOffersTheLiteralThatWasMeant(t *testing.T) {
	for text, want := range map[string]string{
		"true": "True", "FALSE": "False", "null": "None", "temporary": `"temporary"`, "dead letter": `"dead letter"`,
		"“retry”": `"retry"`, "‘stop’": "'stop'", `"retry`: `"retry"`, `retry"`: `"retry"`, "−1": "-1",
		"(90, true)": "(90, True)", "[temporary, success]": `["temporary", "success"]`,
		"Sun, 06 Nov 1994 08:49:37 GMT": `"Sun, 06 Nov 1994 08:49:37 GMT"`,
		"2 ** 3":                        "", "[1, 2": "", "1__0": "", "--1": "", "1e999": "", "": "",
		strings.Repeat("[", 20) + strings.Repeat("]", 20): "", strings.Repeat("1", 2000): "",
	} {
		_, err := Parse(text)
		var problem *LiteralError
		if !errors.As(err, &problem) || problem.Fix != want || !strings.Contains(problem.Error(), want) {
			t.Errorf("Parse(%.40s) gives %#v, want the fix %q", text, err, want)
		}
	}
}

func values(depth int) *rapid.Generator[Value] {
	kinds := []*rapid.Generator[Value]{
		rapid.Just[Value](nil), rapid.Bool().AsAny(), rapid.Int64().AsAny(),
		rapid.Float64Range(-1e30, 1e30).AsAny(), rapid.StringN(0, 5, -1).AsAny(),
	}
	if depth > 0 {
		items := rapid.SliceOfN(values(depth-1), 0, 3)
		tuples := rapid.Map(items, func(items []Value) Value { return pyvalue.Tuple(items) })
		kinds = append(kinds, items.AsAny(), tuples)
	}
	return rapid.OneOf(kinds...)
}

func TestValuesSurviveReprAndTheWire(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := values(2).Draw(t, "value")
		if parsed, err := Parse(Repr(value)); err != nil || Repr(parsed) != Repr(value) {
			t.Fatalf("Parse(%s) = %s, %v", Repr(value), Repr(parsed), err)
		}
		reply := `{"calls":[[` + string(appendValue(nil, value)) + `]]}`
		if got := decodeResult(reply, 1).Calls[0].Value; Repr(got) != Repr(value) || !Equal(got, value, 0) {
			t.Fatalf("%s came back as %s", Repr(value), Repr(got))
		}
	})
}

func TestEveryOfferedFixParses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune(`"'“”’\()[]{},: 1.-etrue`))).Draw(t, "text")
		var problem *LiteralError
		if _, err := Parse(text); errors.As(err, &problem) && problem.Fix != "" {
			if _, err := Parse(problem.Fix); err != nil {
				t.Fatalf("the fix %q: %v", problem.Fix, err)
			}
		}
	})
}

func TestEqual(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(1), 1100)
	for _, test := range []struct {
		a, b      Value
		tolerance float64
		want      bool
	}{
		{int64(8), 8.0, 0, true},
		{int64(8), "8", 0, false},
		{int64(1), true, 0, false},
		{true, int64(1), 0, false},
		{nil, false, 0, false},
		{0.3, 0.30000000000000004, 0, false},
		{0.3, 0.30000000000000004, 1e-9, true},
		{0.3, huge, 1e-9, false},
		{int64(1 << 60), int64(1<<60 + 1), 0, false},
		{huge, new(big.Int).Add(huge, big.NewInt(1)), 0, false},
		{"retry", pyvalue.Tuple{"retry"}, 0, false},
		{pyvalue.Tuple{int64(1)}, []Value{int64(1)}, 0, false},
		{pyvalue.Tuple{int64(1), true}, pyvalue.Tuple{1.0, true}, 0, true},
	} {
		if got := Equal(test.a, test.b, test.tolerance); got != test.want {
			t.Errorf("Equal(%.30s, %.30s, %g) = %t", Repr(test.a), Repr(test.b), test.tolerance, got)
		}
	}
}
