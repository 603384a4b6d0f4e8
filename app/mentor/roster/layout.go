package roster

import (
	"slices"
	"strings"

	"retrylab/app/mentor/match"
)

// None stands for a column, or a row of headings, that a list lacks.
const None = -1

// Layout says which row has the headings, and which column has what.
type Layout struct {
	Heading int `json:"heading"`
	Name    int `json:"name"`
	Surname int `json:"surname"` // when names take two columns
	Number  int `json:"number"`
	// These are in Moodle's worksheet only.
	Identifier int `json:"identifier"`
	Grade      int `json:"grade"`
	Maximum    int `json:"maximum"`
	Comments   int `json:"comments"`
}

// Headings that lists are known to use, as match.Words folds them. Any others are asked about.
const (
	fullNames = "|name|names|full name|fullname|student name|student|nom complet|nom et prenom|nom et prenoms|" +
		"nome completo|jina|jina kamili|الاسم|الاسم الكامل|اسم الطالب|"
	givenNames = "|first name|firstname|given name|other names|prenom|prenoms|nome|jina la kwanza|الاسم الاول|"
	surnames   = "|last name|lastname|surname|family name|nom|nom de famille|apelido|sobrenome|jina la ukoo|اللقب|"
	numbers    = "|id|id number|student id|student number|student no|reg no|registration number|matric no|" +
		"matric number|index number|matricule|matricula|numero d identification|numero de identificacao|" +
		"namba ya usajili|رقم الطالب|الرقم الجامعي|"
)

// headingRows is how far down the headings may be, under a title.
const headingRows = 20

func (l *List) guess() (layout Layout, sure bool) {
	if layout, sure = l.worksheetLayout(); layout.Identifier != None {
		return layout, sure
	}
	for row := range min(headingRows, len(l.Rows)) {
		if layout, sure = l.namedLayout(row); sure || layout.Number != None && filled(l.Rows[row]) > 1 {
			return layout, sure
		}
	}
	// The first row that is as full as most is likely to have the headings.
	usual := filled(l.Rows[len(l.Rows)/2])
	return emptyLayout(slices.IndexFunc(l.Rows, func(row []string) bool { return filled(row) >= usual })), false
}

func emptyLayout(heading int) Layout {
	return Layout{heading, None, None, None, None, None, None, None}
}

// headed finds the one column whose heading is among known.
func (l *List) headed(row int, known string) (column, count int) {
	column = None
	for i, heading := range l.Rows[row] {
		if strings.Contains(known, "|"+strings.Join(match.Words(heading), " ")+"|") {
			column, count = i, count+1
		}
	}
	if count > 1 {
		column = None
	}
	return column, count
}

func (l *List) namedLayout(row int) (layout Layout, sure bool) {
	layout = emptyLayout(row)
	full, fulls := l.headed(row, fullNames)
	given, _ := l.headed(row, givenNames)
	surname, _ := l.headed(row, surnames)
	number, numbered := l.headed(row, numbers)
	layout.Number = number
	switch {
	case given != None && surname != None:
		layout.Name, layout.Surname = given, surname
	case full != None && surname != None:
		layout.Name, layout.Surname = full, surname
	case fulls > 0:
		layout.Name = full
	default:
		layout.Name = max(given, surname)
	}
	// A row with more cells than there are headings has a separator inside a value, so its columns have moved.
	even := l.Width() == len(l.Rows[row]) || !slices.ContainsFunc(l.Rows[row:], func(cells []string) bool {
		return filled(cells[min(len(cells), len(l.Rows[row])):]) > 0
	})
	return layout, layout.Name != None && numbered <= 1 && even
}

// Usable reports whether the layout tells students apart, and gives no column two meanings.
func (l Layout) Usable() bool {
	used := slices.DeleteFunc(
		[]int{l.Name, l.Surname, l.Number, l.Identifier, l.Grade, l.Maximum, l.Comments},
		func(column int) bool { return column == None })
	slices.Sort(used)
	return max(l.Name, l.Number, l.Identifier) != None && len(used) == len(slices.Compact(used))
}
