package sim

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// fingerprints has a line for each of many settings, with a hash of every bit of its results.
func fingerprints() []string {
	var all []Settings
	for _, scenario := range Scenarios {
		all = append(all, scenario.Defaults())
	}
	for seed := range 60 {
		all = append(all, anySettings.Example(seed))
	}
	var lines []string
	for _, settings := range all {
		sum := sha256.Sum256(fmt.Appendf(nil, "%#v", Run(settings, Reference())))
		lines = append(lines, fmt.Sprintf("%s %x", settings.Query(), sum))
	}
	// Rounding to microseconds could hide a difference in the last bit of a float.
	random, hash := newStream(1, 0, 0), sha256.New()
	for range 20_000 {
		x, y := random.normals()
		hash.Write(fmt.Appendf(nil, "%b %b", x, y))
	}
	return append(lines, fmt.Sprintf("normals %x", hash.Sum(nil)))
}

// The test runs itself again as wasm under Node, where it only prints.
func TestASeedGivesTheSameResultInWasm(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		fmt.Println(strings.Join(fingerprints(), "\n"))
		return
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	binary := filepath.Join(t.TempDir(), "sim.wasm")
	build := exec.Command("go", "test", "-c", "-o", binary, ".")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building for wasm: %v\n%s", err, output)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js")
	node := exec.Command("node", runner, binary, "-test.run", t.Name())
	node.Env = []string{} // Go's wasm loader refuses a large environment
	output, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("running under Node: %v\n%s", err, output)
	}
	for _, line := range fingerprints() {
		if !strings.Contains(string(output), line) {
			t.Errorf("wasm did not print %s", line)
		}
	}
}
