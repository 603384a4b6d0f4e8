package browsertest

import (
	"net/http"
	"slices"
	"strings"
	"time"
)

// linkWriter counts what a reply sends, and holds it to the host's speed.
type linkWriter struct {
	http.ResponseWriter
	server *Server
	entry  int
}

func (w *linkWriter) Write(data []byte) (int, error) {
	s, sent := w.server, 0
	size := max(len(data), 1)
	if s.host.BytesPerSecond > 0 {
		size = s.host.BytesPerSecond / 50
	}
	for packet := range slices.Chunk(data, size) {
		time.Sleep(s.reserve(len(packet)))
		s.mu.Lock()
		s.log[w.entry].Bytes += len(packet)
		s.mu.Unlock()
		n, err := w.ResponseWriter.Write(packet)
		if sent += n; err != nil {
			return sent, err
		}
		w.ResponseWriter.(http.Flusher).Flush()
	}
	return sent, nil
}

// reserve books the link for a packet, and says how long until it is through.
func (s *Server) reserve(size int) time.Duration {
	if s.host.BytesPerSecond == 0 {
		return 0
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// The slack stops late wake-ups from adding up to a slower link.
	if idleSince := time.Now().Add(-10 * time.Millisecond); s.linkFree.Before(idleSince) {
		s.linkFree = idleSince
	}
	s.linkFree = s.linkFree.Add(time.Duration(size) * time.Second / time.Duration(s.host.BytesPerSecond))
	return time.Until(s.linkFree)
}

// breakingWriter drops the connection once it has sent its share.
type breakingWriter struct {
	http.ResponseWriter
	left int
}

func (w *breakingWriter) Write(data []byte) (int, error) {
	if len(data) < w.left {
		w.left -= len(data)
		return w.ResponseWriter.Write(data)
	}
	_, _ = w.ResponseWriter.Write(data[:w.left])
	time.Sleep(200 * time.Millisecond) // A browser throws away what it has not read by the break.
	panic(http.ErrAbortHandler)
}

// BreakEach drops the connection after this many bytes of each reply whose path contains part.
func (s *Server) BreakEach(part string, length int) {
	s.Intercept(func(w http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if !strings.Contains(r.URL.Path, part) {
			return w
		}
		return &breakingWriter{w, length}
	})
}
