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

// These tests hold package checks and the harness to real Pyodide.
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

// said joins everything that a verdict tells the student.
func said(verdict *checks.Verdict) string {
	text := verdict.Difference.String()
	if problem := verdict.Problem; problem != nil {
		text += problem.Title.String() + " " + problem.Python + " " + problem.Advice.String()
	}
	if verdict.Mistake != nil {
		text += " " + verdict.Mistake.Message
	}
	return text
}
