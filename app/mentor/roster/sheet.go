// Package roster reads a class list: Moodle's grading worksheet in any language, or a lecturer's own sheet.
package roster

import (
	"encoding/csv"
	"slices"
	"strings"

	"retrylab/app/mentor/match"
	"retrylab/exercises/words"
)

// The limits of a class list.
const (
	MaxBytes   = 2 << 20
	MaxRows    = 5000
	maxColumns = 200
)

// List is a sheet as it came, and what its columns mean.
type List struct {
	File   string     `json:"file"`
	Rows   [][]string `json:"rows"`
	Layout Layout     `json:"layout"`
	// Sure is false until the mentor has confirmed a layout that could only be guessed.
	Sure bool `json:"sure"`
}

// Entry is one student of a list.
type Entry struct {
	Key         string // the same in a later download of the list
	Row         int
	Name        string
	Number      string
	Participant string // Moodle's id
}

// TooBig is the refusal of a list that is past a limit.
func TooBig() words.Message {
	return words.New("review.list-too-big", "rows", MaxRows, "columns", maxColumns, "limit", MaxBytes>>20)
}

var errEmpty = words.New("review.list-empty")

// Read parses a list. Its error is a words.Message.
func Read(file, text string) (*List, error) {
	var rows [][]string
	text = strings.TrimPrefix(text, "\uFEFF")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // Excel's "CSV (Macintosh)"
	}
	best := -1
	for _, separator := range ",;\t|" {
		if found := split(text, separator); evenness(found) > best {
			rows, best = found, evenness(found)
		}
	}
	if len(rows) > MaxRows || slices.ContainsFunc(rows, func(row []string) bool { return len(row) > maxColumns }) {
		return nil, TooBig()
	}
	if len(rows) == 0 {
		return nil, errEmpty
	}
	list := &List{File: file, Rows: rows}
	if list.Layout, list.Sure = list.guess(); list.Sure && list.Entries() == nil {
		return nil, errEmpty
	}
	return list, nil
}

func split(text string, separator rune) [][]string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	rows, _ := reader.ReadAll() // With lazy quotes and rows of any length, all text is CSV.
	return slices.DeleteFunc(rows, func(row []string) bool { return filled(row) == 0 })
}

// evenness is high when most rows split into the same, large number of cells.
func evenness(rows [][]string) int {
	counts, best := map[int]int{}, 0
	for _, row := range rows {
		if counts[len(row)]++; len(row) > 1 {
			best = max(best, counts[len(row)]*counts[len(row)]*len(row))
		}
	}
	return best
}

func filled(row []string) int {
	count := 0
	for _, cell := range row {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// Cell is the trimmed text at a place, or "" where there is none.
func (l *List) Cell(row, column int) string {
	if row < 0 || row >= len(l.Rows) || column < 0 || column >= len(l.Rows[row]) {
		return ""
	}
	return strings.TrimSpace(l.Rows[row][column])
}

// Width is the number of columns.
func (l *List) Width() int {
	width := 0
	for _, row := range l.Rows {
		width = max(width, len(row))
	}
	return width
}

// Entries lists the students, once the layout is sure.
func (l *List) Entries() []Entry {
	if l == nil || !l.Sure {
		return nil
	}
	var entries []Entry
	seen, layout := map[string]int{}, l.Layout
	for row := max(layout.Heading, None) + 1; row < len(l.Rows); row++ {
		name := strings.Join(strings.Fields(l.Cell(row, layout.Name)+" "+l.Cell(row, layout.Surname)), " ")
		entry := Entry{Row: row, Name: name, Number: studentNumber(l.Cell(row, layout.Number))}
		_, entry.Participant = identifier(l.Cell(row, layout.Identifier))
		key := entry.Participant
		if layout.Identifier == None {
			key = entry.Number + "/" + name
		}
		if len(match.Words(key)) == 0 || layout.Heading >= 0 && slices.Equal(l.Rows[row], l.Rows[layout.Heading]) {
			continue
		}
		entry.Key = key + strings.Repeat("'", seen[key]) // Two students may have one name.
		seen[key]++
		if name == "" && entry.Number == "" {
			entry.Name = l.Cell(row, layout.Identifier) // blind marking
		}
		entries = append(entries, entry)
	}
	return entries
}

// studentNumber undoes what a spreadsheet does to one, unless it is lost.
func studentNumber(cell string) string {
	if isRounded(cell) {
		return ""
	}
	return strings.TrimSuffix(cell, ".0")
}

// isRounded is true of a long number that has become 2.02701E+11.
func isRounded(cell string) bool {
	digits, _, found := strings.Cut(strings.ToUpper(cell), "E+")
	return found && amount(digits) > 0
}

// Loss says that some of the list's student numbers cannot be used. It is empty if all can.
func (l *List) Loss() words.Message {
	for row := range l.Rows {
		if cell := l.Cell(row, l.Layout.Number); isRounded(cell) {
			return words.New("review.numbers-rounded", "example", cell)
		}
	}
	return words.Message{}
}
