// Package pyruntime builds the Python that the site ships, and runs the same
// build under Node for native tests and tools.
package pyruntime

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/toolchain"
)

const nodeScript = "python-node.mjs"

// Build returns a folder holding python-worker.js, python.wasm,
// python-core.zip and python-rest.zip.
func Build() (string, error) {
	root, err := toolchain.Root()
	if err != nil {
		return "", err
	}
	pyodide := filepath.Join(root, "web", "node_modules", "pyodide")
	source := filepath.Join(root, "web", "python")

	worker, err := toolchain.Bundle("src/python/worker.ts", asWorker)
	if err != nil {
		return "", err
	}
	node, err := toolchain.Bundle("src/python/node.ts", asWorker, func(options *api.BuildOptions) {
		options.Format = api.FormatESModule
	})
	if err != nil {
		return "", err
	}
	wasm, err := os.ReadFile(filepath.Join(pyodide, "pyodide.asm.wasm"))
	if err != nil {
		return "", err
	}
	harness, err := readPython(source)
	if err != nil {
		return "", err
	}

	return toolchain.Cached("python", append(harness, worker, node, wasm), func(dir string) error {
		for name, data := range map[string][]byte{"python-worker.js": worker, nodeScript: node, "python.wasm": wasm} {
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
				return err
			}
		}
		pack := exec.Command("node", filepath.Join(dir, nodeScript), "pack", dir, pyodide, source)
		if output, err := pack.CombinedOutput(); err != nil {
			return fmt.Errorf("packing the standard library: %w\n%s", err, output[max(0, len(output)-3000):])
		}
		return nil
	})
}

// asWorker hides Node from Pyodide, which then takes its browser path everywhere.
func asWorker(options *api.BuildOptions) {
	options.External = []string{"node:*", "ws"}
	options.Define = map[string]string{
		"import.meta.url":    `"pyodide://runtime/"`,
		"process":            "undefined",
		"globalThis.process": "undefined",
	}
}

func readPython(source string) ([][]byte, error) {
	paths, err := filepath.Glob(filepath.Join(source, "harness", "*.py"))
	if err != nil {
		return nil, err
	}
	var files [][]byte
	for _, path := range append(paths, filepath.Join(source, "pack.py"), filepath.Join(source, "sitecustomize.py")) {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}
