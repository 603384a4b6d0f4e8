package serve

import (
	"bytes"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

var sample = Files{"index.html": []byte("<h1>Home</h1>"), "assets/python.1234.bin": []byte("0123456789")}

func get(path string, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	Handler(sample).ServeHTTP(reply, request)
	return reply
}

func TestHandler(t *testing.T) {
	tests := []struct {
		name   string
		reply  *httptest.ResponseRecorder
		status int
		body   string
	}{
		{"the folder is its index", get("/?fbclid=x"), 200, "<h1>Home</h1>"},
		{"text is gzipped", get("/index.html", "Accept-Encoding", "br, gzip"), 200, string(Gzip(sample["index.html"]))},
		{"a broken download can go on", get("/assets/python.1234.bin", "Range", "bytes=7-"), 206, "789"},
		{"an unchanged page is not sent again", get("/", "If-None-Match", get("/").Header().Get("ETag")), 304, ""},
		{"nothing else is served", get("/../go.mod"), 404, "404 page not found\n"},
	}
	for _, test := range tests {
		if test.reply.Code != test.status || test.reply.Body.String() != test.body {
			t.Errorf("%s: got %d %q", test.name, test.reply.Code, test.reply.Body)
		}
	}
}

func TestZipRoundTrip(t *testing.T) {
	zipped, err := sample.Zip()
	if err != nil {
		t.Fatal(err)
	}
	if files, err := Unzip(zipped); err != nil || !maps.EqualFunc(files, sample, bytes.Equal) {
		t.Errorf("got %q, %v", files, err)
	}
}

func TestClassroomIsToldOnlyAddressesItCanReach(t *testing.T) {
	var addresses []net.Addr
	for _, ip := range []string{"127.0.0.1", "fe80::1", "169.254.3.4", "192.168.1.20"} {
		addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
	}
	if got := classroomLines(addresses, 8080); got != "Students on this network open http://192.168.1.20:8080/\n" {
		t.Errorf("got %q", got)
	}
	if got := classroomLines(addresses[:3], 8080); !strings.Contains(got, "not on a network") {
		t.Errorf("with no network, got %q", got)
	}
}

func TestBusyPortSaysWhatToDo(t *testing.T) {
	other := httptest.NewServer(nil)
	defer other.Close()
	err := Listen(sample, other.Listener.Addr().(*net.TCPAddr).Port, false, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "-port") {
		t.Errorf("got %v", err)
	}
}
