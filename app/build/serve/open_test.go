package serve

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestOpenPassesABusyPortAndFindsALabThatIsRunning(t *testing.T) {
	lab := Files{"index.html": []byte("<title>Home · Retry Lab</title>")}
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	busy := other.Listener.Addr().(*net.TCPAddr).Port
	shown := make(chan string, 1)
	show := func(url string) error { shown <- url; return nil }

	var said strings.Builder
	go func() { shown <- Open(lab, []int{busy, 0}, show, &said).Error() }()
	url := <-shown
	if !isLab(url) || !strings.Contains(said.String(), "Another program has port") {
		t.Fatalf("it showed %q, and said %q", url, &said)
	}

	running, err := net.ResolveTCPAddr("tcp", strings.Trim(url, "htp:/"))
	if err != nil {
		t.Fatal(err)
	}
	if err := Open(lab, []int{busy, running.Port}, show, io.Discard); err != nil || <-shown != url {
		t.Errorf("a second start did not show the first: %v", err)
	}
	if err := Open(lab, []int{busy}, show, io.Discard); err == nil || !strings.Contains(err.Error(), "-port") {
		t.Errorf("with no free port: %v", err)
	}
}
