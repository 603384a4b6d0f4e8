package lessoncheck

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"retrylab/app/build/pyruntime"
	"retrylab/checks/python"
	"retrylab/exercises"
)

const courseDir = "../../../exercises"

var pyodide *pyruntime.Node

func TestMain(m *testing.M) {
	var err error
	if pyodide, err = pyruntime.StartNode(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer pyodide.Close()
	m.Run()
}

func load(t *testing.T, id string) *exercises.Lesson {
	t.Helper()
	lessons, err := choose(os.DirFS(courseDir), []string{id})
	if err != nil {
		t.Fatal(err)
	}
	return lessons[0]
}

// Every solution agrees with its policy, every starter fails, every known
// mistake gets its own message, and every example prints what its lesson says.
func TestTheWholeCourse(t *testing.T) {
	var out strings.Builder
	if err := Run(&out); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	folders, _ := filepath.Glob(courseDir + "/*/lesson.toml")
	if checked := strings.Count(out.String(), "ok  "); checked == 0 || checked != len(folders) {
		t.Errorf("checked %d of %d lessons:\n%s", checked, len(folders), &out)
	}
}

func TestAnUnknownLessonIsRefusedWithTheRealOnes(t *testing.T) {
	err := Run(&strings.Builder{}, "back-off")
	if err == nil || !strings.Contains(err.Error(), `no lesson "back-off"; the lessons are backoff, classify`) {
		t.Errorf("got %v", err)
	}
}

func TestTheRefresherPrintsWhatItsCommentsSay(t *testing.T) {
	page, err := os.ReadFile(courseDir + "/pages/python/page.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```python\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(blocks) == 0 {
		t.Fatal("the refresher has no code")
	}
	for _, block := range blocks {
		want := ""
		for line := range strings.Lines(block[1]) {
			_, comment, _ := strings.Cut(line, "#> ")
			want += comment
		}
		result, err := python.Run(t.Context(), pyodide, python.Job{Code: block[1]})
		if err != nil {
			t.Fatal(err)
		}
		if result.Error != nil || result.Output != want {
			t.Errorf("%s\nprints %q, error %v", block[1], result.Output, result.Error)
		}
	}
}
