package patches

import (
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

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAProgramWithShortJumpsComputesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "jumps.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", path, "./testdata/jumps")
	original := read(t, path)
	edited, err := shortenJumps(original)
	if err != nil || len(edited) > len(original)*99/100 {
		t.Fatalf("few jumps were shortened: %d bytes became %d (%v)", len(original), len(edited), err)
	}
	if err := os.WriteFile(path, edited, 0o644); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(output(t, os.Environ(), "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	got, want := output(t, nil, "node", runner, path), output(t, os.Environ(), "go", "run", "./testdata/jumps")
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUnknownInstructionsAreRefused(t *testing.T) {
	for name, code := range map[string][]byte{
		"vector": {0xfd, 0x0c}, "atomic": {0xfe, 0x03, 0}, "tail call": {0x12, 0}, "try_table": {0x1f, 0x40, 0},
		"memory.init": {opPrefixed, 8, 0, 0}, "try": {opTry, 0x40, opEnd},
	} {
		if _, err := shortenBody(slices.Concat([]byte{0}, code, []byte{opEnd})); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestAnotherPyodideIsRefused(t *testing.T) {
	_, _, err := SlimPyodide("", []byte("\x00asm"), "")
	if err == nil || !strings.Contains(err.Error(), "dependencies.md") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyWebKitGoesWithoutWasmGC(t *testing.T) {
	const start = "Mozilla/5.0 (any) "
	for agent, want := range map[string]string{
		"AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1": "true",
		"AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/133.0 Mobile/15E148 Safari/604.1":  "true",
		"AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36":     "false",
		"Gecko/20100101 Firefox/115.0": "false",
	} {
		script := "((globalThis) => " + isWebKit + ")({navigator: {userAgent: process.argv[1]}})"
		if got := output(t, nil, "node", "-p", script, start+agent); got != want {
			t.Errorf("%s: %s", agent, got)
		}
	}
}
