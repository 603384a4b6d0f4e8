package patches

import (
	"bytes"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"runtime"

	"retrylab/app/build/toolchain"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// go-app keeps its HTTP server, its routing by pattern and its encrypted, broadcast state
// in the same package as its components. The lab uses none of them, but the linker must keep
// the initialisers of net/http, regexp and crypto, which every student would download and
// run. So the browser's build uses a copy of go-app without them.
var (
	serverImports = []string{
		"net/http", "crypto/aes", "crypto/cipher", "crypto/rand", "crypto/sha1", "github.com/google/uuid", "regexp",
	}
	serverTypes = []string{"Handler", "localResourceResolver", "prefixedResourceResolver"}
)

// BrowserWasm compiles app/cmd/browser.
func BrowserWasm() ([]byte, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	modfile, err := prunedModfile(root)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(root, "dist", "cache", "app.wasm") // Go links again only when it is out of date.
	_, err = toolchain.GoForBrowser(root, "build", "-modfile", modfile,
		"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, "./app/cmd/browser")
	if err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	if wasm, err = editData(wasm, tablesEdit()); err != nil {
		return nil, err
	}
	return shortenJumps(wasm)
}

// tablesEdit keeps the lines under a Go whose tables are unknown, and for whoever sets RETRYLAB_LINES.
func tablesEdit() func(memory []byte) error {
	if version.Lang(runtime.Version()) != knownGo || os.Getenv("RETRYLAB_LINES") != "" {
		return func([]byte) error { return nil }
	}
	return dropLines
}

// prunedModfile writes a go.mod that replaces go-app with its pruned copy.
func prunedModfile(root string) (string, error) {
	original, err := toolchain.GoForBrowser(root, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	files, err := toolchain.ReadAll(root, "go.mod", "go.sum",
		"app/build/patches/prune.go", "app/build/patches/goapp.go",
		"app/build/patches/drawing.go", "app/build/patches/reclaim.go.txt", "app/build/patches/drawatonce.go.txt")
	if err != nil {
		return "", err
	}
	pruned, err := toolchain.Cached("go-app", files, func(dir string) error {
		if err := copyPruned(original, dir); err != nil {
			return err
		}
		return editDrawing(dir)
	})
	if err != nil {
		return "", err
	}
	relative, err := filepath.Rel(root, pruned) // It is recorded in the binary, which must be reproducible.
	if err != nil {
		return "", err
	}
	mod := fmt.Appendf(files[0], "\nreplace %s => ./%s\n", goApp, filepath.ToSlash(relative))
	dir, err := toolchain.Cached("modfile", [][]byte{mod, files[1]}, func(dir string) error {
		if err := os.WriteFile(filepath.Join(dir, "browser.mod"), mod, 0o644); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, "browser.sum"), files[1], 0o644)
	})
	return filepath.Join(dir, "browser.mod"), err
}

func copyPruned(original, dir string) error {
	for _, folder := range []string{"pkg/app", "pkg/errors"} {
		paths, err := filepath.Glob(filepath.Join(original, folder, "*.go"))
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o755); err != nil {
			return err
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			// The router's type stays, with no patterns in it.
			source = bytes.ReplaceAll(source, []byte("*regexp.Regexp"), []byte("interface{ MatchString(string) bool }"))
			if source, err = prune(source, serverImports, serverTypes); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			if err := os.WriteFile(filepath.Join(dir, folder, filepath.Base(path)), source, 0o644); err != nil {
				return err
			}
		}
	}
	mod, err := os.ReadFile(filepath.Join(original, "go.mod"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "go.mod"), mod, 0o644)
}
