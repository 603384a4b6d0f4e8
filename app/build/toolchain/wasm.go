package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"retrylab/app/build/wasmedit"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// go-app keeps its HTTP server and its encrypted, broadcast state in the same
// package as its components. The lab uses neither, but the linker must keep the
// initialisers of net/http and crypto, which every student would download and
// run. So the browser's build uses a copy of go-app without them.
var (
	serverImports = []string{"net/http", "crypto/aes", "crypto/cipher", "crypto/rand", "crypto/sha1", "github.com/google/uuid"}
	serverTypes   = []string{"Handler", "localResourceResolver", "prefixedResourceResolver"}
)

// BrowserWasm compiles app/cmd/browser.
func BrowserWasm() ([]byte, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	modfile, err := prunedModfile(root)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(root, "dist", "cache", "app.wasm") // Go links again only when it is out of date.
	if _, err := goCommand(root, "build", "-modfile", modfile, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, "./app/cmd/browser"); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return wasmedit.ShortenJumps(wasm), nil
}

func goCommand(root string, arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", arguments[0], err, complaints.String())
	}
	return strings.TrimSpace(string(output)), nil
}

// prunedModfile writes a go.mod that replaces go-app with its pruned copy.
func prunedModfile(root string) (string, error) {
	original, err := goCommand(root, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	files, err := ReadAll(root, "go.mod", "go.sum", "app/build/toolchain/prune.go", "app/build/toolchain/wasm.go",
		"app/build/toolchain/reclaim.go", "app/build/toolchain/reclaim.go.txt")
	if err != nil {
		return "", err
	}
	pruned, err := Cached("go-app", files, func(dir string) error {
		if err := copyPruned(original, dir); err != nil {
			return err
		}
		return surviveTranslators(dir)
	})
	if err != nil {
		return "", err
	}
	relative, err := filepath.Rel(root, pruned) // It is recorded in the binary, which must be reproducible.
	if err != nil {
		return "", err
	}
	mod := fmt.Appendf(files[0], "\nreplace %s => ./%s\n", goApp, filepath.ToSlash(relative))
	dir, err := Cached("modfile", [][]byte{mod, files[1]}, func(dir string) error {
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
