// Package toolchain is what the build's steps share: the checkout's location,
// esbuild, and a cache of slow results.
package toolchain

import (
	"errors"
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
