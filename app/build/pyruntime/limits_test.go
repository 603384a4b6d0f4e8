package pyruntime

import (
	"syscall"
	"testing"
	"time"

	"retrylab/checks/python"
)

func TestCodeThatCannotBeInterruptedIsKilled(t *testing.T) {
	for _, code := range []string{
		"sum(range(10 ** 15))",
		"import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass",
	} {
		run := execute(t, python.Job{Code: code, Seconds: 0.1})
		if run.Halt == nil || run.Halt.Reason != python.TimedOut || !run.Halt.Restarted {
			t.Errorf("%q: %+v", code, run.Halt)
		}
		if next := execute(t, python.Job{Code: "print(1)"}); next.Output != "1\n" {
			t.Errorf("after %q the next run gives %+v", code, next)
		}
	}
}

func TestAKilledRunNamesItsCallAndAKilledCellIsNotRunAgain(t *testing.T) {
	job := python.Job{Code: "def solve(n): return n == 5 and sum(range(10 ** 15))", Seconds: 0.1}
	for n := range int64(8) {
		job.Calls = append(job.Calls, []python.Value{n})
	}
	if run := execute(t, job); run.Halt == nil || run.Halt.At != 5 {
		t.Errorf("the call that hung is given as %+v", run.Halt)
	}
	cell(t, sandbox, "huge = 10 ** 15")
	if run := execute(t, python.Job{Code: "sum(range(huge))", Cell: true, Seconds: 0.1}); run.Halt == nil {
		t.Errorf("the cell ran again without its variables: %+v", run.Error)
	}
}

func TestAPauseIsNotARunaway(t *testing.T) {
	const pause = 1500 * time.Millisecond
	// Each ends as soon as it has seen its clock jump, so the pause falls inside the run on any machine.
	for name, code := range map[string]string{
		"polling":      "for a, b in pairwise(iter(now, 0)):\n    if b - a > 1: break",
		"never polled": "any(map((-1.0).__gt__, starmap(sub, pairwise(iter(now, 0)))))",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := fresh(t)
			cell(t, node, "from itertools import *\nfrom operator import sub\nfrom time import time as now")
			ended := make(chan struct{})
			defer close(ended)
			go freezeUntil(node, ended, pause)
			job := python.Job{Code: code + "\nprint('ended')", Cell: true, Seconds: 1.4}
			if result, err := python.Run(t.Context(), node, job); err != nil || result.Output != "ended\n" {
				t.Errorf("%+v, %v", result, err)
			}
		})
	}
}

func freezeUntil(node *Node, ended <-chan struct{}, pause time.Duration) {
	for {
		select {
		case <-ended:
			return
		case <-time.After(100 * time.Millisecond):
			_ = node.process.Process.Signal(syscall.SIGSTOP)
			time.Sleep(pause)
			_ = node.process.Process.Signal(syscall.SIGCONT)
		}
	}
}

func TestFilesCountTowardTheMemoryLimit(t *testing.T) {
	const chunk = "import os\nchunk = bytes(10 ** 7)\n"
	for code, refused := range map[string]bool{
		"with open('a', 'wb') as file:\n    for _ in range(30): file.write(chunk)":              true,
		"for _ in range(30):\n    with open('a', 'ab') as file: file.write(chunk)":              true,
		"for n in range(30):\n    with open(str(n), 'wb') as file: file.write(chunk)":           true,
		"open('a', 'wb').truncate(10 ** 9)":                                                     true,
		"import tempfile\n[(f := tempfile.TemporaryFile(), f.write(chunk)) for _ in range(30)]": true,
		"for n in range(15): open(str(n), 'wb').write(chunk)\nbytearray(15 * 10 ** 7)":          true,
		"for n in range(30):\n    open(str(n), 'wb').write(chunk)\n    os.remove(str(n))":       false,
		"for _ in range(30):\n    with open('a', 'wb') as file: file.write(chunk)":              false,
	} {
		run := execute(t, python.Job{Code: chunk + code, Seconds: 20})
		outOfMemory := run.Halt != nil && run.Halt.Reason == python.OutOfMemory ||
			run.Error != nil && run.Error.Type == "MemoryError"
		if outOfMemory != refused || !refused && run.Problem() != nil {
			t.Errorf("%q: halt %+v, error %+v", code, run.Halt, run.Error)
		}
	}
}
