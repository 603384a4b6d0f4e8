package e2e

import (
	"strings"
	"testing"

	"retrylab/app/test/browsertest"
)

// The course test runs Pyodide under Node. This one shows that the optional
// lessons, with their imports and driver, also work in the browser's sandbox.
func TestFurtherLessonsCanBeFailedAndPassed(t *testing.T) {
	for _, lesson := range course(t) {
		if lesson.Core {
			continue
		}
		t.Run(lesson.ID, func(t *testing.T) {
			p := browsertest.Open(t, lesson.ID)
			mistake := lesson.Exercise.Mistakes[0]
			p.SetEditor(mistake.Source)
			if state, text := p.Check(); state != "fail" {
				t.Errorf("the mistake %s: %s", mistake.ID, text)
			}
			p.WaitText(browsertest.ID("verdict"), strings.ReplaceAll(mistake.Title, "`", ""))
			p.SetEditor(lesson.Exercise.Solution.Source)
			if state, text := p.Check(); state != "pass" {
				t.Errorf("the solution: %s", text)
			}
			p.Resize(320, 640)
			p.FitsWidth()
		})
	}
}
