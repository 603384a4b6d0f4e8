package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// GoForBrowser runs the go command in the checkout, with the browser as its target.
func GoForBrowser(root string, arguments ...string) (string, error) {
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
