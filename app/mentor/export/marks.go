package export

import (
	"strconv"
	"strings"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/insight"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// column is a heading, and its cell for a student. What is not known is left blank.
type column struct {
	heading words.Message
	cell    func(s *cohort.Student) string
}

// Marks is the class as a spreadsheet: its students in the order given, and then those who did not hand in.
// A score and its maximum have a column each, as "2/3" would become a date.
func Marks(class *cohort.Class, students []*cohort.Student) []byte {
	columns := append(whoColumns(), markColumns(class)...)
	for _, summary := range class.Catalog.Outline {
		columns = append(columns, lessonColumns(class.Catalog.Lesson(summary.ID))...)
	}
	rows := [][]string{nil}
	for _, column := range columns {
		rows[0] = append(rows[0], column.heading.String())
	}
	for _, student := range students {
		row := make([]string, len(columns))
		for i, column := range columns {
			row[i] = asText(column.cell(student))
		}
		rows = append(rows, row)
	}
	for _, entry := range class.Absent {
		row := make([]string, len(columns))
		copy(row, []string{asText(entry.Name), asText(entry.Number), entry.Participant, words.Text("review.absent")})
		rows = append(rows, row)
	}
	return writeCSV(rows)
}

func whoColumns() []column {
	return []column{
		{words.New("review.student"), (*cohort.Student).Title},
		{words.New("review.number"), (*cohort.Student).Number},
		{words.New("review.moodle-id"), func(s *cohort.Student) string { return s.Participant().ID }},
		{words.New("review.notes"), func(s *cohort.Student) string {
			if s.Report() == nil {
				return lines(append(s.Notes(), words.New("review.not-checked")))
			}
			return lines(s.Notes())
		}},
		{words.New("review.signed"), func(s *cohort.Student) string { return s.Name }},
		{words.New("review.file"), func(s *cohort.Student) string { return s.Path }},
	}
}

func markColumns(class *cohort.Class) []column {
	columns := []column{
		{words.New("feedback.total"), func(s *cohort.Student) string { return ifKnown(s.Total().Points()) }},
		{words.New("review.maximum"), func(s *cohort.Student) string { return figure(s.Total().Worth()) }},
	}
	for _, part := range marking.Parts {
		heading := words.New("review.csv-points", "part", part.Title, "worth", class.Weights.Of(part))
		columns = append(columns, column{heading, func(s *cohort.Student) string {
			return ifKnown(s.Line(part).Points(), s.Line(part).Known)
		}})
	}
	for _, part := range marking.Written {
		columns = append(columns,
			column{words.New("review.csv-answer", "part", part.Title), func(s *cohort.Student) string {
				return part.Answer(s.Work)
			}},
			remarksColumn(part.ID, part.Title))
	}
	return append(columns, remarksColumn(marking.Overall, words.New("feedback.total")),
		column{words.New("review.missing"), func(s *cohort.Student) string { return lines(s.Missing()) }},
		checked(words.New("review.core"), func(s *cohort.Student) int { return s.Report().Core.Got }),
		checked(words.New("review.further"), func(s *cohort.Student) int { return s.Report().Further.Got }))
}

func remarksColumn(partID string, title words.Message) column {
	return column{words.New("review.csv-comments", "part", title), func(s *cohort.Student) string {
		return strings.Join(s.Remarks(partID), "\n")
	}}
}

func checked(heading words.Message, count func(s *cohort.Student) int) column {
	return column{heading, func(s *cohort.Student) string {
		if s.Report() == nil {
			return ""
		}
		return strconv.Itoa(count(s))
	}}
}

func lessonColumns(lesson *exercises.Lesson) []column {
	id := lesson.ID
	heading := func(what words.Message) words.Message {
		return words.New("review.csv-lesson", "lesson", id, "what", what)
	}
	result := func(what words.Message, count func(lesson recheck.Lesson) int) column {
		return checked(heading(what), func(s *cohort.Student) int { return count(s.Report().Lesson(id)) })
	}
	recorded := func(what words.Message, count func(effort cohort.Effort) int) column {
		return column{heading(what), func(s *cohort.Student) string {
			return ifKnown(float64(count(s.Effort[id])), s.Effort[id].Recorded)
		}}
	}
	return []column{
		result(words.New("review.passed"), func(lesson recheck.Lesson) int { return oneIf(lesson.Passed) }),
		result(words.New("review.quiz"), func(lesson recheck.Lesson) int { return lesson.Quiz.Got }),
		result(words.New("review.bugs"), func(lesson recheck.Lesson) int { return lesson.Bugs.Got }),
		recorded(words.New("review.checks"), func(effort cohort.Effort) int { return effort.Checks }),
		recorded(words.New("review.opened"), func(effort cohort.Effort) int { return oneIf(effort.Opened) }),
		{heading(words.New("review.first-tries")), func(s *cohort.Student) string {
			first := insight.FirstTries(lesson, s.Work)
			return ifKnown(float64(first.Got), first.Of > 0)
		}},
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func ifKnown(number float64, known bool) string {
	if !known {
		return ""
	}
	return figure(number)
}

func lines(messages []words.Message) string {
	texts := make([]string, len(messages))
	for i, message := range messages {
		texts[i] = message.String()
	}
	return strings.Join(texts, "\n")
}
