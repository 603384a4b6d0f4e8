package site

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"retrylab/app/build/toolchain"
)

// packAll packs a file on each processor at a time, the largest first.
func packAll(large map[string][]byte) (map[string][]byte, error) {
	names := slices.SortedFunc(maps.Keys(large), func(a, b string) int { return len(large[b]) - len(large[a]) })
	packed, errs := make([][]byte, len(names)), make([]error, len(names))
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	var packing sync.WaitGroup
	for i, name := range names {
		busy <- struct{}{}
		packing.Go(func() {
			packed[i], errs[i] = pack(flatName(name), large[name])
			<-busy
		})
	}
	packing.Wait()
	byName := map[string][]byte{}
	for i, name := range names {
		byName[name] = packed[i]
	}
	return byName, errors.Join(errs...)
}

var flatName = strings.NewReplacer(".", "-", "/", "-").Replace

// pack compresses one large file as xz, which the loader undoes whatever the
// host does. RETRYLAB_QUICK=1 trades the size of what is often rebuilt for time.
func pack(name string, data []byte) ([]byte, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	settings := []string{"-mx=9", "-m0=lzma2:d=16m:fb=273:pb=0"}
	if !strings.HasPrefix(name, "python") && os.Getenv("RETRYLAB_QUICK") != "" {
		settings = []string{"-mx=1"}
	}
	version, err := os.ReadFile(filepath.Join(root, "web", "node_modules", "7z-wasm", "package.json"))
	if err != nil {
		return nil, fmt.Errorf("%w (are the packages in web/ installed? run: make site)", err)
	}
	inputs := [][]byte{data, version, []byte(strings.Join(settings, " "))}
	dir, err := toolchain.Cached("xz-"+name, inputs, func(dir string) error {
		command := exec.Command("node", append([]string{filepath.Join(root, "web", "tools", "xz.mjs")}, settings...)...)
		command.Stdin, command.Stderr = bytes.NewReader(data), os.Stderr
		packed, err := command.Output()
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, "packed"), packed, 0o644)
	})
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, "packed"))
}
