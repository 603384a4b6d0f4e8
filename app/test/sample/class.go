package sample

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

var (
	givenNames = strings.Fields("Amara Baraka Chidi Dalia Efua Farid Gift Hawa Inês Jabari Kofi Léa Musa Nia Ọlá Pendo")
	surnames   = strings.Fields("Abdi Banda Cissé Diallo Eze Fofana Gomes Haddad Juma Kamau Mensah Ndlovu Okafor")
	// Each answer takes one phrase from each of its lines. Students who saw the same runs say much the same.
	phrases = [][]string{
		{"In the first run", "At first", "With one failure", "When order A ran", "I saw that", "For the first job"},
		{"the lab waited 1 s", "there was one short wait", "it paused for a second", "my policy retried once"},
		{"and then it worked.", "before it succeeded.", "and the job was done.", "and call two was fine."},
		{"Three failures in a row", "Order B failed three times and", "The second run", "With no luck at all it"},
		{"ended in the dead-letter queue", "went to dead letter", "used up its calls", "was given up"},
		{"after waits of 1 s and 2 s.", "with no wait at the end.", "on the third call.", "as I had predicted."},
		{"The unsafe job", "With replay_safe False it", "A job that cannot be repeated", "Last, the risky order"},
		{"went to review at once.", "was never retried.", "needed a person.", "stopped after one call."},
		{"I had expected", "My neighbour guessed", "The figure suggested", "Before running I wrote down", "I feared"},
		{"one more call,", "a longer delay,", "an endless loop,", "the same ending,", "a crash,"},
		{"so this surprised me.", "which was a mistake.", "but the table is clear.", "and I now see why not."},
		{"The limit", "Counting from one", "The order of my tests", "Checking for success first", "The cap"},
		{"matters most.", "took me longest.", "protects the service.", "was easy to forget.", "is what I learned."},
	}
)

// Name is the name of fictional student number n.
func Name(n int) string {
	name := givenNames[n%len(givenNames)] + " " + surnames[n%len(surnames)]
	if round := n / (len(givenNames) * len(surnames)); round > 0 {
		name += " " + strconv.Itoa(round+1)
	}
	return name
}

// Independent is the work of student number n, who sat in the same room as the others and worked alone.
// Most reach the very same solutions. Every third has left a known mistake in one lesson.
func Independent(catalog *exercises.Catalog, n int) (w *work.Work, passed int) {
	random := rand.New(rand.NewPCG(uint64(n), 1))
	w, passed = Finished(catalog), len(handin.CoreLessons)
	at := time.Date(2027, 1, 1, 9, 0, 0, 0, time.UTC)
	for i, id := range handin.CoreLessons {
		lesson := catalog.Lesson(id)
		mistake := lesson.Exercise.Mistakes[random.IntN(4)]
		checks := []work.Attempt{
			{Code: mistake.Source, Verdict: words.Marked(mistake.Title), Mistake: mistake.ID},
			{Code: lesson.Exercise.Solution.Source, Verdict: words.Marked("Passed."), Passed: true},
		}
		if n%3 == 2 && n/3%len(handin.CoreLessons) == i {
			checks, passed = checks[:1], passed-1
		}
		work.History(id).Clear(w)
		for _, check := range checks {
			at = at.Add(time.Duration(300+random.IntN(600)) * time.Second)
			check.At = at
			work.RecordAttempt(w, id, check)
			work.Code(id).Set(w, check.Code)
		}
		cases, firsts := work.Cases(id).Get(w), map[string]string{}
		for i := range cases {
			cases[i].ID = strconv.FormatUint(random.Uint64(), 36)
		}
		for _, question := range lesson.Quiz {
			firsts[question.ID] = question.Options[random.IntN(len(question.Options))].ID
		}
		work.Cases(id).Set(w, cases)
		work.FirstAnswers(id).Set(w, firsts)
	}
	var said []string
	for _, options := range phrases {
		said = append(said, options[random.IntN(len(options))])
	}
	work.Observations.Set(w, strings.Join(said, " "))
	work.StudentNumber.Set(w, fmt.Sprintf("ENG/27/%04d", n+1))
	return w, passed
}

// File is work as a student downloads it.
func File(catalog *exercises.Catalog, w *work.Work, name string) []byte {
	return notebookfile.Notebook{Catalog: catalog, Work: w}.Export(name)
}

// MoodlePath is where Moodle's zip has the file of student number n.
func MoodlePath(n int) string {
	return fmt.Sprintf("%s_%d_assignsubmission_file/retry-lab.ipynb", Name(n), 5000+n)
}

// Submissions is the files of so many independent students, by their paths in Moodle's zip.
func Submissions(catalog *exercises.Catalog, count int) map[string][]byte {
	files := map[string][]byte{}
	for n := range count {
		w, _ := Independent(catalog, n)
		files[MoodlePath(n)] = File(catalog, w, Name(n))
	}
	return files
}

// Worksheet is Moodle's grading worksheet for so many students, out of 20.
func Worksheet(count int) []byte {
	sheet := "\uFEFFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\"," +
		"\"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n"
	for n := range count {
		sheet += fmt.Sprintf(`"Participant %d","%s",s%d@example.org,"Submitted for grading",,20.00,Yes,`+
			`"Friday, 1 January 2027, 11:05 AM",-,`+"\n", 5000+n, Name(n), n)
	}
	return []byte(sheet)
}

// Zip packs files in the order of their paths.
func Zip(files map[string][]byte) []byte {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		entry, _ := writer.Create(path) // A bytes.Buffer never fails.
		_, _ = entry.Write(files[path])
	}
	_ = writer.Close()
	return packed.Bytes()
}
