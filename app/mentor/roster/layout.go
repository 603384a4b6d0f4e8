package roster

import (
	"slices"
	"strconv"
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
	for row := range min(headingRows, len(l.Rows)) {
		if layout, sure = l.moodleLayout(row); layout.Identifier != None {
			return layout, sure
		}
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

// moodleLayout goes by what the columns hold, since their headings are in the site's language.
// Moodle writes the identifier first, the maximum just after the grade, and the comments after the last date.
func (l *List) moodleLayout(heading int) (layout Layout, sure bool) {
	layout = emptyLayout(heading)
	first := slices.IndexFunc(l.Rows[heading], func(cell string) bool { return strings.TrimSpace(cell) != "" })
	prefix, id := identifier(l.Cell(heading+1, first))
	if _, own := identifier(l.Cell(heading, first)); id == "" || own != "" {
		return layout, false
	}
	var students []int
	for row := heading + 1; row < len(l.Rows); row++ {
		if other, id := identifier(l.Cell(row, first)); other == prefix && id != "" {
			students = append(students, row)
		}
	}
	all := func(column int, holds func(cell string) bool) bool {
		return !slices.ContainsFunc(students, func(row int) bool { return !holds(l.Cell(row, column)) })
	}
	lastDate, maximums := None, 0
	for column := first + 2; column < len(l.Rows[heading]); column++ {
		top := l.Cell(students[0], column)
		isScale := strings.Contains(top, "\n")
		switch {
		case all(column, isDate):
			lastDate = column
		case lastDate == None && (amount(top) > 0 || isScale) && all(column, func(cell string) bool { return cell == top }) &&
			(isScale || all(column-1, func(cell string) bool { return cell == "" || amount(cell) >= 0 })):
			layout.Grade, layout.Maximum, maximums = column-1, column, maximums+1
		}
	}
	if lastDate == None || maximums == 0 {
		return emptyLayout(heading), false
	}
	layout.Identifier = first
	if layout.Grade > first+2 && (len(students) == 1 || l.varied(students, first+1)) {
		layout.Name = first + 1
	}
	layout.Number, _ = l.headed(heading, numbers)
	after := filled(l.Rows[heading][lastDate+1:])
	if after == 1 {
		layout.Comments = lastDate + 1
	}
	return layout, maximums == 1 && after <= 1
}

// varied tells names from statuses, which come second when marking is blind.
func (l *List) varied(rows []int, column int) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		seen[l.Cell(row, column)] = true
	}
	return len(seen)*2 > len(rows)
}

// identifier splits "Participant 123456".
func identifier(cell string) (prefix, id string) {
	if prefix = strings.TrimRight(cell, "0123456789"); prefix == "" {
		return "", ""
	}
	return prefix, cell[len(prefix):]
}

// isDate accepts Moodle's dash for "never", and anything with a time of day.
func isDate(cell string) bool {
	colon := strings.Index(cell, ":")
	return cell == "-" || colon > 0 && len(cell) < 100 && cell[colon-1] >= '0' && cell[colon-1] <= '9'
}

// amount reads a grade with either decimal mark, or gives -1.
func amount(cell string) float64 {
	plain := strings.NewReplacer(",", ".", "٫", ".").Replace(cell)
	number, err := strconv.ParseFloat(plain, 64)
	if err != nil || strings.Trim(plain, ".0123456789") != "" {
		return -1
	}
	return number
}

// IsWorksheet reports whether the list can go back to Moodle with grades.
func (l *List) IsWorksheet() bool {
	return l != nil && l.Sure && l.Layout.Identifier != None && l.Layout.Grade != None
}

// Maximum is the grade that full marks earn in a row. It is negative where the assignment uses a scale.
func (l *List) Maximum(row int) float64 { return amount(l.Cell(row, l.Layout.Maximum)) }

// Usable reports whether the layout tells students apart, and gives no column two meanings.
func (l Layout) Usable() bool {
	used := slices.DeleteFunc(
		[]int{l.Name, l.Surname, l.Number, l.Identifier, l.Grade, l.Maximum, l.Comments},
		func(column int) bool { return column == None })
	slices.Sort(used)
	return max(l.Name, l.Number, l.Identifier) != None && len(used) == len(slices.Compact(used))
}
