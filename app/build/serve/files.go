// Package serve hands out a built site: over HTTP, as a folder, or as a zip.
package serve

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Files is a site: each file's bytes by its slash-separated path.
type Files map[string][]byte

// Names lists the paths in order.
func (f Files) Names() []string {
	return slices.Sorted(maps.Keys(f))
}

// Export writes the site into dir. Other files there are left alone.
func (f Files) Export(dir string) error {
	for _, name := range f.Names() {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Zip packs the site. The same files always give the same bytes.
func (f Files) Zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	fixedTime := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, name := range f.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixedTime}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f[name]); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// Unzip opens what Zip wrote.
func Unzip(data []byte) (Files, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("opening the site's zip: %w", err)
	}
	files := Files{}
	for _, entry := range archive.File {
		if files[entry.Name], err = fs.ReadFile(archive, entry.Name); err != nil {
			return nil, err
		}
	}
	return files, nil
}
