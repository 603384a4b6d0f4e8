// Package toolchain is what the build's steps share: the checkout's location,
// esbuild, and a cache of slow results.
package toolchain

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Root finds the checkout that holds the working directory.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "exercises", "policy")); err == nil {
			return dir, nil
		}
		if filepath.Dir(dir) == dir {
			return "", errors.New("this command needs Retry Lab's source: run it inside a checkout")
		}
		dir = filepath.Dir(dir)
	}
}

// ReadAll reads the files that match each pattern under root, in order.
func ReadAll(root string, patterns ...string) ([][]byte, error) {
	checkout := os.DirFS(root)
	var files [][]byte
	for _, pattern := range patterns {
		paths, err := fs.Glob(checkout, pattern)
		if err != nil || len(paths) == 0 {
			return nil, errors.Join(fmt.Errorf("the checkout has no %s", pattern), err)
		}
		for _, path := range paths {
			data, err := fs.ReadFile(checkout, path)
			if err != nil {
				return nil, err
			}
			files = append(files, data)
		}
	}
	return files, nil
}
