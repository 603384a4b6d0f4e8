package serve

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"
)

// Open serves the site to this computer on the first free one of ports, and shows it in a browser.
// A browser keeps saved work by port, so a lab that is already running on one is shown instead.
func Open(files Files, ports []int, show func(url string) error, out io.Writer) error {
	say := log.New(out, "", 0)
	visit := func(url string) {
		if err := show(url); err != nil {
			say.Printf("No browser opened (%v). Open %s yourself.", err, url)
		}
	}
	for i, port := range ports {
		address := net.JoinHostPort("127.0.0.1", strconv.Itoa(port))
		listener, err := net.Listen("tcp", address)
		if err != nil && isLab("http://"+address+"/") {
			say.Printf("Retry Lab is already at http://%s/", address)
			visit("http://" + address + "/")
			return nil
		} else if err != nil {
			continue
		}
		if i > 0 {
			say.Printf("Another program has port %d. Work saved at that address will not show at this one.", ports[0])
		}
		url := "http://" + listener.Addr().String() + "/"
		say.Printf("Retry Lab is at %s\nKeep this window open. Close it, or press Ctrl+C, to stop.", url)
		go visit(url) // Some browsers return only when they close.
		return serveOn(listener, files)
	}
	return fmt.Errorf("ports %v are all busy; choose another with: retrylab serve -port N", ports)
}

func isLab(url string) bool {
	client := http.Client{
		Timeout:       3 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	reply, err := client.Get(url)
	if err != nil {
		return false
	}
	defer func() { _ = reply.Body.Close() }()
	page, _ := io.ReadAll(io.LimitReader(reply.Body, 1<<20)) // A page that breaks off is not the lab's.
	return bytes.Contains(page, []byte("Retry Lab</title>"))
}
