package export

import (
	"strconv"
	"strings"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/roster"
)

// Grade is a student's total on the worksheet's scale. There is none while a
// part is unmarked or the student is unmatched, or if the assignment uses a scale of words.
func Grade(class *cohort.Class, student *cohort.Student) (grade float64, known bool) {
	total := student.Total()
	points, known := total.Points()
	if !known || student.Entry == nil || class.List.Maximum(student.Entry.Row) <= 0 {
		return 0, false
	}
	maximum := class.List.Maximum(student.Entry.Row)
	return min(maximum, marking.Round(points/total.Worth()*maximum)), true
}

// Worksheet is Moodle's worksheet with the grades and comments of those who are fully
// marked. All else is as it came, but with commas, in UTF-8, and with the headings first.
func Worksheet(class *cohort.Class) []byte {
	list, layout := class.List, class.List.Layout
	rows, width := make([][]string, len(list.Rows)), list.Width()
	for i, row := range list.Rows {
		rows[i] = make([]string, width) // Moodle refuses rows of different lengths.
		copy(rows[i], row)
	}
	for _, student := range class.Students {
		if _, known := student.Total().Points(); !known || student.Entry == nil {
			continue
		}
		row := rows[student.Entry.Row]
		if grade, known := Grade(class, student); known && layout.Grade < len(row) {
			row[layout.Grade] = figure(grade)
		}
		if layout.Comments != roster.None && layout.Comments < len(row) {
			row[layout.Comments] = moodleComment(class, student)
		}
	}
	return writeCSV(rows[max(layout.Heading, 0):])
}

// moodleComment is HTML, as Moodle takes it to be.
func moodleComment(class *cohort.Class, student *cohort.Student) string {
	p := newPage(class, student)
	p.total()
	p.remarks(marking.Overall)
	for _, line := range p.lines() {
		p.element("p", p.lineSummary(line))
		p.remarks(line.ID)
	}
	html := strings.ReplaceAll(p.String(), "\n", "")
	return defuse(html, func(sign rune) string { return "&#" + strconv.Itoa(int(sign)) + ";" })
}
