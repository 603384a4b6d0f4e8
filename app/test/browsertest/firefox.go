package browsertest

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ysmood/gson"
	"golang.org/x/net/websocket"
)

// With no name look-ups and no proxy, Firefox reaches nothing but loopback.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
`

// Firefox is one tab of a headless Firefox, driven through WebDriver BiDi.
type Firefox struct {
	t      testing.TB
	socket *websocket.Conn
	tab    string
	calls  int
}

// LaunchFirefox starts the Firefox on PATH, or the one that FIREFOX names, until the test ends.
func LaunchFirefox(t testing.TB) *Firefox {
	t.Helper()
	const origin = "http://127.0.0.1"
	extendedSupport, _ := exec.LookPath("firefox-esr")
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o644))
	process := exec.CommandContext(t.Context(), cmp.Or(os.Getenv("FIREFOX"), extendedSupport, "firefox"),
		"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-origins", origin)
	log, logWriter := io.Pipe()
	process.Stderr, process.WaitDelay = logWriter, 10*time.Second
	process.Cancel = func() error { return process.Process.Signal(os.Interrupt) }
	must(t, process.Start())
	ended := make(chan struct{})
	go func() {
		_ = process.Wait() // It ends by the signal.
		_ = logWriter.Close()
		close(ended)
	}()
	t.Cleanup(func() { <-ended })

	address := ""
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	socket, err := websocket.Dial(address+"/session", "", origin)
	must(t, err)
	f := &Firefox{t: t, socket: socket}
	f.call("session.new", object{"capabilities": object{}})
	f.tab = f.call("browsingContext.create", object{"type": "tab"}).Get("context").Str()
	return f
}

type object = map[string]any

// Navigate loads an address.
func (f *Firefox) Navigate(url string) {
	f.t.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"})
}

// Wait waits until an expression, written as for Page.Eval, is truthy.
func (f *Firefox) Wait(expression string, args ...any) {
	f.t.Helper()
	expression = fill(expression, args)
	for deadline := time.Now().Add(patience); !f.eval("Boolean(" + expression + ")").Bool(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting for %s. The page says:\n%s", expression, f.eval(`document.body.innerText`).Str())
		}
	}
}

func (f *Firefox) eval(expression string) gson.JSON {
	f.t.Helper()
	reply := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false})
	if reply.Has("exceptionDetails") {
		f.t.Fatalf("%s: %s", expression, reply.Get("exceptionDetails.text").Str())
	}
	return reply.Get("result.value")
}

// call relies on there being no subscriptions: the next message is the reply.
func (f *Firefox) call(method string, params object) gson.JSON {
	f.t.Helper()
	f.calls++
	must(f.t, f.socket.SetDeadline(time.Now().Add(patience)))
	must(f.t, websocket.JSON.Send(f.socket, object{"id": f.calls, "method": method, "params": params}))
	var reply struct {
		Error, Message string
		Result         gson.JSON
	}
	must(f.t, websocket.JSON.Receive(f.socket, &reply))
	if reply.Error != "" {
		f.t.Fatalf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return reply.Result
}
