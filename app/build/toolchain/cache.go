package toolchain

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// An entry unused for this long is dropped when its successor is built.
const staleAfter = 10 * time.Minute

// Cached returns a folder under dist/cache that build has filled, calling it
// only when no folder has this name and these inputs. Processes may race.
func Cached(name string, inputs [][]byte, build func(dir string) error) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, input := range inputs {
		sum := sha256.Sum256(input)
		hash.Write(sum[:])
	}
	parent := filepath.Join(root, "dist", "cache", name)
	dir := filepath.Join(parent, fmt.Sprintf("%.8x", hash.Sum(nil)))
	if os.Chtimes(dir, time.Now(), time.Now()) == nil {
		return dir, nil
	}
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	dropStale(parent)
	draft, err := os.MkdirTemp(parent, "draft")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(draft) }()
	if err := build(draft); err != nil {
		return "", fmt.Errorf("building %s: %w", name, err)
	}
	if err := os.Rename(draft, dir); err != nil && !os.IsExist(err) {
		return "", err
	}
	return dir, nil
}

func dropStale(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}
