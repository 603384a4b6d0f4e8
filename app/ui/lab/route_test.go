package lab

import (
	"net/url"
	"testing"
)

func TestRouteOf(t *testing.T) {
	for _, test := range []struct {
		address    string
		singleFile bool
		want       Route
	}{
		{"http://host/", false, Route{Page: "index"}},
		{"http://host/review/", false, Route{Page: "index"}},
		{"http://host/a%20b/backoff.html?fbclid=1#quiz", false, Route{"backoff", "fbclid=1", "quiz"}},
		{"http://host/retry-after", false, Route{Page: "retry-after"}},
		{"file:///usb/retrylab.html", true, Route{Page: "index"}},
		{"file:///usb/lab%20(1).html#/simulator?clients=5#chart", true, Route{"simulator", "clients=5", "chart"}},
	} {
		address, err := url.Parse(test.address)
		if err != nil {
			t.Fatal(err)
		}
		if got := RouteOf(address, test.singleFile); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.address, got, test.want)
		}
	}
}

func TestHrefInTheSingleFile(t *testing.T) {
	l := &Lab{SingleFile: true, Route: Route{Page: "backoff"}}
	for link, want := range map[string]string{
		"python.html#min": "#/python#min", "#quiz": "#/backoff#quiz", "simulator.html?a=1": "#/simulator?a=1",
		"https://example.org/a.html": "https://example.org/a.html",
	} {
		if got := l.Href(link); got != want {
			t.Errorf("Href(%s) = %s, want %s", link, got, want)
		}
	}
}
