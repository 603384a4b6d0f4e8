package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/ysmood/gson"
)

// Other is the one tab of a browser other than Chrome, driven through WebDriver.
type Other struct {
	t       testing.TB
	session string // the address that its commands start with
}

type object = map[string]any

// LaunchFirefox starts a headless Firefox through geckodriver, until the test ends.
func LaunchFirefox(t testing.TB, geckodriver, firefox string) *Other {
	t.Helper()
	// With no name look-ups and no proxy, it reaches nothing but loopback.
	preferences := object{"network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0}
	options := object{"binary": firefox, "args": []string{"-headless"}, "prefs": preferences}
	return drive(t, object{"moz:firefoxOptions": options},
		geckodriver, "--websocket-port=0", "--profile-root="+t.TempDir())
}

// LaunchWebKit starts WebKitGTK on a screen of its own, until the test ends. Its window is a private one.
func LaunchWebKit(t testing.TB) *Other {
	t.Helper()
	return drive(t, object{}, "xvfb-run", "--auto-servernum", "WebKitWebDriver")
}

func drive(t testing.TB, capabilities object, program string, arguments ...string) *Other {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	driver := exec.Command(program, append(arguments, "--port="+strconv.Itoa(free.Addr().(*net.TCPAddr).Port))...)
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, driver.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-driver.Process.Pid, syscall.SIGTERM) // It may have ended already.
		_ = driver.Wait()
	})
	o := &Other{t: t, session: "http://" + free.Addr().String()}
	o.until("the driver", func() bool {
		_, err := o.send(http.MethodGet, "/status", nil)
		return err == nil
	})
	created := o.post("/session", object{"capabilities": object{"alwaysMatch": capabilities}})
	o.session += "/session/" + created.Get("sessionId").Str()
	t.Cleanup(func() { _, _ = o.send(http.MethodDelete, "", nil) }) // The signal ends what this does not.
	return o
}

// Navigate loads an address.
func (o *Other) Navigate(url string) {
	o.t.Helper()
	o.post("/url", object{"url": url})
}

// Wait waits until an expression, written as for Page.Eval, is truthy.
func (o *Other) Wait(expression string, args ...any) {
	o.t.Helper()
	expression = fill(expression, args)
	o.until(expression, func() bool { return o.eval("Boolean(" + expression + ")").Bool() })
}

// WaitState waits until a data-testid has this data-state.
func (o *Other) WaitState(testID, state string) {
	o.t.Helper()
	o.Wait(`document.querySelector(%s)?.dataset.state === %s`, ID(testID), state)
}

// Click clicks with the pointer, once something matches and shows. It fails if that is covered.
func (o *Other) Click(selector string) {
	o.t.Helper()
	o.post(o.element(selector)+"/click", object{})
}

// Type sends keys to what matches.
func (o *Other) Type(selector, keys string) {
	o.t.Helper()
	o.post(o.element(selector)+"/value", object{"text": keys})
}

func (o *Other) element(selector string) string {
	o.t.Helper()
	const elementKey = "element-6066-11e4-a52e-4f735466cecf" // as the standard names it
	o.Wait(`document.querySelector(%s)?.getClientRects().length`, selector)
	return "/element/" + o.post("/element", object{"using": "css selector", "value": selector}).Get(elementKey).Str()
}

func (o *Other) eval(expression string) gson.JSON {
	o.t.Helper()
	return o.post("/execute/sync", object{"script": "return " + expression, "args": []any{}})
}

func (o *Other) until(what string, done func() bool) {
	o.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			o.t.Fatalf("gave up waiting for %s. The page says:\n%s", what, o.eval(`document.body.innerText`).Str())
		}
	}
}

func (o *Other) post(path string, body object) gson.JSON {
	o.t.Helper()
	text, err := json.Marshal(body)
	must(o.t, err)
	value, err := o.send(http.MethodPost, path, text)
	must(o.t, err)
	return value
}

func (o *Other) send(method, path string, body []byte) (gson.JSON, error) {
	var reply struct{ Value gson.JSON }
	request, err := http.NewRequest(method, o.session+path, bytes.NewReader(body))
	if err != nil {
		return reply.Value, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return reply.Value, err
	}
	defer func() { _ = response.Body.Close() }()
	if err = json.NewDecoder(response.Body).Decode(&reply); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %s: %s: %s", path, body, reply.Value.Get("error").Str(), reply.Value.Get("message").Str())
	}
	return reply.Value, err
}
