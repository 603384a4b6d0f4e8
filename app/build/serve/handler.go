package serve

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// The system's own table is not used: it differs between machines, and some
// Windows ones call JavaScript plain text.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".png":  "image/png",
	".bin":  "application/octet-stream",
}

// MediaType is the type of one of the site's files.
func MediaType(name string) string {
	return mediaTypes[path.Ext(name)]
}

// Handler serves the site from memory.
func Handler(files Files) http.Handler {
	handlers := map[string]http.Handler{}
	for name, data := range files {
		handlers["/"+name] = fileHandler(name, data)
		if folder, isIndex := strings.CutSuffix("/"+name, "/index.html"); isIndex {
			handlers[folder+"/"] = handlers["/"+name]
			handlers[folder] = http.RedirectHandler(folder+"/", http.StatusFound)
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler := handlers[r.URL.Path]; handler != nil {
			handler.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
}

func fileHandler(name string, data []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(data))
	zipped := sync.OnceValue(func() []byte { return Gzip(data) })
	return func(w http.ResponseWriter, r *http.Request) {
		header, body := w.Header(), data
		header.Set("ETag", tag)
		header.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, "assets/") { // These are named by their content.
			header.Set("Cache-Control", "max-age=31536000, immutable")
		}
		header.Set("Content-Type", MediaType(name))
		if strings.HasPrefix(MediaType(name), "text/") {
			header.Set("Vary", "Accept-Encoding")
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				header.Set("Content-Encoding", "gzip")
				body = zipped()
			}
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}

// Gzip compresses data as a web server usually would.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(data) // A bytes.Buffer takes every write.
	_ = writer.Close()
	return out.Bytes()
}
