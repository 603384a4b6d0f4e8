// Package pyruntime builds the Python that the site ships, and runs the same
// build under Node for native tests and tools.
package pyruntime

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/toolchain"
)

const nodeScript = "python-node.mjs"

// inputs are the files, in the checkout, that the build depends on.
var inputs = []string{
	"web/package-lock.json", "web/python/*.py", "web/python/harness/*.py", "web/src/python/*.ts",
	"app/build/pyruntime/build.go", "app/build/pyruntime/slim.go", "app/build/toolchain/bundle.go", "app/build/wasmedit/module.go",
}

// Build returns a folder holding python-worker.js, python.wasm,
// python-core.zip and python-rest.zip.
func Build() (string, error) {
	root, err := toolchain.Root()
	if err != nil {
		return "", err
	}
	sources, err := toolchain.ReadAll(root, inputs...)
	if err != nil {
		return "", err
	}
	return toolchain.Cached("python", sources, func(dir string) error {
		if err := writeRuntime(root, dir); err != nil {
			return err
		}
		pack := exec.Command("node", filepath.Join(dir, nodeScript), "pack", dir, "node_modules/pyodide", "python")
		pack.Dir = filepath.Join(root, "web")
		if output, err := pack.CombinedOutput(); err != nil {
			return fmt.Errorf("packing the standard library: %w\n%s", err, output[max(0, len(output)-3000):])
		}
		return nil
	})
}

func writeRuntime(root, dir string) error {
	stock, err := toolchain.ReadAll(root, "web/node_modules/pyodide/pyodide.asm.mjs", "web/node_modules/pyodide/pyodide.asm.wasm",
		"web/node_modules/pyodide/pyodide.mjs", "web/src/python/pyodide.ts")
	if err != nil {
		return err
	}
	script, wasm, err := slim(string(stock[0]), stock[1], string(stock[2])+string(stock[3]))
	if err != nil {
		return err
	}
	files := map[string][]byte{"python.wasm": wasm}
	if files["python-worker.js"], err = toolchain.Bundle("src/python/worker.ts", asWorker(script, api.FormatIIFE)); err != nil {
		return err
	}
	if files[nodeScript], err = toolchain.Bundle("src/python/node.ts", asWorker(script, api.FormatESModule)); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// asWorker uses script as Emscripten's, and hides Node from Pyodide, which then
// takes its browser path everywhere.
func asWorker(script string, format api.Format) func(*api.BuildOptions) {
	return func(options *api.BuildOptions) {
		options.Format = format
		options.External = []string{"node:*", "ws"}
		options.Define = map[string]string{
			"import.meta.url":    `"pyodide://runtime/"`,
			"process":            "undefined",
			"globalThis.process": "undefined",
		}
		options.Plugins = []api.Plugin{{Name: "slim", Setup: func(build api.PluginBuild) {
			build.OnLoad(api.OnLoadOptions{Filter: `pyodide\.asm\.mjs$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
				return api.OnLoadResult{Contents: &script}, nil
			})
		}}}
	}
}
