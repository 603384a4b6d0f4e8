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
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/catalogue"
	"retrylab/app/build/notices"
	"retrylab/app/build/patches"
	"retrylab/app/build/pyruntime"
	"retrylab/app/build/serve"
	"retrylab/app/build/toolchain"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/shell"
)

// Parts is what a release is made from.
type Parts struct {
	// Large holds the files that travel packed, by the names that the loader
	// knows. A language's own are in its folder, as "fr/course.data" is.
	Large map[string][]byte
	Style []byte
	Icons map[string][]byte

	languages []string // English first
	said      []string // the messages that scripts say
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
	browserWasm := sync.OnceValues(patches.BrowserWasm)
	go func() { _, _ = browserWasm() }() // Python's build uses only one processor.
	python, err := pyruntime.Build()
	if err != nil {
		return nil, err
	}
	parts := &Parts{}
	if parts.Large, err = readFiles(python, slices.Concat(pyruntime.First, pyruntime.Later)...); err != nil {
		return nil, err
	}
	var errs [7]error
	parts.Large["app.wasm"], errs[0] = browserWasm()
	parts.Large["page.js"], errs[1] = bundlePage()
	parts.Large[shell.NoticesFile], errs[2] = notices.Gather(root)
	parts.Style, errs[3] = joinStyles(root)
	parts.Icons, errs[4] = readFiles(filepath.Join(root, "web", "icons"), iconNames()...)
	parts.said, errs[5] = catalogue.SaidByScripts(os.DirFS(root))
	errs[6] = parts.addCourses(root)
	return parts, errors.Join(errs[:]...)
}

// Clone returns parts that can be replaced without changing these.
func (p *Parts) Clone() *Parts {
	clone := *p
	clone.Large, clone.Style, clone.Icons = maps.Clone(p.Large), slices.Clone(p.Style), maps.Clone(p.Icons)
	return &clone
}

func (p *Parts) addCourses(root string) error {
	courses, err := catalogue.Courses(root)
	for _, course := range courses {
		p.languages, p.Large[lab.Folder(course.Tag)+courseFile] = append(p.languages, course.Tag), course.Data
	}
	return err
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
		// Old browsers that cannot run the lab still show its lessons.
		options.Engines = []api.Engine{
			{Name: api.EngineChrome, Version: "88"}, {Name: api.EngineFirefox, Version: "78"},
			{Name: api.EngineSafari, Version: "14"},
		}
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
