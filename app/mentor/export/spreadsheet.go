// Package export writes what leaves Review: the marks as CSV, Moodle's worksheet, and feedback pages.
package export

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
)

// CSVType is the media type of the spreadsheets.
const CSVType = "text/csv;charset=utf-8"

// writeCSV starts with a byte order mark, without which Excel garbles accents. Moodle skips it.
func writeCSV(rows [][]string) []byte {
	out := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // A bytes.Buffer never fails.
	return out.Bytes()
}

// asText keeps a spreadsheet from reading text as a formula, by an apostrophe in front.
func asText(cell string) string {
	return defuse(cell, func(sign rune) string { return "'" + string(sign) })
}

// defuse replaces each sign that could start a formula. It also guards what follows a semicolon,
// tab or line break, because a spreadsheet in a locale that separates with semicolons starts a cell there.
func defuse(cell string, harmless func(sign rune) string) string {
	var out strings.Builder
	atStart := true
	for _, r := range cell {
		written := string(r)
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			written = harmless(r)
		}
		out.WriteString(written)
		blank := r == '"' || unicode.IsSpace(r) || !unicode.IsPrint(r)
		atStart = strings.ContainsAny(written[len(written)-1:], ";\t\r\n") || atStart && blank
	}
	return out.String()
}

// figure writes a number with a point, which Moodle reads in every language.
func figure(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
