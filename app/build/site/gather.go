// Package site builds the static site and the single file from a checkout.
// The same source always gives the same bytes.
package site

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/catalogue"
	"retrylab/app/build/pyruntime"
	"retrylab/app/build/serve"
	"retrylab/app/build/toolchain"
	"retrylab/exercises"
	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

// Parts is what a release is made from.
type Parts struct {
	// Large holds the files that travel packed, by the names that the loader knows.
	Large map[string][]byte
	Style []byte
	Icons map[string][]byte
	// said lists the messages that scripts say.
	said []string
}

// Build makes the whole site.
func Build() (serve.Files, error) {
	parts, err := Gather()
	if err != nil {
		return nil, err
	}
	return parts.Assemble()
}

// Gather compiles and collects the parts.
func Gather() (*Parts, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	python, err := pyruntime.Build()
	if err != nil {
		return nil, err
	}
	parts := &Parts{}
	if parts.Large, err = readFiles(python, "python-worker.js", "python.wasm", "python-core.zip", "python-rest.zip"); err != nil {
		return nil, err
	}
	var errs [6]error
	parts.Large["course.data"], errs[0] = encodeCourse(root)
	parts.Large["app.wasm"], errs[1] = toolchain.BrowserWasm()
	parts.Large["page.js"], errs[2] = bundlePage()
	parts.Style, errs[3] = joinStyles(root)
	parts.Icons, errs[4] = readFiles(filepath.Join(root, "web", "icons"), iconNames()...)
	parts.said, errs[5] = catalogue.SaidByScripts(os.DirFS(root))
	return parts, errors.Join(errs[:]...)
}

// Clone returns parts that can be replaced without changing these.
func (p *Parts) Clone() *Parts {
	return &Parts{Large: maps.Clone(p.Large), Style: slices.Clone(p.Style), Icons: maps.Clone(p.Icons), said: p.said}
}

func encodeCourse(root string) ([]byte, error) {
	lessons, pages, err := source.Load(os.DirFS(filepath.Join(root, "exercises")))
	if err != nil {
		return nil, err
	}
	return exercises.Encode(words.English(), lessons, pages), nil
}

// bundlePage puts Go's own JavaScript glue before the page's.
func bundlePage() ([]byte, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("finding Go's folder: %w", err)
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	page, err := toolchain.Bundle("src/page/index.ts")
	return append(glue, page...), err
}

func joinStyles(root string) ([]byte, error) {
	entries, err := os.ReadDir(filepath.Join(root, "web", "css"))
	if err != nil {
		return nil, err
	}
	var base, rest string
	for _, entry := range entries {
		line := fmt.Sprintf("@import %q;\n", "./css/"+entry.Name())
		if strings.HasPrefix(entry.Name(), "base") {
			base += line
		} else {
			rest += line
		}
	}
	return toolchain.Bundle("", func(options *api.BuildOptions) {
		options.EntryPoints = nil
		options.Stdin = &api.StdinOptions{Contents: base + rest, Loader: api.LoaderCSS, ResolveDir: options.AbsWorkingDir}
		options.Loader = map[string]api.Loader{".svg": api.LoaderDataURL}
		// Nested rules are flattened for the browsers of older phones.
		options.Engines = []api.Engine{{Name: api.EngineChrome, Version: "100"}}
	})
}

func readFiles(dir string, names ...string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files[name] = data
	}
	return files, nil
}
