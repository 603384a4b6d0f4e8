package patches

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAProgramWithoutLinesComputesTheSameAndNamesItsFunctions(t *testing.T) {
	const source = "./testdata/tables"
	path := filepath.Join(t.TempDir(), "tables.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-ldflags=-s", "-o", path, source)
	edited, err := editData(read(t, path), dropLines)
	if err == nil {
		err = os.WriteFile(path, edited, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(output(t, os.Environ(), "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	got := output(t, nil, "node", "--stack-size=7000", runner, path)
	if want := output(t, os.Environ(), "go", "run", source); got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	crash := exec.Command("node", runner, path, "crash")
	crash.Env = []string{}
	printed, _ := crash.CombinedOutput()
	if text := string(printed); !strings.Contains(text, "main.main(") || strings.Contains(text, "main.go") {
		t.Errorf("the traceback is:\n%s", text)
	}
}

func TestUnknownTablesAreRefused(t *testing.T) {
	blank := make([]byte, 999)
	for _, memory := range [][]byte{blank, slices.Concat(blank, tablesMagic, blank)} {
		if dropLines(memory) == nil {
			t.Error("memory with no tables in it was accepted")
		}
	}
	for field, count := range map[int]uint32{fieldStepCount: stepKinds + 1, fieldDataCount: (dataKinds + 1) << 24} {
		function := fields(slices.Clone(blank))
		if function.set(field, count); function.trim(repack(blank), map[uint32]bool{}) == nil {
			t.Errorf("a new kind of table in field %d was accepted", field)
		}
	}
}
