package site

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"retrylab/app/build/serve"
	"retrylab/app/build/toolchain"
)

// Program is the retrylab program for one kind of computer.
type Program struct{ File, System, Processor string }

// Programs are those that a release has. The first is for this computer.
var Programs = []Program{
	{"", runtime.GOOS, runtime.GOARCH}, // Go names it: retrylab, or retrylab.exe.
	{"retrylab-windows.exe", "windows", "amd64"},
	{"retrylab-macos", "darwin", "arm64"},
	{"retrylab-macos-intel", "darwin", "amd64"},
	{"retrylab-linux", "linux", "amd64"},
}

// Distribute writes into dir the three things to hand out: the single file,
// the site's zip, and the programs with that zip inside.
func Distribute(files serve.Files, dir string, programs []Program) error {
	const zipName = "retrylab-site.zip"
	zipped, err := files.Zip()
	if err != nil {
		return err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	if err := (serve.Files{SingleFile: files[SingleFile], zipName: zipped}).Export(dir); err != nil {
		return err
	}
	return compile(programs, filepath.Join(dir, zipName), dir)
}

// compile embeds the zip through an overlay, to keep it out of the source tree.
func compile(programs []Program, zipPath, dir string) error {
	root, err := toolchain.Root()
	if err != nil {
		return err
	}
	source := filepath.Join(root, "app", "cmd", "retrylab")
	replaced := map[string]string{filepath.Join(source, "site.zip"): zipPath}
	overlay, err := json.Marshal(map[string]any{"Replace": replaced})
	if err != nil {
		return err
	}
	overlayPath := filepath.Join(root, "dist", "cache", "overlay.json")
	if err := os.WriteFile(overlayPath, overlay, 0o644); err != nil {
		return err
	}
	for _, program := range programs {
		command := exec.Command("go", "build", "-tags=release", "-overlay", overlayPath, "-trimpath",
			"-buildvcs=false", "-ldflags=-s -w", "-o", dir+string(filepath.Separator)+program.File, ".")
		command.Dir = source
		command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+program.System, "GOARCH="+program.Processor)
		if log, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("compiling retrylab for %s: %w\n%s", program.System, err, log)
		}
	}
	return nil
}
