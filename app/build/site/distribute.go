package site

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"retrylab/app/build/serve"
	"retrylab/app/build/toolchain"
)

// Distribute writes into dir the three things to hand out: the single file,
// the site's zip, and the retrylab program with that zip inside.
func Distribute(files serve.Files, dir string) error {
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
	return compileProgram(filepath.Join(dir, zipName), dir)
}

// compileProgram embeds the zip through an overlay, to keep it out of the source tree.
func compileProgram(zipPath, dir string) error {
	root, err := toolchain.Root()
	if err != nil {
		return err
	}
	source := filepath.Join(root, "app", "cmd", "retrylab")
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Join(source, "site.zip"): zipPath}})
	if err != nil {
		return err
	}
	overlayPath := filepath.Join(root, "dist", "cache", "overlay.json")
	if err := os.WriteFile(overlayPath, overlay, 0o644); err != nil {
		return err
	}
	command := exec.Command("go", "build", "-tags=release", "-overlay", overlayPath,
		"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", dir+string(filepath.Separator), ".")
	command.Dir = source
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if log, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling retrylab: %w\n%s", err, log)
	}
	return nil
}
