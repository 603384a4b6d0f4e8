package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/build/site"
	"retrylab/app/test/browsertest"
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
	const summing = "def solve(n):\n    return sum(range(10 ** 12)) if n == 2 else min(2 ** n, 30)"
	expect(t, p, summing, "fail", "solve(2)", "ran too long")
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
	p.Wait(`jobs > 0`) // The count does see a run.
}

func TestRun(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	run(p, formula+"if __name__ == '__main__':\n    print('<b>main</b>', solve(3))", "<b>main</b> 8")
	run(p, "import time\ntime.sleep(30)\nprint('after')", "waited 30 s")
	expect(t, p, "import time\ndef solve(n):\n    time.sleep(30)\n    print('seen', n)", "fail", "first for 30 s",
		"seen 0")
	run(p, "print('x' * 10 ** 6)", "Output is cut off")
	run(p, "exit(3)", "called exit()")
	run(p, "print('leaving')\nexit()", "leaving")
	wantCount(t, p, testID("output")+" .notice.bad", 0)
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

// Python has no bridge to JavaScript, but the sandbox must hold even if code
// finds one. So this test plants JavaScript in the worker, which reports as output.
func TestStudentCodeReachesNeitherTheNetworkNorSavedWork(t *testing.T) {
	const planted = `{
		const attempt = (name, reach) => { try { return name + " " + reach(); } catch { return name + " refused"; } };
		const post = MessagePort.prototype.postMessage;
		MessagePort.prototype.postMessage = function (message) {
			const [, target] = message.outcome?.reply?.match(/probe (http[^"]+html)/) ?? [];
			if (target) {
				fetch(target, { mode: "no-cors" }).catch(() => {});
				import(target).catch(() => {});
				attempt("socket", () => new WebSocket(target.replace("http", "ws")));
				message.outcome.reply = JSON.stringify({ output: [
					attempt("origin", () => origin),
					attempt("xhr", () => { const x = new XMLHttpRequest(); x.open("GET", target, false); x.send(); }),
					attempt("script", () => importScripts(target)),
					attempt("worker", () => new Worker(target)),
					attempt("database", () => indexedDB.open("retrylab-work")),
					attempt("caches", () => caches.keys()),
					attempt("storage", () => localStorage.length),
				].join() });
			}
			post.call(this, message);
		};
	}`
	server := browsertest.Serve(t, browsertest.EditedSite(t, func(parts *site.Parts) {
		parts.Large["python-worker.js"] = append([]byte(planted), parts.Large["python-worker.js"]...)
	}), browsertest.Host{})
	p := browsertest.Launch(t, browsertest.Options{}).Tab(server.URL(""))
	p.AllowError("Content Security Policy")
	p.Go("backoff")
	target := server.URL("secret.html")
	const held = "origin null,xhr refused,script refused,worker refused,database refused,caches refused,storage refused"
	probe := "print('probe " + target + "')"
	run(p, probe, held)
	apart := p.Eval(`retryLab.python.open().run(JSON.stringify({ code: %s }), 9, false)`, probe).Str()
	if !strings.Contains(apart, held) {
		t.Errorf("the sandbox for hand-ins gave %s", apart)
	}
	run(p, "import urllib.request\nurllib.request.urlopen('"+target+"', timeout=1)", "Your code")
	run(p, "import js", "No module named 'js'")
	expect(t, p, formula, "pass")
	for _, request := range server.Requests() {
		if strings.Contains(fmt.Sprint(request), "secret") {
			t.Errorf("the server heard %v", request)
		}
	}
}

func TestClosingASandboxMidRunLeavesNoWorker(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.Wait(`retryLab.python.main.ready`)
	p.WaitWorkers(1)
	p.Eval(`globalThis.box = retryLab.python.open(), 0`)
	p.Eval(`void (globalThis.ran = box.run('{"code": "while 1: 0"}', 1000, false))`)
	p.WaitWorkers(4) // The runaway has a successor, and another worker keeps pace with it.
	p.Eval(`box.close(), ran`)
	p.WaitWorkers(1)
	expect(t, p, formula, "pass")
	p.WaitWorkers(1)
}
