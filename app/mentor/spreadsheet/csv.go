// Package spreadsheet writes CSV that is safe to open in a spreadsheet.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
)

// MediaType is the type of what CSV returns.
const MediaType = "text/csv;charset=utf-8"

// CSV writes rows with a byte order mark, without which Excel garbles accents.
// Text that could be read as a formula gets a leading apostrophe. Plain
// numbers, negative ones too, stay numbers.
func CSV(rows [][]string) []byte {
	out := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = defuse(cell)
		}
		_ = writer.Write(cells) // A bytes.Buffer never fails.
	}
	writer.Flush()
	return out.Bytes()
}

// defuse also guards what follows a semicolon, tab or line break, because a
// spreadsheet in a locale that separates with semicolons starts a cell there.
func defuse(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err == nil && strings.Trim(cell, "-.0123456789") == "" {
		return cell
	}
	var out strings.Builder
	atStart := true
	for _, r := range cell {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		blank := r == '"' || unicode.IsSpace(r) || !unicode.IsPrint(r)
		atStart = strings.ContainsRune(";\t\r\n", r) || atStart && blank
	}
	return out.String()
}
