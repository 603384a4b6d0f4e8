//go:build interop

package notebookfile_test

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"strings"
	"testing"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
)

// Validation comes first and on the raw JSON, as reading would repair some faults.
const jupyterScript = `
import json, sys, warnings, nbclient, nbformat
text = sys.stdin.buffer.read().decode()
with warnings.catch_warnings():
    warnings.simplefilter("error")
    nbformat.validate(json.loads(text))
notebook = nbformat.reads(text, as_version=4)
nbclient.NotebookClient(notebook, timeout=60).execute()
sys.stdout.buffer.write(nbformat.writes(notebook).encode())
`

// inJupyter validates a notebook, runs it, and returns it as Jupyter saves it, with its outputs and errors.
func inJupyter(t *testing.T, file []byte) (saved []byte, printed, raised string) {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command(cmp.Or(os.Getenv("JUPYTER_PYTHON"), "/usr/bin/python3"), "-c", jupyterScript)
	command.Stdin, command.Stderr = bytes.NewReader(file), &stderr
	saved, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	cells, err := notebookfile.Read(saved)
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range cells {
		printed, raised = printed+cell.Output.Printed+cell.Output.Value, raised+cell.Output.Error
	}
	return saved, printed, raised
}

func TestJupyterRunsFinishedWorkAndItImportsAgain(t *testing.T) {
	n := rich()
	for _, lesson := range catalog().Outline {
		work.Code(lesson.ID).Set(n.Work, catalog().Lesson(lesson.ID).Exercise.Solution.Source)
	}
	saved, printed, raised := inJupyter(t, n.Export(name))
	for _, want := range []string{
		"[1, 2, 4, 8, 16, 30, 30]", "  wait 2 s\ncall 3: temporary -> 'dead letter'", "expected 8 got 8", name,
	} {
		if !strings.Contains(printed, want) || raised != "" {
			t.Errorf("want %q and no error, got %q in:\n%s", want, raised, printed)
		}
	}
	for _, key := range differences(mustImport(t, work.New(), saved).Work, n.Work) {
		if !strings.HasPrefix(key, "output/") {
			t.Errorf("Jupyter changed %s", key)
		}
	}
}

func TestJupyterRunsANewNotebook(t *testing.T) {
	if _, _, raised := inJupyter(t, book(work.New()).Export("")); raised != "" {
		t.Error(raised)
	}
}

func TestJupyterReachesTheEndOfBrokenWork(t *testing.T) {
	w := sample.Finished(catalog())
	work.Code("backoff").Set(w, "def solve(:")
	work.Code("escalate").Set(w, "def solve(a, b, c):\n    while True:\n        pass\nprint(solve(1, 2, 3))")
	work.ExampleCode("classify").Set(w, "exit()")
	work.ExampleCode("escalate").Set(w, "input()")
	_, printed, raised := inJupyter(t, book(w).Export(""))
	if !strings.Contains(raised, "SyntaxError") || !strings.Contains(raised, "never ends") ||
		!strings.Contains(printed, "expected 'stop' got 'stop'") {
		t.Errorf("raised %q and printed:\n%s", raised, printed)
	}
}
