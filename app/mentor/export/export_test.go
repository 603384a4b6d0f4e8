package export_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/cohort"
	ct "retrylab/app/mentor/cohort/cohorttest"
	"retrylab/app/mentor/export"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/app/test/sample"
)

func parse(t *testing.T, data []byte) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\uFEFF"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// markedClass has a marked student, one who is half marked, one who is absent, and a file that may be anybody's.
func markedClass(t *testing.T) *cohort.Class {
	shelf := ct.ShelfOn(work.New())
	students := ct.Drop(t, shelf, ct.Files{
		sample.MoodlePath(0): ct.Student(0, ct.Reflecting("=1+1 <script>x</script>")),
		sample.MoodlePath(1): ct.Student(1),
		"unknown":            sample.File(shelf.Catalog, sample.Finished(shelf.Catalog), "Chidi"),
		"worksheet.csv":      append([]byte("Week 4\n\n"), sample.Worksheet(3)[len("\uFEFF"):]...),
	}).Students
	failure := recheck.Failure{Call: "solve(5)", Expected: "30", Returned: "'<b>'"}
	for _, s := range students {
		ct.Report(shelf, s, recheck.Lesson{ID: "backoff", Started: true, Failures: []recheck.Failure{failure}})
		ct.MarkAll(s, 3)
	}
	students[0].SetNote(marking.Overall, `Good;=cmd & <i>more</i> \"`)
	students[1].SetLevel(ct.Reflection.ID, nil)
	return shelf.Class()
}

func TestTheWorksheetChangesOnlyTheCellsOfMarkedStudents(t *testing.T) {
	got, want := parse(t, export.Worksheet(markedClass(t))), parse(t, sample.Worksheet(3))
	const grade, comments, wanted = 4, 9, "Good;&#61;cmd &amp; &lt;i&gt;more&lt;/i&gt; &#92;"
	if comment := got[1][comments]; !strings.Contains(comment, wanted) {
		t.Errorf("the comment is %s", comment)
	}
	want[1][grade], want[1][comments] = "18", got[1][comments]
	ct.Expect(t, "the worksheet", got, want)
}

func TestTheCSVLeavesBlankWhatIsNotKnown(t *testing.T) {
	class := markedClass(t)
	rows := parse(t, export.Marks(class, class.Students))
	for heading, want := range map[string][]string{
		"Total":                 {"90", "", "90", ""},
		"Reflection (out of 9)": {"9", "", "9", ""},
		"Moodle identifier":     {"5000", "5001", "", "5002"},
		"jitter: Checks made":   {"", "", "", ""},
		"backoff: Checks made":  {"2", "2", "2", ""},
	} {
		var got []string
		for _, row := range rows[1:] {
			got = append(got, row[slices.Index(rows[0], heading)])
		}
		ct.Expect(t, heading, got, want)
	}
	ct.Expect(t, "the writing", rows[1][slices.Index(rows[0], "Reflection: answer")], "'=1+1 <script>x</script>")
}

func TestFeedbackGoesOnlyToItsOwnStudent(t *testing.T) {
	pages := export.Feedback(markedClass(t))
	ct.Expect(t, "pages", len(pages), 2)
	for n, page := range pages {
		html := string(page.Data)
		ct.Expect(t, "participant", intake.ParticipantOf(page.Path), intake.ParticipantOf(sample.MoodlePath(n)))
		for text, want := range map[string]bool{
			sample.Name(n): true, "solve(5)": true, "90 of 100": n == 0, "Reflection: not marked": n == 1,
			sample.Name(1 - n): false, "<script": false, "<b>": false, "<i>": false, "feedback.": false,
		} {
			ct.Expect(t, page.Path+" has "+text, strings.Contains(html, text), want)
		}
	}
}

func TestAWorksheetFromExcelGoesBackInMoodlesForm(t *testing.T) {
	shelf := ct.ShelfOn(work.New())
	marked := ct.Drop(t, shelf, ct.Files{sample.MoodlePath(0): ct.Student(0), "notes.csv": []byte(
		"sep=;\nIdentifiant;Nom complet;Statut;Note;Note maximale;Modifiée\r\n" +
			"Participant5000;Abdi, Amara;Remis;;12,5;-;\r\nParticipant5001;Bo;Rien;7,5;12,5;-\r\n",
	)}).Students[0]
	ct.Report(shelf, marked)
	ct.MarkAll(marked, 0)
	ct.Expect(t, "the worksheet", parse(t, export.Worksheet(shelf.Class())), [][]string{
		{"Identifiant", "Nom complet", "Statut", "Note", "Note maximale", "Modifiée", ""},
		{"Participant5000", "Abdi, Amara", "Remis", "6.5", "12,5", "-", ""},
		{"Participant5001", "Bo", "Rien", "7,5", "12,5", "-", ""},
	})
}
