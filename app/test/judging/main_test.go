// Package judging holds package checks to real Pyodide, and to the lessons.
package judging

import (
	"log"
	"os"
	"testing"

	"retrylab/app/build/pyruntime"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/source"
)

var (
	sandbox *pyruntime.Node
	lessons = map[string]*exercises.Lesson{}
	judges  = map[string]*checks.Judge{}
)

func TestMain(m *testing.M) {
	course, _, err := source.Load(os.DirFS("../../../exercises"))
	if err != nil {
		log.Fatal(err)
	}
	for _, lesson := range course {
		lessons[lesson.ID] = lesson
	}
	if sandbox, err = pyruntime.StartNode(); err != nil {
		log.Fatal(err)
	}
	defer sandbox.Close()
	m.Run()
}

func judge(t *testing.T, lessonID string) *checks.Judge {
	t.Helper()
	if judges[lessonID] == nil {
		var err error
		if judges[lessonID], err = checks.NewJudge(lessons[lessonID], sandbox); err != nil {
			t.Fatal(err)
		}
	}
	return judges[lessonID]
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
