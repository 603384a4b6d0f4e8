package cohort

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"retrylab/app/mentor/spreadsheet"
	"retrylab/exercises"
)

// Column is something to sort a class by.
type Column string

// The columns.
const (
	ByName    Column = "Student"
	ByPassed  Column = "Core lessons"
	ByFurther Column = "Further lessons"
	ByQuiz    Column = "Quiz"
	ByBugs    Column = "Bugs caught"
	ByMissing Column = "Missing parts"
)

// Columns lists them from left to right.
var Columns = []Column{ByName, ByPassed, ByFurther, ByQuiz, ByBugs, ByMissing}

// Score is the report's figure in a column. Missing parts have no total.
func (r *Report) Score(column Column) Score {
	return map[Column]Score{
		ByPassed: r.Core, ByFurther: r.Further, ByQuiz: r.Quiz, ByBugs: r.Bugs, ByMissing: {Got: len(r.Missing)},
	}[column]
}

// Sorted orders the rows, or leaves them as they arrived if column is empty.
// Rows without figures come last either way.
func (c *Class) Sorted(column Column, descending bool) []*Row {
	rows, sign := slices.Clone(c.Rows), 1
	if descending {
		sign = -1
	}
	slices.SortStableFunc(rows, func(a, b *Row) int {
		switch {
		case column == "":
			return 0
		case column == ByName:
			return sign * strings.Compare(strings.ToLower(a.Title()), strings.ToLower(b.Title()))
		case a.Report != nil && b.Report != nil:
			return sign * cmp.Compare(a.Report.Score(column).Got, b.Report.Score(column).Got)
		case a.Report != nil:
			return -1
		case b.Report != nil:
			return 1
		}
		return 0
	})
	return rows
}

// CommonMistake is a known mistake, and who handed it in.
type CommonMistake struct {
	Lesson   exercises.Summary
	Mistake  *exercises.Mistake
	Students []string
}

// Mistakes lists the known mistakes in the class's code, commonest first.
func (c *Class) Mistakes() []CommonMistake {
	var common []CommonMistake
	for _, row := range c.Rows {
		if row.Report == nil {
			continue
		}
		for _, lesson := range row.Report.Lessons {
			if lesson.Mistake == nil {
				continue
			}
			i := slices.IndexFunc(common, func(m CommonMistake) bool { return m.Mistake == lesson.Mistake })
			if i < 0 {
				i, common = len(common), append(common, CommonMistake{Lesson: lesson.Summary, Mistake: lesson.Mistake})
			}
			common[i].Students = append(common[i].Students, row.Title())
		}
	}
	slices.SortStableFunc(common, func(a, b CommonMistake) int { return len(b.Students) - len(a.Students) })
	return common
}

// CSV is the rows as a spreadsheet. Totals have columns of their own, as "2/3" would become a date.
func (c *Class) CSV(rows []*Row) []byte {
	head := []string{
		"Student", "File", "Notes", "Core lessons passed", "Further lessons passed",
		"Quiz right", "Quiz questions", "Bugs caught", "Bugs", "Missing parts",
	}
	for _, lesson := range c.Catalog.Outline {
		head = append(head, lesson.ID, lesson.ID+" quiz right", lesson.ID+" bugs caught")
	}
	table := [][]string{head}
	for _, row := range rows {
		line := []string{row.Name, row.File.Name, cmp.Or(row.Problem, "Not checked.")}
		if r := row.Report; r != nil {
			line[2] = strings.Join(row.Notes, " ")
			for _, n := range []int{r.Core.Got, r.Further.Got, r.Quiz.Got, r.Quiz.Of, r.Bugs.Got, r.Bugs.Of} {
				line = append(line, strconv.Itoa(n))
			}
			line = append(line, strings.Join(r.Missing, ". "))
			for _, lesson := range r.Lessons {
				line = append(line, lesson.Verdict, strconv.Itoa(lesson.Quiz.Got), strconv.Itoa(lesson.Bugs.Got))
			}
		}
		table = append(table, append(line, make([]string, len(head)-len(line))...))
	}
	return spreadsheet.CSV(table)
}
