package pyruntime

import (
	"log"
	"os"
	"testing"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/source"
)

const formula = "def solve(attempt):\n    return min(2 ** attempt, 30)\n"

// These tests hold the harness to real Pyodide.
var (
	sandbox *Node
	lessons = map[string]*exercises.Lesson{}
)

func TestMain(m *testing.M) {
	course, _, err := source.Load(os.DirFS("../../../exercises"))
	if err != nil {
		log.Fatal(err)
	}
	for _, lesson := range course {
		lessons[lesson.ID] = lesson
	}
	if sandbox, err = StartNode(); err != nil {
		log.Fatal(err)
	}
	defer sandbox.Close()
	m.Run()
}

func judge(t *testing.T, lessonID string) *checks.Judge {
	t.Helper()
	judge, err := checks.NewJudge(lessons[lessonID], sandbox)
	if err != nil {
		t.Fatal(err)
	}
	return judge
}

func check(t *testing.T, lessonID, code string) *checks.Verdict {
	t.Helper()
	verdict, err := judge(t, lessonID).Check(t.Context(), sandbox, code)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func execute(t *testing.T, job python.Job) *checks.Execution {
	t.Helper()
	run, err := checks.Execute(t.Context(), sandbox, job)
	if err != nil {
		t.Fatal(err)
	}
	return run
}
