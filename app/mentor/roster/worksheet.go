package roster

import (
	"slices"
	"strconv"
	"strings"
)

const identifiers = "|identifier|identifiant|identificador|"

// worksheetLayout goes by what the columns hold, since their headings are in the site's language.
// Moodle writes the identifier first, the maximum just after the grade, and the comments after the last date.
// A sheet with Moodle's identifiers and dates, but another shape, has been edited, and is asked about.
func (l *List) worksheetLayout() (layout Layout, sure bool) {
	first := slices.IndexFunc(l.Rows[len(l.Rows)/2], func(cell string) bool { return strings.TrimSpace(cell) != "" })
	students := l.identified(first)
	if len(students) == 0 || students[0] == 0 {
		return l.reordered(), false
	}
	heading, lastDate := l.fullestAbove(students[0]), None
	for column := first + 2; column < len(l.Rows[heading]); column++ {
		if l.all(students, column, isDate) {
			lastDate = column
		}
	}
	maximums := l.maximums(students, first+2, lastDate)
	if lastDate == None || len(maximums) == 0 && !l.anyIs(students, lastDate, never) {
		return l.reordered(), false
	}
	layout = emptyLayout(heading)
	layout.Identifier = first
	layout.Number, _ = l.headed(heading, numbers)
	if len(maximums) > 0 {
		layout.Grade, layout.Maximum = maximums[0]-1, maximums[0]
	}
	if layout.Grade != first+2 && layout.Number != first+1 && l.varied(students, first+1) {
		layout.Name = first + 1
	}
	after := filled(l.Rows[heading][lastDate+1:])
	if after == 1 {
		layout.Comments = lastDate + 1
	}
	return layout, len(maximums) == 1 && after <= 1
}

// reordered knows a worksheet whose columns were moved by its identifier's heading alone.
func (l *List) reordered() Layout {
	for row := range min(headingRows, len(l.Rows)) {
		if column, _ := l.headed(row, identifiers); column != None && len(l.identified(column)) > 0 {
			layout, _ := l.namedLayout(row)
			layout.Identifier = column
			return layout
		}
	}
	return emptyLayout(None)
}

// identified lists the rows whose identifiers in a column have the commonest prefix. Of two, it takes the later.
func (l *List) identified(column int) (most []int) {
	rows := map[string][]int{}
	for row := range l.Rows {
		if prefix, id := identifier(l.Cell(row, column)); id != "" {
			if rows[prefix] = append(rows[prefix], row); len(rows[prefix]) >= len(most) {
				most = rows[prefix]
			}
		}
	}
	return most
}

// fullestAbove tells the headings from a title or a note beside them.
func (l *List) fullestAbove(end int) (fullest int) {
	for row := range end {
		if filled(l.Rows[row]) > filled(l.Rows[fullest]) {
			fullest = row
		}
	}
	return fullest
}

// maximums lists the columns that give every student one maximum, or one scale, after what may be grades.
func (l *List) maximums(students []int, from, to int) (columns []int) {
	isGrade := func(cell string) bool { return cell == "" || amount(cell) >= 0 }
	for column := from; column < to; column++ {
		top := l.Cell(students[0], column)
		isScale, isMaximum := strings.Contains(top, "\n"), amount(top) > 0 && l.all(students, column-1, isGrade)
		if (isScale || isMaximum) && l.all(students, column, func(cell string) bool { return cell == top }) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (l *List) all(rows []int, column int, holds func(cell string) bool) bool {
	return !slices.ContainsFunc(rows, func(row int) bool { return !holds(l.Cell(row, column)) })
}

func (l *List) anyIs(rows []int, column int, text string) bool {
	return !l.all(rows, column, func(cell string) bool { return cell != text })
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

// never is Moodle's date for what has not happened.
const never = "-"

// isDate accepts anything with a time of day.
func isDate(cell string) bool {
	colon := strings.Index(cell, ":")
	return cell == never || colon > 0 && len(cell) < 100 && cell[colon-1] >= '0' && cell[colon-1] <= '9'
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
