package browsertest

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"retrylab/app/build/serve"
	"retrylab/app/build/site"
)

// Host says how a Server behaves. The zero Host is like python -m http.server:
// it compresses nothing, and sends a date but no other caching header.
type Host struct {
	// Folder is the site's place on the host, such as "any/sub/path/".
	Folder string
	Gzip   bool
	// WrongTypes calls everything plain text, but for .html, .css and .js.
	WrongTypes bool
	// NoRanges always sends a file from its first byte.
	NoRanges bool
	// ShortURLs redirects x.html to x, and index.html to the folder.
	ShortURLs bool
	// BytesPerSecond, if set, is shared by all replies; each also waits for Latency.
	BytesPerSecond int
	Latency        time.Duration
}

// Request is one request that a Server answered, with the body bytes sent so far.
type Request struct {
	Path  string
	Bytes int
}

// Server is a static host on loopback.
type Server struct {
	t       testing.TB
	host    Host
	address string
	server  *http.Server

	mu        sync.Mutex
	files     serve.Files
	zipped    map[string][]byte
	published time.Time
	intercept func(http.ResponseWriter, *http.Request) http.ResponseWriter
	log       []Request
	linkFree  time.Time
}

// Serve hosts files until the test ends.
func Serve(t testing.TB, files serve.Files, host Host) *Server {
	t.Helper()
	s := newServer(t, files, host)
	t.Cleanup(s.Stop)
	return s
}

func newServer(t testing.TB, files serve.Files, host Host) *Server {
	t.Helper()
	s := &Server{t: t, host: host, address: "127.0.0.1:0", published: time.Now().AddDate(0, -1, 0)}
	s.Publish(files)
	s.Start()
	return s
}

// URL is the address of a file of the site; "" gives its folder.
func (s *Server) URL(name string) string {
	return "http://" + s.address + "/" + s.host.Folder + name
}

// Start listens again, at the same address.
func (s *Server) Start() {
	s.t.Helper()
	listener, err := net.Listen("tcp", s.address)
	must(s.t, err)
	s.address = listener.Addr().String()
	server := &http.Server{Handler: http.HandlerFunc(s.answer), ReadHeaderTimeout: patience}
	s.server = server
	go func() { _ = server.Serve(listener) }() // It ends when Stop closes it.
}

// Stop closes the port and every connection.
func (s *Server) Stop() {
	_ = s.server.Close() // Only stopping twice fails.
}

// Publish replaces the site.
func (s *Server) Publish(files serve.Files) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files, s.zipped, s.published = files, map[string][]byte{}, s.published.Add(time.Hour)
	for name, data := range files {
		if s.host.Gzip && path.Ext(name) != ".bin" && name != "retrylab.html" {
			s.zipped[name] = serve.Gzip(data)
		}
	}
}

// Intercept sees each request first. It returns the writer that the reply goes
// to, or nil once it has replied itself. Intercept(nil) ends it.
func (s *Server) Intercept(intercept func(http.ResponseWriter, *http.Request) http.ResponseWriter) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = intercept
}

// BreakOff drops the connection at this offset of each file whose path contains
// part. The offset of a packed file counts across its pieces.
func (s *Server) BreakOff(part string, offset int) {
	s.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if !strings.Contains(r.URL.Path, part) {
			return w
		}
		var piece, from int // Each stays 0 where there is none.
		_, _ = fmt.Sscanf(path.Ext(strings.TrimSuffix(r.URL.Path, ".bin")), ".%d", &piece)
		_, _ = fmt.Sscanf(r.Header.Get("Range"), "bytes=%d-", &from)
		return &breakingWriter{w, max(0, offset-piece*site.PieceSize-from)}
	})
}

// Requests lists the requests so far, in order.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.log)
}

// Bytes is the size of all the bodies sent so far.
func (s *Server) Bytes() int {
	total := 0
	for _, request := range s.Requests() {
		total += request.Bytes
	}
	return total
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, "/"+s.host.Folder)
	s.mu.Lock()
	s.log = append(s.log, Request{Path: name})
	w = &linkWriter{w, s, len(s.log) - 1}
	files, zipped, published, intercept := s.files, s.zipped, s.published, s.intercept
	s.mu.Unlock()

	time.Sleep(s.host.Latency)
	if s.host.NoRanges {
		r.Header.Del("Range")
	}
	if intercept != nil {
		if w = intercept(w, r); w == nil {
			return
		}
	}
	if s.host.ShortURLs && path.Ext(name) == ".html" {
		short := strings.NewReplacer("index.html", "", ".html", "").Replace(r.RequestURI)
		http.Redirect(w, r, short, http.StatusPermanentRedirect)
		return
	}
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	} else if s.host.ShortURLs && path.Ext(name) == "" {
		name += ".html"
	}
	body, found := files[name]
	if !found || !inside {
		http.NotFound(w, r)
		return
	}
	if zipped[name] != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		body = zipped[name]
		w.Header().Set("Content-Encoding", "gzip")
	}
	if s.host.WrongTypes && !slices.Contains([]string{".html", ".css", ".js"}, path.Ext(name)) {
		w.Header().Set("Content-Type", "text/plain")
	}
	http.ServeContent(w, r, name, published, bytes.NewReader(body))
}
