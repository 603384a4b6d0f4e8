package cohort

import (
	"bytes"
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"retrylab/app/build/pyruntime"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
	"retrylab/checks"
	"retrylab/checks/python"
)

// loan counts the sandboxes in use. One real Python stands behind them all;
// the browser tests show that real sandboxes share nothing.
type loan struct {
	python.Sandbox
	open *int
}

func (l loan) Close() { *l.open-- }

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func testCourse(t *testing.T) (Course, python.Sandbox) {
	catalog := sample.Catalog()
	node, err := pyruntime.StartNode()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	judges := map[string]*checks.Judge{}
	for _, lesson := range catalog.Outline {
		if judges[lesson.ID], err = checks.NewJudge(catalog.Lesson(lesson.ID), node); err != nil {
			t.Fatal(err)
		}
	}
	return Course{catalog, func(id string) *checks.Judge { return judges[id] }}, node
}

func file(name string, data []byte) File {
	return File{name, len(data), func() ([]byte, error) { return data, nil }}
}

func TestAClass(t *testing.T) {
	course, sandbox := testCourse(t)
	handIn := func(name string, code map[string]string) []byte {
		w := sample.Finished(course.Catalog)
		for id, program := range code {
			work.Code(id).Set(w, program)
		}
		return notebookfile.Notebook{Catalog: course.Catalog, Work: w}.Export(name)
	}
	noCap := map[string]string{"backoff": "def solve(n):\n    return 2 ** n\n"}
	class := &Class{Course: course}
	class.Add([]File{
		file("a.ipynb", handIn("Ọ̀ṣun", map[string]string{"jitter": course.Catalog.Lesson("jitter").Exercise.Solution.Source})),
		file("b.ipynb", handIn("=Bo", noCap)),
		file("b (1).ipynb", append([]byte("\uFEFF"), handIn("=Bo", noCap)...)),
		file("c.ipynb", handIn("Chi", map[string]string{"escalate": "while True: pass"})),
		file("cut.ipynb", handIn("Dee", nil)[:900]),
		file("other.ipynb", []byte(`{"cells":[]}`)),
		{Name: "huge.ipynb", Size: notebookfile.MaxBytes + 1},
		file("c2.ipynb", handIn("chi", noCap)),
	})

	open, started := 0, 0
	start := func() Sandbox { open++; started++; return loan{sandbox, &open} }
	ctx, cancel := context.WithCancel(t.Context())
	expect(t, "cancelled", class.Run(ctx, start, cancel), context.Canceled)
	expect(t, "done and open after cancelling", []int{class.Done(), open}, []int{1, 0})
	expect(t, "resumed", class.Run(t.Context(), start, func() {}), nil)
	expect(t, "sandboxes started and open", []int{started, open}, []int{5, 0})

	for i, want := range []string{
		"3 1 [] []", "2 0 [Pass lesson 1 with your latest code] []", "duplicate of b.ipynb", "2 0 [Pass lesson 3 with your latest code] [Lesson 3: Your code ran too long",
		"damaged", "did not come from Retry Lab", "5 MB", "latest code] [The same name as in c.ipynb",
	} {
		row := class.Rows[i]
		got := row.Problem
		if r := row.Report; r != nil {
			got = fmt.Sprint(r.Core.Got, r.Further.Got, r.Missing, row.Notes)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", row.File.Name, got, want)
		}
	}
	best := class.Rows[0].Report
	if best.Quiz.Got != best.Quiz.Of || best.Bugs.Got == 0 || best.Bugs.Got == best.Bugs.Of {
		t.Errorf("quiz %v, bugs %v", best.Quiz, best.Bugs)
	}
	expect(t, "commonest mistake", class.Mistakes()[0].Students, []string{"=Bo", "chi"})
	var order []int
	for _, row := range class.Sorted(ByPassed, false) {
		order = append(order, row.Number)
	}
	expect(t, "fewest passed first", order, []int{1, 3, 7, 0, 2, 4, 5, 6})
	lines := strings.Split(string(class.CSV(class.Rows)), "\r\n")
	expect(t, "CSV", []bool{strings.HasPrefix(lines[1], "Ọ̀ṣun,a.ipynb,,3,1,"), strings.HasPrefix(lines[2], "'=Bo,b.ipynb,,2,0,")}, []bool{true, true})
}

func TestAFileWhoseCasesWereEditedElsewhereIsStillItsOwnDuplicate(t *testing.T) {
	class := &Class{Course: Course{Catalog: sample.Catalog()}}
	original, _ := sample.HandIn(class.Catalog, 0)
	edited := bytes.Replace(original, []byte("(3,), 8)"), []byte("(4,), 16)"), 1)
	class.Add([]File{file("a.ipynb", edited), file("a (1).ipynb", edited)})
	expect(t, "the edited case", work.Cases("backoff").Get(class.admit(class.Rows[0]))[0].Expected, "16")
	class.Rows[0].finish(&Report{})
	class.admit(class.Rows[1])
	expect(t, "the copy", class.Rows[1].Problem, "This is a duplicate of a.ipynb.")
}

func TestCodeThatIsWrongBeforeItIsStoppedIsNotedAsStopped(t *testing.T) {
	course, sandbox := testCourse(t)
	w, row := work.New(), &Row{}
	work.Code("backoff").Set(w, "solve = lambda n: input() if n > 3 else 0")
	report, err := course.check(t.Context(), sandbox, w, "")
	if err != nil {
		t.Fatal(err)
	}
	row.finish(report)
	if len(row.Notes) != 1 || !strings.Contains(row.Notes[0], "did not finish") {
		t.Errorf("the notes are %q", row.Notes)
	}
}
