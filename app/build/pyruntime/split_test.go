package pyruntime

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"retrylab/app/learner/notebookfile"
	"retrylab/checks"
	"retrylab/checks/python"
)

// fresh is a Python that has only its first part.
func fresh(t *testing.T) *Node {
	t.Helper()
	node, err := StartNode()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	return node
}

func (n *Node) neededTheRest() bool { return slices.Contains(n.loaded, Later[0]) }

func cell(t *testing.T, node *Node, code string) *python.Result {
	t.Helper()
	result, err := python.Run(t.Context(), node, python.Job{Code: code, Cell: true, Seconds: 20})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheCoreLessonsNeedOnlyTheFirstPart(t *testing.T) {
	node := fresh(t)
	for _, id := range []string{"backoff", "classify", "escalate"} {
		lesson := lessons[id]
		judge, err := checks.NewJudge(lesson, node)
		if err != nil {
			t.Fatal(err)
		}
		programs := []string{lesson.Exercise.Solution.Source, lesson.Exercise.Starter.Source, lesson.Example.Program.Source}
		for _, mistake := range lesson.Exercise.Mistakes {
			programs = append(programs, mistake.Source)
		}
		for _, code := range programs {
			if _, err := judge.Check(t.Context(), node, code); err != nil {
				t.Fatal(err)
			}
			if _, err := python.Run(t.Context(), node, python.Job{Code: code, Trace: true}); err != nil {
				t.Fatal(err)
			}
			if node.neededTheRest() {
				t.Fatalf("add to web/python/first_visit.txt what this uses:\n%s", code)
			}
		}
	}
	for _, code := range []string{notebookfile.Tools, "run_job(lambda *_: 'retry', abs, ['temporary'])"} {
		if result := cell(t, node, code); result.Error != nil || node.neededTheRest() {
			t.Fatalf("the notebook's tools needed the rest of Python (%+v):\n%s", result.Error, code)
		}
	}
	for _, code := range []string{"while True: pass", "sum(range(10 ** 15))", "x = [0] * 10 ** 9"} {
		if _, err := python.Run(t.Context(), node, python.Job{Code: code, Seconds: 0.1}); err != nil || node.neededTheRest() {
			t.Fatalf("stopping %q needed the rest of Python (%v)", code, err)
		}
	}
}

func TestWhatComesLaterIsInvisibleButForAWait(t *testing.T) {
	text, err := os.ReadFile("testdata/unprofiled.txt")
	if err != nil {
		t.Fatal(err)
	}
	programs := strings.Split(string(text), "---\n")
	for i, want := range inStockPyodide(t, programs) {
		t.Run(strings.SplitN(programs[i], "\n", 2)[0], func(t *testing.T) {
			t.Parallel()
			node := fresh(t)
			if cell(t, node, "import time\nkept = [1]\ntime.sleep(3600)\nslept = time.time()"); node.neededTheRest() {
				t.Fatal("the first cell needed the rest")
			}
			got := cell(t, node, "kept.append(2)\n"+programs[i])
			if got.Output != want || !node.neededTheRest() {
				t.Errorf("printed %q, not %q (error %+v, halt %+v, files %v)", got.Output, want, got.Error, got.Halt, node.loaded)
			}
			if after := cell(t, node, "kept, time.time() >= slept"); after.Echo != "([1, 2], True)" {
				t.Errorf("the next cell gives %q, %+v", after.Echo, after.Error)
			}
		})
	}
}

func inStockPyodide(t *testing.T, programs []string) (outputs []string) {
	t.Helper()
	input, _ := json.Marshal(programs)
	stock := exec.Command("node", "testdata/stock.mjs")
	stock.Stdin = bytes.NewReader(input)
	printed, err := stock.Output()
	if err == nil {
		err = json.Unmarshal(printed, &outputs)
	}
	if err != nil || len(outputs) != len(programs) {
		t.Fatalf("stock Pyodide gave %d outputs: %v", len(outputs), err)
	}
	return outputs
}
