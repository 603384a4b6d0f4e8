package payments

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func script(t *testing.T, texts ...string) Script {
	t.Helper()
	replies := make([]Reply, len(texts))
	for i, text := range texts {
		var ok bool
		if replies[i], ok = Parse(text); !ok {
			t.Fatalf("%q is refused", text)
		}
	}
	return InOrder(replies...)
}

func TestParseRefusesWhatIsNotAReply(t *testing.T) {
	for _, text := range []string{
		"", "Timeout", "199", "301", "600", "+200", "0200", "503 ", "429 Retry-After: ", "429 retry-after: 5",
		"timeout Retry-After: 5", "429 Retry-After: 5\r\nSet-Cookie: a", "429 Retry-After: ٥",
	} {
		if reply, ok := Parse(text); ok {
			t.Errorf("%q is read as %+v", text, reply)
		}
	}
}

func TestEveryStatusIsHTTPThatGoReads(t *testing.T) {
	replies := []Reply{BadRequest}
	for status := 200; status < 600; status++ {
		if status/100 != 3 {
			replies = append(replies, Reply{Status: status, RetryAfter: "5"})
		}
	}
	for _, reply := range replies {
		read, err := http.ReadResponse(bufio.NewReader(strings.NewReader(reply.Wire())), nil)
		if err != nil {
			t.Fatalf("%s: %v", reply, err)
		}
		body, err := io.ReadAll(read.Body)
		_ = read.Body.Close()
		if err != nil || read.StatusCode != reply.Status || read.Header.Get("Retry-After") != reply.RetryAfter ||
			len(body) > 0 && !json.Valid(body) {
			t.Errorf("%s is read as %+v, %q, %v", reply, read, body, err)
		}
	}
}

func TestTheLedger(t *testing.T) {
	post := func(id, key string) Request { return Request{Method: "POST", PaymentID: id, Key: key} }
	for name, test := range map[string]struct {
		script   []string
		requests []Request
		effects  []Effect
		totals   Totals
	}{
		"one key": {[]string{"timeout", "504", "200"}, slices.Repeat([]Request{post("a", "a")}, 3),
			[]Effect{Charged, Recognised, Recognised}, Totals{3, 1, 0}},
		"no key": {[]string{"dropped"}, slices.Repeat([]Request{post("a", "")}, 3),
			[]Effect{Charged, ChargedAgain, ChargedAgain}, Totals{3, 3, 2}},
		"a new key each time": {[]string{"timeout", "200"}, []Request{post("a", "1"), post("a", "2")},
			[]Effect{Charged, ChargedAgain}, Totals{2, 2, 1}},
		"one key for two payments": {[]string{"200"}, []Request{post("a", "k"), post("b", "k")},
			[]Effect{Charged, Mistaken}, Totals{2, 1, 0}},
		"failures that charge nothing": {[]string{"refused", "reset", "503", "201"},
			slices.Repeat([]Request{post("a", "")}, 4),
			[]Effect{NotCharged, NotCharged, NotCharged, Charged}, Totals{4, 1, 0}},
		"bad requests use up nothing": {[]string{"200", "503"},
			[]Request{{Method: "GET", PaymentID: "a"}, post("", "a"), post("a", "a")},
			[]Effect{NotCharged, NotCharged, Charged}, Totals{3, 1, 0}},
	} {
		service := NewService(script(t, test.script...))
		var effects []Effect
		for _, request := range test.requests {
			effects = append(effects, service.Serve(request).Effect)
		}
		if !slices.Equal(effects, test.effects) || service.Totals != test.totals {
			t.Errorf("%s: got %v and %+v", name, effects, service.Totals)
		}
	}
}

func TestAMixDependsOnItsSeedAlone(t *testing.T) {
	const calls = 1000
	counts, differences := map[Reply]int{}, 0
	for call := range calls {
		reply := Mix(7)(call)
		counts[reply]++
		if reply != Mix(7)(call) {
			t.Fatalf("call %d differs with the same seed", call)
		}
		if reply != Mix(8)(call) {
			differences++
		}
	}
	if successes := counts[Reply{Status: 200}]; successes < 450 || successes > 550 || len(counts) != len(mishaps)+1 {
		t.Errorf("the mix is %v", counts)
	}
	if differences < calls/2 {
		t.Errorf("another seed changes only %d replies", differences)
	}
}
