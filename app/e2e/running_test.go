package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/browsertest"
)

const runaway = "def solve(n):\n    while n == 3:\n        pass\n    return min(2 ** n, 30)"

func run(p *browsertest.Page, code, output string) {
	p.SetEditor(code)
	p.Click(testID("run"))
	p.WaitText(testID("output"), output)
}

func TestRunawayCodeIsStoppedAndTheNextRunWorks(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	expect(t, p, runaway, "fail", "solve(3)", "ran too long", "on line")
	p.WaitFor(".cm-error-line")
	p.Click(testID("step"))
	p.WaitText(testID("stepper"), "keeps repeating the lines marked ↻: 2, 3")

	// sum does not let Python look at the clock, so this worker has to be killed.
	expect(t, p, "def solve(n):\n    return sum(range(10 ** 12)) if n == 2 else min(2 ** n, 30)", "fail", "solve(2)", "ran too long")
	expect(t, p, formula, "pass")

	p.SetEditor(runaway)
	p.Click(testID("check"))
	p.Click(testID("stop"))
	p.WaitText(testID("verdict"), "Stopped")
	expect(t, p, formula, "pass")
}

func TestRestoredCodeNeverRunsByItself(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor(runaway)
	p.Settle()
	p.BeforeLoad(`{
		const post = MessagePort.prototype.postMessage;
		globalThis.jobs = 0;
		MessagePort.prototype.postMessage = function (message, ...rest) {
			if (message?.job) jobs++;
			return post.call(this, message, ...rest);
		};
	}`)
	p.Reload()
	p.Wait(`retryLab.python.main.ready`)
	p.Settle()
	if code, jobs := editorText(p), p.Eval(`jobs`).Int(); code != runaway || jobs != 0 {
		t.Errorf("after a reload, %d jobs ran and the editor holds %q", jobs, code)
	}
	expect(t, p, formula, "pass")
	p.Wait(`jobs === 1`)
}

func TestRun(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	run(p, formula+"if __name__ == '__main__':\n    print('<b>main</b>', solve(3))", "<b>main</b> 8")
	run(p, "import time\ntime.sleep(30)\nprint('after')", "waited 30 s")
	run(p, "print('x' * 10 ** 6)", "Output is cut off")
	run(p, "exit()", "called exit()")
	run(p, "def f(): f()\nf()", "keeps calling itself")
	run(p, "x = []\nwhile True: x.append(bytearray(10 ** 7))", "256 MB")
	run(p, "import builtins\nbuiltins.min = max\n"+formula+"print('patched')", "patched")
	run(p, "print(min(1, 2))\nsolve", "name 'solve' is not defined")
	p.WaitText(testID("output")+" .output", "1")

	run(p, "import random\nn = random.random()\nprint(n)\na = input('A? ')\nprint(a + input('B? '))", "A?")
	drawn, _, _ := strings.Cut(p.Text(testID("output")+" .output"), "\n")
	for _, answer := range []string{"Ọ̀", "ṣun"} {
		p.Fill("#output-answer", answer)
		p.Press(input.Enter)
		p.WaitText(testID("output")+" .output", "? "+answer)
	}
	p.WaitText(testID("output"), drawn+"\nA? Ọ̀\nB? ṣun\nỌ̀ṣun")
}

// The code first shows that it does reach JavaScript, so the refusals are the sandbox's.
func TestStudentCodeReachesNeitherTheNetworkNorSavedWork(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	p := browsertest.Open(t, "backoff")
	p.AllowError("Content Security Policy")
	target := server.URL("about.html")
	run(p, `import ctypes
run_script = ctypes.CDLL(None).emscripten_run_script_string
run_script.restype = ctypes.c_char_p
def js(script):
    return run_script(f"try {{ {script} }} catch {{ 'refused' }}".encode()).decode()
for name, script in {
    "sum": "1 + 1",
    "origin": "origin",
    "xhr": "x = new XMLHttpRequest(); x.open('GET', '`+target+`', false); x.send()",
    "script": "importScripts('`+target+`')",
    "worker": "new Worker('`+target+`')",
    "database": "indexedDB.open('retrylab-work')",
    "caches": "caches.keys()",
    "storage": "localStorage.length",
}.items():
    print(name, js(script))
js("fetch('`+target+`', {mode: 'no-cors'}).catch(() => {}); import('`+target+`').catch(() => {})")
js("new WebSocket('`+strings.Replace(target, "http", "ws", 1)+`')")
js("for (const end = Date.now() + 300; Date.now() < end; ); 0")
print("end")`, "end")
	want := "sum 2\norigin null\nxhr refused\nscript refused\nworker refused\ndatabase refused\ncaches refused\nstorage refused\nend"
	if got := strings.TrimSpace(p.Text(testID("output") + " .output")); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	expect(t, p, formula, "pass")
	if requests := server.Requests(); len(requests) > 0 {
		t.Errorf("the server heard %v", requests)
	}
}
