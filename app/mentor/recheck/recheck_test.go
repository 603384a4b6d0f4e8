package recheck

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"retrylab/app/build/pyruntime"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
	"retrylab/checks"
	"retrylab/checks/python"
)

var errLost = errors.New("the worker was lost")

// loan counts the sandboxes in use. One real Python stands behind them all;
// the browser tests show that real sandboxes share nothing.
type loan struct {
	python.Sandbox
	open *int
	lost bool
}

func (l loan) Close() { *l.open-- }

func (l loan) Exchange(ctx context.Context, request python.Request) (string, error) {
	if l.lost {
		return "", errLost
	}
	return l.Sandbox.Exchange(ctx, request)
}

func TestRechecking(t *testing.T) {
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
	course := Course{catalog, func(id string) *checks.Judge { return judges[id] }}

	t.Run("a stored pass is ignored", func(t *testing.T) {
		for code, want := range map[string]string{
			"solve = lambda n: min(2 ** n, 30)":     "{3 3}  []",
			"solve = lambda n: 2 ** n":              "{2 3} no-cap [{solve(5) 30 32  false}",
			"solve = lambda n: 1 / 0":               "{2 3}  [{solve(0) 1  ZeroDivisionError false}",
			"solve = lambda n: input() if n else 1": "{2 3}  [{solve(1) 2   false}",
		} {
			w := sample.Finished(catalog)
			work.Code("backoff").Set(w, code)
			report, err := course.Check(t.Context(), node, w)
			if err != nil {
				t.Fatal(err)
			}
			lesson := report.Lesson("backoff")
			got := fmt.Sprint(report.Core, " ", lesson.Mistake, " ", lesson.Failures)
			if !strings.HasPrefix(got, want) || report.Bugs.Got == 0 || report.Quiz.Got != report.Quiz.Of {
				t.Errorf("%s: got %s, bugs %v, quiz %v", code, got, report.Bugs, report.Quiz)
			}
			if saved := work.Encode(report); strings.Contains(saved, `"marked"`) {
				t.Errorf("the report holds text in one language: %s", saved)
			}
		}
	})

	t.Run("what could not be judged gets no report", func(t *testing.T) {
		for losses, want := range map[string]string{
			"x---":     "[0 1 2 3] <nil>",
			"-xx-":     "[0 2 3] " + errLost.Error(),
			"xxxxxx--": "[] " + errLost.Error(),
		} {
			opened, open, reported := 0, 0, []int{}
			runner := Runner{Course: course, Lanes: 1, Open: func() Sandbox {
				opened, open = opened+1, open+1
				return loan{node, &open, opened <= len(losses) && losses[opened-1] == 'x'}
			}}
			w := sample.Finished(catalog)
			err := runner.Run(t.Context(), []*work.Work{w, w, w, w}, func(place int, _ *Report) {
				reported = append(reported, place)
			})
			if got := fmt.Sprint(reported, " ", err); got != want || open != 0 {
				t.Errorf("%s: got %s, with %d sandboxes left open", losses, got, open)
			}
		}
	})
}
