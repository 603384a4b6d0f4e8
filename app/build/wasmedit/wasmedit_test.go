package wasmedit

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, command ...string) string {
	t.Helper()
	process := exec.Command(command[0], command[1:]...)
	process.Env = append([]string{"PATH=" + os.Getenv("PATH")}, env...)
	text, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, text)
	}
	return strings.TrimSpace(string(text))
}

func TestAnEditedProgramComputesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "jumps.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", path, "./testdata/jumps")
	original, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(ImportedFunctions(original), "runtime.wasmExit") {
		t.Errorf("imports: %v", ImportedFunctions(original))
	}
	if without := KeepExports(original, func(name string) bool { return name != "getsp" }); bytes.Count(without, []byte("\x05getsp")) != bytes.Count(original, []byte("\x05getsp"))-1 {
		t.Error("the export is still there")
	}

	edited := ShortenJumps(KeepExports(original, func(string) bool { return true }))
	if len(edited) > len(original)*99/100 {
		t.Errorf("few jumps were shortened: %d bytes became %d", len(original), len(edited))
	}
	if err := os.WriteFile(path, edited, 0o644); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(output(t, os.Environ(), "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	if got, want := output(t, nil, "node", runner, path), output(t, os.Environ(), "go", "run", "./testdata/jumps"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
