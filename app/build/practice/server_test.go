package practice

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"retrylab/exercises/payments"
)

// bench is a server whose port opens again when a test says so.
type bench struct {
	*Server
	calls chan payments.Call
	down  chan func() error
}

func newBench(t *testing.T, script ...string) *bench {
	t.Helper()
	b := &bench{calls: make(chan payments.Call, 100), down: make(chan func() error, 1)}
	replies, _, err := Session{Replies: script}.script()
	if err != nil {
		t.Fatal(err)
	}
	b.Server = must(Start(Options{
		Script: replies,
		OnCall: func(call payments.Call) { b.calls <- call },
		OnDown: func(reopen func() error) { b.down <- reopen },
	}))
	t.Cleanup(func() { b.Close() })
	return b
}

func post(url, key, body string) (int, error) {
	request := must(http.NewRequest(http.MethodPost, url, strings.NewReader(body)))
	request.Header.Set("Idempotency-Key", key)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	return reply.StatusCode, reply.Body.Close()
}

func TestABadRequestGetsAClear400AndUsesUpNoReply(t *testing.T) {
	b := newBench(t, "201", "503")
	posted := func(body string) string { return "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" + body }
	sized := func(body string) string {
		var text strings.Builder
		_ = must(http.NewRequest(http.MethodPost, b.URL(), strings.NewReader(body))).Write(&text)
		return text.String()
	}
	for _, test := range []struct{ sent, want string }{
		{"GET / HTTP/1.1\r\n\r\n", "The method was not POST."},
		{"hello\r\n", "not an HTTP request"},
		{"\x16\x03\x01", "http, not https"},
		{posted("9\r\n{"), "cut short"},
		{sized(""), "not a JSON object"},
		{sized("id=pay-1"), "not a JSON object"},
		{sized(`[{"id": "pay-1"}]`), "not a JSON object"},
		{sized(strings.Repeat("[", 100_000)), "not a JSON object"},
		{sized(`{"id": 1}`), "not text"},
		{sized(`{"ID": "pay-1"}`), "missing"},
		{sized(`{"id": "` + strings.Repeat("a", 2*maxRequest) + `"}`), "over 1048576 bytes"},
	} {
		conn := must(net.Dial("tcp", b.address)).(*net.TCPConn)
		must(io.WriteString(conn, test.sent))
		_ = conn.CloseWrite()
		reply := must(http.ReadResponse(bufio.NewReader(conn), nil))
		if body := string(must(io.ReadAll(reply.Body))); reply.StatusCode != 400 || !strings.Contains(body, test.want) {
			t.Errorf("%.40q: %s %s", test.sent, reply.Status, body)
		}
		_, _ = reply.Body.Close(), conn.Close()
	}
	if status := must(post(b.URL(), "", `{"id": "pay-1"}`)); status != 201 {
		t.Errorf("the first good request got %d", status)
	}
}

func TestEachRefusalClosesThePortOnce(t *testing.T) {
	b := newBench(t, "503", "refused", "refused", "200")
	for _, want := range []int{503, 0, 0, 200} {
		status, err := post(b.URL(), "k", `{"id": "pay-1"}`)
		if status != want {
			t.Fatalf("got %d, %v; want %d", status, err, want)
		}
		if err != nil {
			must(0, (<-b.down)())
		}
	}
	if totals := b.Close(); totals != (payments.Totals{Calls: 2, Charges: 1}) {
		t.Errorf("got %+v", totals)
	}
}

func TestASessionPrintsEachCallAndThenTheTotals(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reader, writer := io.Pipe()
	go func() {
		writer.CloseWithError(Session{Replies: []string{"504", "200"}, Down: time.Second}.Run(ctx, writer))
	}()
	output := bufio.NewReader(reader)
	_, url, _ := strings.Cut(strings.TrimSpace(must(output.ReadString('\n'))), " at ")
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("it is at %q", url)
	}
	go func() {
		defer stop()
		for _, key := range []string{"a", "a", ""} {
			must(post(url, key, `{"id": "pay-\u001b"}`))
		}
	}()
	text := string(must(io.ReadAll(output)))
	for _, want := range []string{
		`"pay-\x1b"  key "a"  ->  504  (payment taken)`,
		`key "a"  ->  200  (key known`, "no key  ->  200  (DOUBLE CHARGE)",
		"Calls made: 3\nPayments taken: 2\nDouble charges: 1\n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestASessionSaysWhyItCannotStart(t *testing.T) {
	busy := newBench(t, "200").listener.Addr().(*net.TCPAddr).Port
	for want, session := range map[string]Session{
		`"302" is not a reply`: {Replies: []string{"200", "302"}},
		"choose another port":  {Port: busy},
	} {
		if err := session.Run(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
