package e2e

import (
	"fmt"
	"testing"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

func TestAFarCellOfALongNotebookWakesWhenItIsNeeded(t *testing.T) {
	book := notebookfile.Notebook{Catalog: sample.Catalog(), Work: work.New()}
	for i := range 60 {
		work.CellSource(book.Add(notebookfile.MaxCells, work.CodeCell)).Set(book.Work, fmt.Sprint("1 / (30 - ", i, ")"))
	}
	last := len(book.Cells())
	p := browsertest.Open(t, "notebook")
	p.Upload(testID("import-notebook"), fileWith(t, "long.ipynb", book.Export("Ada")))
	p.WaitText(fmt.Sprint("#cell-", last, ".asleep"), "59")
	p.Click(testID("run-all"))
	waitInView(p, inCell(last-29, "cell-output")+" .notice")
	p.Click(testID("add-code"))
	p.Wait("document.activeElement.closest(%s)", inCell(last+1, "cell-editor"))
	p.WaitText(inCell(last, "cell-editor"), "59")
}
