// Package pyruntime builds the Python that the site ships, and runs the same
// build under Node for native tests and tools.
package pyruntime

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/patches"
	"retrylab/app/build/toolchain"
)

const (
	nodeScript  = "python-node.mjs"
	buildScript = "python-build.mjs"
	stockDir    = "web/node_modules/pyodide/"
)

// inputs are the files, in the checkout, that the build depends on.
var inputs = []string{
	"web/node_modules/pyodide/package.json", "web/python/*.py", "web/python/*.txt", "web/python/harness/*.py",
	"web/src/python/*.ts", "app/build/pyruntime/build.go", "app/build/toolchain/bundle.go", "go.mod",
	"app/build/patches/pyodide.go", "app/build/patches/split.go", "app/build/patches/data.go",
	"app/build/patches/module.go", "app/build/patches/instruction.go",
}

// Build returns a folder holding the files of First and Later.
func Build() (string, error) {
	root, err := toolchain.Root()
	if err != nil {
		return "", err
	}
	sources, err := toolchain.ReadAll(root, inputs...)
	if err != nil {
		return "", err
	}
	return toolchain.Cached("python", sources, func(dir string) error { return build(root, dir) })
}

func build(root, dir string) error {
	stock, err := toolchain.ReadAll(root,
		stockDir+"pyodide.asm.mjs", stockDir+"pyodide.asm.wasm", "web/src/python/pyodide.ts")
	if err != nil {
		return err
	}
	script, whole, err := patches.SlimPyodide(string(stock[0]), stock[1], string(stock[2]))
	if err != nil {
		return err
	}
	marked, functions := patches.MarkCalls(whole)
	files := map[string][]byte{"whole.wasm": whole, "marked.wasm": marked}
	var errs [3]error
	files["python-worker.js"], errs[0] = bundle("worker.ts", api.FormatIIFE, script, functions)
	files[nodeScript], errs[1] = bundle("node.ts", api.FormatESModule, script, functions)
	files[buildScript], errs[2] = bundle("build.ts", api.FormatESModule, script, functions)
	if err := errors.Join(errors.Join(errs[:]...), write(dir, files)); err != nil {
		return err
	}

	source := filepath.Join(root, "web", "python")
	if err := runStep(dir, "pack", filepath.Join(root, stockDir), source); err != nil {
		return err
	}
	if err := runStep(dir, "profile", source); err != nil {
		return err
	}
	called, err := os.ReadFile(filepath.Join(dir, "called"))
	if err != nil {
		return err
	}
	first, patch, err := patches.Split(whole, called)
	if err != nil {
		return err
	}
	return write(dir, map[string][]byte{"python.wasm": first, "python-rest.patch": patch})
}

func runStep(dir, step string, folders ...string) error {
	command := exec.Command("node", append([]string{filepath.Join(dir, buildScript), step, dir}, folders...)...)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("step %s: %w\n%s", step, err, output[max(0, len(output)-3000):])
	}
	return nil
}

func write(dir string, files map[string][]byte) error {
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// bundle uses script as Emscripten's, and hides Node from it, so that it takes its browser path everywhere.
func bundle(entry string, format api.Format, script string, functions int) ([]byte, error) {
	return toolchain.Bundle("src/python/"+entry, func(options *api.BuildOptions) {
		options.Format = format
		options.External = []string{"node:*", "ws"}
		options.Define = map[string]string{
			"import.meta.url":    `"pyodide://runtime/"`,
			"process":            "undefined",
			"globalThis.process": "undefined",
			"CONSTANTS_END":      strconv.Itoa(patches.ConstantsEnd),
			"MARKS":              fmt.Sprintf(`{"start": %d, "count": %d}`, patches.MarksStart, functions),
		}
		options.Plugins = []api.Plugin{{Name: "slim", Setup: func(build api.PluginBuild) {
			build.OnLoad(api.OnLoadOptions{Filter: `pyodide\.asm\.mjs$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
				return api.OnLoadResult{Contents: &script}, nil
			})
		}}}
	})
}
