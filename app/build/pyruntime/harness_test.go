package pyruntime

import (
	"strings"
	"testing"

	"retrylab/checks/python"
)

func TestWhatIsAroundRightCodeDoesNotFailIt(t *testing.T) {
	solution := func(id string) string { return lessons[id].Exercise.Solution.Source + "\n" }
	sleeping := strings.ReplaceAll(solution("deliver"), " sleep(", " wait(")
	if sleeping == solution("deliver") {
		t.Fatal("the solution no longer calls sleep")
	}
	for _, c := range [][2]string{
		{"backoff", solution("backoff") + "exit()"},
		{"backoff", solution("backoff") + "import sys\nsys.exit(1)"},
		{"backoff", solution("backoff") + "import unittest\nunittest.main()"},
		{"backoff", "import doctest, sqlite3\n" + solution("backoff") + "doctest.testmod()"},
		{"backoff", "import sys\nsys.stdout.reconfigure(encoding='utf-8')\n" + solution("backoff")},
		{"deliver", "from time import sleep as wait\n" + sleeping},
		{"deliver", "import time\nwait = lambda seconds: time.sleep(seconds)\n" + sleeping},
		{"retry-after", "from zoneinfo import ZoneInfo\nZoneInfo('UTC')\n" + solution("retry-after")},
	} {
		if verdict := check(t, c[0], c[1]); !verdict.Passed || len(verdict.Notes) > 0 {
			t.Errorf("%s\n%v, notes %v", c[1], verdict.Summary(), verdict.Notes)
		}
	}
}

func TestOnlyAnUncleanExitIsAnError(t *testing.T) {
	const failing = "import unittest\nclass T(unittest.TestCase):\n    def test(self): self.fail()\n"
	for code, clean := range map[string]bool{
		"exit()": true, "raise SystemExit(0)": true, "import unittest\nunittest.main()": true,
		failing + "unittest.main()": true, "exit(2)": false, "exit('no')": false,
	} {
		if run := execute(t, python.Job{Code: code}); (run.Problem() == nil) != clean {
			t.Errorf("%q: %+v", code, run.Error)
		}
	}
	if run := execute(t, python.Job{Code: "exit()\nsolve = abs", Calls: [][]python.Value{{}}}); run.Error == nil {
		t.Error("an exit before solve was not reported")
	}
}

func TestWhatProgramsPrint(t *testing.T) {
	const zones = "from datetime import datetime\nfrom zoneinfo import *\n"
	for code, want := range map[string]string{
		"import inspect\ndef f(n):\n    return n\nprint(inspect.getsource(f))":             "def f(n):\n    return n\n\n",
		"import inspect\nclass A:\n    b = 1\nprint(inspect.getsource(A))":                 "class A:\n    b = 1\n\n",
		zones + "print(datetime(2030, 7, 1, tzinfo=ZoneInfo('Etc/UTC')).isoformat())":      "2030-07-01T00:00:00+00:00\n",
		zones + "print(sorted({ZoneInfo(z).tzname(None) for z in available_timezones()}))": "['GMT', 'UTC']\n",

		zones + "try: ZoneInfo('Mars')\nexcept KeyError as e: print(*e.args)": "No time zone found with key Mars\n",
		"import logging\nlogging.warning('seen')":                             "WARNING:root:seen\n",
		"import __hello__, this":                                              "The Zen of Python",
	} {
		for range 2 { // The second run starts from the kept imports.
			if run := execute(t, python.Job{Code: code}); !strings.HasPrefix(run.Output, want) {
				t.Errorf("%q printed %q, %+v", code, run.Output, run.Error)
			}
		}
	}
}

func TestImportsAreKeptButNotWhatARunDidToThem(t *testing.T) {
	const imports = "import colorsys, xml.dom\n"
	born := func() string { return execute(t, python.Job{Code: "import logging\nprint(logging._startTime)"}).Output }
	if first, second := born(), born(); first == "" || first != second {
		t.Errorf("logging was imported at %q and again at %q", first, second)
	}
	execute(t, python.Job{Code: imports + "colorsys.ONE_THIRD = 5"})
	if run := execute(t, python.Job{Code: imports + "print(colorsys.ONE_THIRD < 1)"}); run.Output != "True\n" {
		t.Errorf("the next run printed %q, %+v", run.Output, run.Error)
	}
	if run := execute(t, python.Job{Code: "import colorsys, xml\nxml.dom"}); run.Error == nil {
		t.Error("a program saw a module that only an earlier one imported")
	}
	if run := execute(t, python.Job{Code: "x = 1\nimport xml.nothing"}); run.Error == nil || run.Error.Frames.Line() != 2 {
		t.Errorf("a failed import gave %+v", run.Error)
	}
}

func TestAHandlerFromAnEarlierCellPrintsInThisOne(t *testing.T) {
	node := fresh(t)
	cell(t, node, "import logging\nlogging.basicConfig()")
	if result := cell(t, node, "logging.error('later')"); result.Output != "ERROR:root:later\n" {
		t.Errorf("printed %q", result.Output)
	}
}
