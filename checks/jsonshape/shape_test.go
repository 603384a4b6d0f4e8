package jsonshape

import "testing"

func TestOf(t *testing.T) {
	for text, want := range map[string]Shape{
		`7`:                      {},
		`"[{,\"[{,"`:             {},
		`["\\",[1,2]]`:           {Depth: 2, Items: 4},
		`{"a":[{}],"b":{"c":1}}`: {Depth: 3, Objects: 3, Items: 5},
	} {
		if got := Of(text); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}
