package cohort

import (
	"cmp"
	"slices"
	"strings"

	"retrylab/app/mentor/match"
)

// Column is something to sort a class by.
type Column int

// The columns, from first to last.
const (
	ByName Column = iota
	ByPassed
	ByFurther
	ByQuiz
	ByBugs
	ByMissing
	ByTotal
)

// figure is the student's value in a column, if they have one yet.
func (s *Student) figure(column Column) (value float64, known bool) {
	report := s.Report()
	switch {
	case column == ByTotal:
		return s.Total().Points()
	case column == ByName || report == nil:
		return 0, false
	}
	counts := [...]int{
		ByPassed: report.Core.Got, ByFurther: report.Further.Got, ByQuiz: report.Quiz.Got, ByBugs: report.Bugs.Got,
		ByMissing: len(s.Missing()),
	}
	return float64(counts[column]), true
}

// Sorted orders the students by a column, and then by name. Those without a figure come last either way.
func (c *Class) Sorted(column Column, descending bool) []*Student {
	sign, figures := 1.0, make(map[*Student]float64, len(c.Students))
	if descending {
		sign = -1
	}
	for _, student := range c.Students {
		figures[student] = last
		if value, known := student.figure(column); known {
			figures[student] = sign * value
		}
		if student.sortName == "" {
			student.sortName = strings.Join(match.Words(student.Title()), " ")
		}
	}
	students := slices.Clone(c.Students)
	slices.SortStableFunc(students, func(a, b *Student) int {
		return cmp.Or(cmp.Compare(figures[a], figures[b]), strings.Compare(a.sortName, b.sortName))
	})
	if column == ByName && descending {
		slices.Reverse(students)
	}
	return students
}

// last is past any figure.
const last = 1e9
