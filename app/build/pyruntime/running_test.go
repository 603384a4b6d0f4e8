package pyruntime

import (
	"slices"
	"strings"
	"testing"

	"retrylab/checks/python"
)

func TestARunawayIsStoppedOnItsLine(t *testing.T) {
	for code, line := range map[string]int{
		"x = 1\nwhile True: pass": 2,
		"2 ** 10 ** 10":           1,
		"while True:\n    try:\n        while True: pass\n    except BaseException: pass": 3,
		"import time\nwhile True: time.sleep(1)":                                          2,
		"while True: print('again')":                                                      1,
	} {
		// The limit is on work, so on any machine it is far more than reaching the loop takes.
		run := execute(t, python.Job{Code: code, Seconds: 0.1})
		stopped := run.Halt != nil && run.Halt.Reason == python.TimedOut
		if !stopped || run.Halt.Frames.Line() != line || len(run.Output) > 20_000 {
			t.Errorf("%q: %+v with %d characters of output", code, run.Halt, len(run.Output))
		}
	}
}

func TestOutputIsCapped(t *testing.T) {
	run := execute(t, python.Job{Code: "print('é' * 10 ** 7)"})
	if !run.Truncated || run.Output != strings.Repeat("é", 20_000) {
		t.Errorf("truncated=%t with %d bytes", run.Truncated, len(run.Output))
	}
}

func TestSleepMovesEveryClock(t *testing.T) {
	run := execute(t, python.Job{Code: `import datetime, time
clocks = time.time, time.monotonic, time.perf_counter, lambda: datetime.datetime.now().timestamp()
before = [clock() for clock in clocks]
print("a")
time.sleep(3600)
print([round((clock() - start) / 60) for clock, start in zip(clocks, before)])`})
	if run.Output != "a\n[60, 60, 60, 60]\n" || !slices.Equal(run.Waits, []python.Wait{{Seconds: 3600, Line: 1}}) {
		t.Errorf("output %q, waits %v, error %v", run.Output, run.Waits, run.Error)
	}
}

func TestOnlyUnderCheckDoesWorkTakeNoTime(t *testing.T) {
	const code = `import time
def solve():
    before = time.time(), time.monotonic()
    sum(range(3_000_000))
    print(0 < time.time() - before[0] < 1e-4, 0 < time.monotonic() - before[1] < 1e-4)
if __name__ == "__main__":
    solve()`
	if run := execute(t, python.Job{Code: code, Calls: [][]python.Value{{}}}); run.Output != "True True\n" {
		t.Errorf("Check printed %q, error %v", run.Output, run.Error)
	}
	if run := execute(t, python.Job{Code: code}); run.Output != "False False\n" {
		t.Errorf("Run printed %q, error %v", run.Output, run.Error)
	}
}

func TestNoRunAffectsTheNext(t *testing.T) {
	const probe = `import builtins, json, math, os, sys
print(min(1, 2), math.pi > 3, hasattr(builtins, "left"), "solve" in globals(), json.dumps(1), sys.getrecursionlimit(),
      os.listdir(), os.listdir("/tmp"), os.getcwd(), os.environ.get("LEFT"))`
	clean := execute(t, python.Job{Code: probe})
	if clean.Error != nil {
		t.Fatal(clean.Error)
	}
	for _, code := range []string{
		"import builtins\nbuiltins.min = max\nbuiltins.left = 1",
		"import builtins\nvars(builtins).clear()",
		"import math, json\nmath.pi = 3\njson.dumps = None",
		formula,
		"import sys\nsys.setrecursionlimit(50)\nsys.modules.clear()\nsys.stdout = None",
		"open('json.py', 'w').write('1 / 0')",
		"import os\nos.mkdir('/tmp/a')\nos.chdir('/tmp')\nos.environ['LEFT'] = '1'",
		"import os\nos.closerange(0, 200)",
		"open('/lib/python314.zip', 'w').close()",
		"import ctypes\nctypes.memset(id(min), 0, 64)",
		"x = []\nwhile True: x.append(bytearray(10 ** 6))",
	} {
		execute(t, python.Job{Code: code})
		if after := execute(t, python.Job{Code: probe}); after.Output != clean.Output {
			t.Errorf("after %q the probe prints %q (%+v)", code, after.Output, after.Problem())
		}
	}
}

func TestRandomIsReseededAndReplayable(t *testing.T) {
	draw := func(seed uint32) string {
		return execute(t, python.Job{Code: "import random\nprint(random.random())", Seed: seed}).Output
	}
	first, second, seeded := draw(0), draw(0), draw(7)
	if first == second || seeded != draw(7) {
		t.Errorf("unseeded runs drew %s and %s", first, second)
	}
}

func TestCellsShareStateAndAHaltedOneIsUndone(t *testing.T) {
	cells := fresh(t)
	var last *python.Result
	var err error
	for _, job := range []python.Job{
		{Code: "seen = [1]"},
		{Code: "seen.append(2)\nseen.append(input())"},
		{Code: "seen.append(2)\nseen.append(input())", Lines: []string{"Ọ̀ṣun"}},
		{Code: "seen.clear()\nwhile True: pass", Seconds: 0.1},
		{Code: "seen.append(3)\nimport statistics\nseen"},
	} {
		job.Cell = true
		if last, err = python.Run(t.Context(), cells, job); err != nil {
			t.Fatal(err)
		}
	}
	if last.Echo != "[1, 2, 'Ọ̀ṣun', 3]" {
		t.Errorf("the last cell gives %q, %+v", last.Echo, last.Error)
	}
}

func TestTheWholeLibraryImports(t *testing.T) {
	run := execute(t, python.Job{Seconds: 60, Code: `import importlib, library_index, re, warnings
warnings.simplefilter("ignore")
for name in library_index.NAMES.split():
    # These are private, act when imported, or need Windows or processes.
    if not re.search(r"^_|^antigravity|^this|__main__|windows|mbcs|oem|interpreter|multiprocessing\.", name):
        importlib.import_module(name)
print("é".encode("cp1252"))`})
	if run.Output != "b'\\xe9'\n" {
		t.Errorf("output %q, %+v", run.Output, run.Problem())
	}
}
