package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

const passedInEachRow = `[...document.querySelectorAll("[data-testid=review-row]")].map((row) => row.dataset.passed ?? "-").join("")`

func TestAMentorReviewsAClass(t *testing.T) {
	catalog := sample.Catalog()
	handIn := func(name string, change func(w *work.Work)) []byte {
		w := sample.Finished(catalog)
		change(w)
		return notebookfile.Notebook{Catalog: catalog, Work: w}.Export(name)
	}
	backoff := func(code string) func(*work.Work) { return func(w *work.Work) { work.Code("backoff").Set(w, code) } }
	honest := handIn("Zoë <img src=tracker.png>", func(w *work.Work) { work.Reflection.Set(w, hostileMarkdown) })
	var paths []string
	for i, file := range [][]byte{
		handIn("Loop", backoff("while True: pass")),
		handIn("=Vandal", backoff("import builtins\nbuiltins.min = max\nopen('/tmp/left', 'w').close()\nsolve = lambda n: 2 ** n")),
		handIn("Next", backoff("import os\nassert not os.path.exists('/tmp/left')\nsolve = lambda n: min(2 ** n, 30)")),
		honest, honest, honest[:500],
		notebookfile.Notebook{Catalog: catalog, Work: work.New()}.Export(""),
	} {
		paths = append(paths, fileWith(t, fmt.Sprint(i, ".ipynb"), file))
	}

	p := browsertest.Open(t, "review")
	p.Upload(browsertest.ID("review-files"), paths...)
	p.Click(browsertest.ID("review-cancel"))
	p.WaitState("review-progress", "stopped")
	p.Click(browsertest.ID("review-resume"))
	p.WaitState("review-progress", "done")
	p.Wait(passedInEachRow+" === %s", "2233--0")
	for _, reason := range []string{"ran too long", "duplicate of 3.ipynb", "damaged"} {
		p.WaitText(browsertest.ID("review-row"), reason)
	}
	p.WaitText(browsertest.ID("review-mistakes"), "=Vandal")
	p.ClickText(browsertest.ID("review-sort"), "Core lessons")
	p.Wait(passedInEachRow+" === %s", "02233--")
	_, csv := p.Download(func() { p.Click(browsertest.ID("review-csv")) })
	if !strings.HasPrefix(string(csv), "\uFEFF") || !strings.Contains(string(csv), "\n'=Vandal,") || !strings.Contains(string(csv), "Zoë") {
		t.Errorf("the CSV is:\n%s", csv)
	}
	looksRightEverywhere(p)

	p.ClickText(browsertest.ID("review-open"), "Zoë <img")
	p.WaitText(browsertest.ID("state-table"), "The engineer on call")
	expectOnlyText(t, p)
	looksRightEverywhere(p)
	if saved := p.Eval(inSavedRecords, "(table) => table.count()").Int(); saved > 0 {
		t.Errorf("the review saved %d records on the mentor's device", saved)
	}
}

func TestAMentorDropsAFolder(t *testing.T) {
	file, _ := sample.HandIn(sample.Catalog(), 0)
	folder := filepath.Dir(fileWith(t, "student.ipynb", file))
	if err := os.WriteFile(filepath.Join(folder, "notes.txt"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := browsertest.Open(t, "review")
	zone := p.Eval(`document.querySelector(".drop-zone").getBoundingClientRect().toJSON()`)
	for _, kind := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		drag := proto.InputDispatchDragEvent{
			Type: kind, X: zone.Get("x").Num() + 10, Y: zone.Get("y").Num() + 10,
			Data: &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: []string{folder}, DragOperationsMask: 1},
		}
		if err := drag.Call(p.Rod); err != nil {
			t.Fatal(err)
		}
	}
	p.Wait(passedInEachRow+" === %s", "3")
	p.ClickText(".masthead a", "About")
	p.WaitText("h1", "About")
	p.ClickText(".masthead a", "Mentors")
	p.Wait(passedInEachRow+" === %s", "3")
}
