package serve

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

// Listen serves the site until the program ends, and tells out where to find
// it. Only this computer can reach it unless classroom is set.
func Listen(files Files, port int, classroom bool, out io.Writer) error {
	host := "127.0.0.1"
	if classroom {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	port = listener.Addr().(*net.TCPAddr).Port
	greeting := fmt.Sprintf("Retry Lab is at http://127.0.0.1:%d/\n", port)
	if classroom {
		addresses, err := net.InterfaceAddrs()
		if err != nil {
			return fmt.Errorf("finding this computer's address: %w", err)
		}
		greeting += classroomLines(addresses, port)
	}
	if _, err := fmt.Fprintln(out, greeting+"Press Ctrl+C to stop."); err != nil {
		return err
	}
	return serveOn(listener, files)
}

func serveOn(listener net.Listener, files Files) error {
	server := &http.Server{Handler: Handler(files), ReadHeaderTimeout: 30 * time.Second}
	return server.Serve(listener)
}

func classroomLines(addresses []net.Addr, port int) string {
	lines := ""
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			lines += fmt.Sprintf("Students on this network open http://%s:%d/\n", network.IP, port)
		}
	}
	if lines == "" {
		return "This computer is not on a network. Join one, then start again.\n"
	}
	return lines
}
