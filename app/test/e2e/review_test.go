package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

const passedInEachRow = `[...document.querySelectorAll("[data-testid=review-row]")]
	.map((row) => row.dataset.passed ?? "-").join("")`

func TestAMentorReviewsLooseFiles(t *testing.T) {
	catalog := sample.Catalog()
	handIn := func(name string, field work.Field[string], text string) []byte {
		w := sample.Finished(catalog)
		field.Set(w, text)
		return sample.File(catalog, w, name)
	}
	backoff := work.Code("backoff")
	honest := handIn("Zoë <img src=tracker.png>", work.Reflection, "<script>alert(1)</script> <img src=tracker.png>")
	var paths []string
	for i, file := range [][]byte{
		// It never lets the worker stop it, so only the page can say at which input it hung.
		handIn("Loop", backoff, "solve = lambda n: sum(range(10 ** 15)) if n == 3 else min(2 ** n, 30)"),
		handIn("=Amos", backoff,
			"import builtins\nbuiltins.min = max\nopen('/tmp/left', 'w')\nsolve = lambda n: 2 ** n"),
		handIn("Next", backoff, "import os\nassert not os.path.exists('/tmp/left')\nsolve = lambda n: min(2 ** n, 30)"),
		honest, honest, honest[:500], []byte("%PDF-1.7"),
		sample.File(catalog, work.New(), ""),
	} {
		paths = append(paths, fileWith(t, fmt.Sprint("DOC-", i), file))
	}

	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"), paths...)
	p.Click(testID("review-cancel"))
	p.WaitState("review-progress", "stopped")
	p.Click(testID("review-resume"))
	p.WaitState("review-progress", "done")
	p.Wait(passedInEachRow+" === %s", "20233")
	p.WaitText(testID("review-row"), "ran too long")
	for _, reason := range []string{"duplicate of DOC-3", "damaged", "PDF"} {
		p.WaitText(testID("review-stray"), reason)
	}
	p.ClickText(testID("review-sort"), "Core lessons")
	p.Wait(passedInEachRow+" === %s", "02233")
	_, csv := p.Download(func() { p.Click(testID("review-csv")) })
	if !strings.Contains(string(csv), "\n'=Amos,") || !strings.Contains(string(csv), "Zoë") {
		t.Errorf("the CSV is:\n%s", csv)
	}
	looksRightEverywhere(p)

	p.ClickText(testID("review-open"), "Loop")
	p.WaitText(testID("review-detail"), "solve(3) should return 8, but it did not finish")
	p.Click(testID("review-remove-student"))
	p.Wait(passedInEachRow+" === %s", "0233")
	p.Click(testID("review-take-back"))
	p.Wait(passedInEachRow+" === %s", "02233")

	p.ClickText(testID("review-open"), "Zoë <img")
	p.WaitText(testID("review-detail"), "<script>alert(1)</script>")
	if made := p.Count("main img, main script"); made > 0 {
		t.Errorf("the student's text made %d elements", made)
	}
	looksRightEverywhere(p)

	p.ClickText(testID("review-tab"), "How it went")
	p.WaitText(testID("review-mistakes"), "=Amos")
	p.WaitText(testID("review-group"), "Next")
	looksRightEverywhere(p)
}

func TestAMentorDropsAFolder(t *testing.T) {
	file, _ := sample.HandIn(sample.Catalog(), 0)
	folder := filepath.Dir(fileWith(t, "student.ipynb.txt", file))
	if err := os.WriteFile(filepath.Join(folder, "photo.jpg"), []byte("\xff\xd8\xff"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := browsertest.Open(t, "review")
	zone := p.Eval(`document.querySelector(".drop-zone").getBoundingClientRect().toJSON()`)
	for _, kind := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		drag := proto.InputDispatchDragEvent{
			Type: kind, X: zone.Get("x").Num() + 10, Y: zone.Get("y").Num() + 10,
			Data: &proto.InputDragData{
				Items: []*proto.InputDragDataItem{}, Files: []string{folder}, DragOperationsMask: 1,
			},
		}
		if err := drag.Call(p.Rod); err != nil {
			t.Fatal(err)
		}
	}
	p.Wait(passedInEachRow+" === %s", "3")
	p.WaitText(testID("review-stray"), "image")
}

func TestABadZipIsRefusedAndADamagedEntryStopsNoOther(t *testing.T) {
	files := sample.Submissions(sample.Catalog(), 2)
	damaged := sample.Zip(files)
	copy(damaged[100:], strings.Repeat("\xff", 40))
	crowded := map[string][]byte{}
	for n := range 5001 {
		crowded[fmt.Sprint(n)] = nil
	}
	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"), fileWith(t, "crowded.zip", sample.Zip(crowded)),
		fileWith(t, "cut.zip", damaged[:len(damaged)/2]), fileWith(t, "damaged.zip", damaged))
	p.Wait(passedInEachRow+" === %s", "3")
	for _, reason := range []string{"limit of 5,000 files", "zip is damaged", sample.Name(0)} {
		p.WaitText(testID("review-stray"), reason)
	}
}
