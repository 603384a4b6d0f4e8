package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

const countWorkers = `globalThis.opened = 0; addEventListener("load", () => {
	const wait = setInterval(() => {
		const python = globalThis.retryLab?.python, open = python?.open;
		if (!open) return;
		python.open = () => (opened++, open());
		clearInterval(wait);
	}, 1);
})`

func TestALecturerMarksAClassAndReturnsIt(t *testing.T) {
	catalog := sample.Catalog()
	files := sample.Submissions(catalog, 2)
	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"),
		fileWith(t, "ENG201.zip", sample.Zip(files)), fileWith(t, "Grades.csv", sample.Worksheet(4)))
	p.Wait(passedInEachRow+" === %s", "33")
	p.WaitText(testID("review-absent"), sample.Name(2))

	p.Click(testID("review-mark"))
	p.Wait(`document.activeElement.id === "desk"`)
	p.WaitText(testID("review-desk"), "mark and go on")
	p.Press(input.KeyC)
	p.Fill("#desk-note", "Say 2 waits <b>")
	p.Click(testID("review-save-comment"))
	p.WaitFor(testID("review-comment"))
	p.Press(input.Digit0)
	p.WaitText(testID("review-desk"), "Student 2 of 2")
	p.Press(input.KeyZ)
	p.WaitText(testID("review-desk"), "Student 1 of 2")
	p.Press(input.Digit2, input.Digit4, input.Digit1) // Both predictions, with the comment.
	p.WaitText(testID("review-answer"), "Your observations")
	looksRightEverywhere(p)
	other := p.NewTab("review?mark")
	other.WaitText(testID("review-answer"), "Your observations")
	other.Close()

	p.BeforeLoad(countWorkers)
	p.Reload()
	p.WaitText(testID("review-answer"), "Your observations")
	p.Wait(`document.activeElement.id === "desk"`)
	for range 10 {
		p.Press(input.Digit3)
	}
	p.WaitText(testID("review-desk"), "Every answer is marked")
	if opened := p.Eval("opened").Int(); opened > 0 {
		t.Errorf("reopening the class started %d sandboxes", opened)
	}

	changed, _ := sample.Independent(catalog, 1)
	work.Reflection.Set(changed, "I would just send it again.")
	files = sample.Submissions(catalog, 3)
	files[sample.MoodlePath(1)] = sample.File(catalog, changed, sample.Name(1))
	p.Upload(testID("review-files"), fileWith(t, "ENG201 (1).zip", sample.Zip(files)))
	p.Wait(passedInEachRow+" === %s", "332")
	p.WaitText(testID("review-row"), "The writing has changed since it was marked")
	p.Wait("opened === 2")

	p.ClickText(testID("review-tab"), "Return")
	p.Fill("#weight-cases", "0")
	_, sheet := p.Download(func() { p.Click(testID("review-worksheet")) })
	for _, row := range []string{
		"Participant 5000,Amara Abdi,s0@example.org,Submitted for grading,19.56,20.00,", "Say 2 waits &lt;b&gt;",
		"s1@example.org,Submitted for grading,19.11,", "s2@example.org,Submitted for grading,,20.00",
	} {
		if !strings.Contains(string(sheet), row) {
			t.Errorf("the worksheet lacks %q:\n%s", row, sheet)
		}
	}
	_, packed := p.Download(func() { p.Click(testID("review-feedback-zip")) })
	feedback, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	page, err := fs.ReadFile(feedback, "Chidi Cissé_5002_assignsubmission_file/Chidi Cissé ENG 27 0003.html")
	if err != nil || !strings.Contains(string(page), "should return") {
		t.Errorf("the feedback is %s, %v", page, err)
	}
	looksRightEverywhere(p)

	p.WaitText(testID("review-may-clear"), "may clear the class") // A headless browser promises nothing.
	p.Click(testID("review-class") + " summary")
	_, saved := p.Download(func() { p.Click(testID("review-class-file")) })
	p.Click(testID("review-another"))
	p.Click(testID("review-undo"))
	p.Wait(passedInEachRow+" === %s", "332")
	p.Click(testID("review-class") + " summary")
	p.Click(testID("review-remove"))
	p.Click(testID("review-remove-yes"))
	p.Wait(passedInEachRow+" === %s", "")
	p.Upload(testID("review-files"), fileWith(t, "saved.json", saved))
	p.WaitText(testID("review-row"), "88 of 90")
	p.Wait("opened === 2")
}

func TestReviewAsksAboutAListAndAName(t *testing.T) {
	catalog := sample.Catalog()
	p := browsertest.Open(t, "review")
	p.Upload(testID("review-files"),
		fileWith(t, "ines.ipynb", sample.File(catalog, sample.Finished(catalog), "Inês G.")),
		fileWith(t, "turma.csv", []byte("Aluno;Curso\r\nIn\xeas Gomes;Civil\r\nIn\xeas Banda;Minas\r\n")))
	p.Click(testID("review-latin"))
	p.WaitFor("#column-name")
	p.Eval(`Object.assign(document.getElementById("column-name"), { value: 0 }).dispatchEvent(new Event("change"))`)
	p.WaitText("main", "2 students, starting with Inês Gomes")
	p.Axe()
	p.Click(testID("review-use-columns"))
	p.WaitFor(testID("review-question"))
	looksRightEverywhere(p)
	p.ClickText(testID("review-decide"), "Inês Gomes")
	p.WaitText(testID("review-open"), "Inês Gomes")
	p.WaitText(testID("review-absent"), "Inês Banda")

	p.Upload(testID("review-files"), fileWith(t, "excel.csv", []byte("Name,ID\nAda Obi,2.02701E+11\n")))
	p.WaitText(".class-list", "rounded some student numbers, such as 2.02701E+11")
}
