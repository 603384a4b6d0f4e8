package python

import "testing"

// pastes are typed text and its repair. They seed the fuzzer too.
var pastes = map[string][2]string{
	"a fence between direction marks": {"\u200f```py\u200e\nx = 1\n\u202a```\u202c", "x = 1"},
	"a fence that touches the code":   {"```def f():\n    return 1```", "def f():\n    return 1"},
	"a fence around one line":         {"```x = 1```", "x = 1"},
	"a fence around one word":         {"```pass```", "pass"},
	"tildes":                          {"~~~python\nx = 1\n~~~", "x = 1"},
	"a fence in a comment":            {"x = 1  # ```", "x = 1  # ```"},
	"a fence in a string":             {"x = '''\n```\n'''", "x = '''\n```\n'''"},
	"Python's console": {">>> def f():\n...     return 1\n...\n>>> f()\n1",
		"def f():\n    return 1\n\nf()\n# 1"},
	"no first prompt":                 {"def f():\n...     return 1", "def f():\n    return 1"},
	"IDLE":                            {">>> def f():\n    x = 1\n    return x", "def f():\n    x = 1\n    return x"},
	"IPython":                         {"In [12]: if x:\n    ...:     y\n\nOut[12]: 3", "if x:\n    y\n\n# Out[12]: 3"},
	"a no-break space after a prompt": {"\u200e>>>\u00a0x = 1", "x = 1"},
	"code after a prompt":             {">>> import math\ndef f(): pass", "import math\ndef f(): pass"},
	"a traceback": {">>> f\nTraceback:\n  File 1\nNameError: f",
		"f\n# Traceback:\n#   File 1\n# NameError: f"},
	"a long string at a prompt": {">>> x = '''a\n... b'''", "x = '''a\nb'''"},
	"a doctest":                 {"'''\n>>> f()\n1\n'''", "'''\n>>> f()\n1\n'''"},
	"an ellipsis":               {"def f():\n    ...\n...", "def f():\n    ...\n..."},
	"Arabic":                    {"min(٢ ** n، ٣٠) * ٠٫٥ ٪ ۷", "min(2 ** n, 30) * 0.5 % 7"},
	"other scripts":             {"[९、৪፣ 𝟡]", "[9,4, 9]"},
	"Arabic in a string":        {"x = '٣،' # ٣،", "x = '٣،' # ٣،"},
}

func TestRepairOfPastes(t *testing.T) {
	for name, paste := range pastes {
		if got := Repair(paste[0]); got.Code != paste[1] || (len(got.Changes) > 0) != (paste[0] != paste[1]) {
			t.Errorf("%s: got %q %v, want %q", name, got.Code, got.Changes, paste[1])
		}
	}
}
