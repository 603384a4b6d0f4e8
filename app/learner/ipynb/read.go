// Package ipynb reads and writes Jupyter's notebook format, version 4, keeping
// only text. Its errors are sentences for the person who chose the file.
package ipynb

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"retrylab/app/learner/work"
	"retrylab/checks/jsonshape"
)

// The limits of a notebook that can be read.
const (
	MaxBytes       = 5_000_000
	MaxDepth       = 64
	MaxCells       = 500
	MaxOutputRunes = 20_000 // longer outputs are cut, not refused
)

// The kinds of Cell.
const (
	Code     = "code"
	Markdown = "markdown"
	Raw      = "raw"
)

// Cell is one cell of a notebook.
type Cell struct {
	ID      string
	Kind    string
	Source  string
	Output  work.Output
	MayFail bool // when written: an error here does not stop Jupyter's "run all"
}

// Refusal says why a file cannot be used.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// ErrTooBig refuses a file of more than MaxBytes.
const ErrTooBig = Refusal("The file is over the limit of 5 MB. Clear its outputs in Jupyter, save it, and try again.")

const errNotANotebook = Refusal("The file is not a Jupyter notebook (.ipynb), or it is damaged.")

type fileCell struct {
	ID      string
	Kind    string `json:"cell_type"`
	Source  text
	Outputs []struct {
		Kind string `json:"output_type"`
		Text text
		Data struct {
			Plain text `json:"text/plain"`
		}
		Ename, Evalue string
	}
}

// text is a string, or a list of lines.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = append(append([]byte{'['}, data...), ']')
	}
	var lines []string
	err := json.Unmarshal(data, &lines)
	*t = text(strings.ReplaceAll(strings.Join(lines, ""), "\r\n", "\n"))
	return err
}

// Read returns a notebook's cells. Its error is a Refusal.
func Read(data []byte) ([]Cell, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooBig
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if len(data) == 0 {
		return nil, Refusal("The file is empty.")
	}
	if !utf8.Valid(data) {
		return nil, Refusal("The file is not UTF-8 text. If it is a notebook, save it again with the encoding UTF-8.")
	}
	if err := checkShape(data); err != nil {
		return nil, err
	}
	var file struct {
		Nbformat int
		Cells    []fileCell
	}
	var syntax *json.SyntaxError
	switch err := json.Unmarshal(data, &file); {
	case errors.As(err, &syntax) && data[0] == '{':
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return nil, Refusal(fmt.Sprintf("The notebook is damaged or cut short at line %d.", line))
	case err != nil:
		return nil, errNotANotebook
	case file.Nbformat != 4 && file.Nbformat != 0:
		return nil, Refusal(fmt.Sprintf("The notebook has format %d. Save it again from Jupyter, in format 4.", file.Nbformat))
	case file.Cells == nil:
		return nil, errNotANotebook
	case len(file.Cells) > MaxCells:
		return nil, Refusal(fmt.Sprintf("The notebook has %d cells. The limit is %d.", len(file.Cells), MaxCells))
	}
	cells := make([]Cell, len(file.Cells))
	for i, cell := range file.Cells {
		if cell.Kind != Code && cell.Kind != Markdown && cell.Kind != Raw {
			return nil, Refusal(fmt.Sprintf("Cell %d is not code, Markdown or raw text. The notebook is damaged.", i+1))
		}
		cells[i] = Cell{ID: cell.ID, Kind: cell.Kind, Source: string(cell.Source), Output: cell.output()}
	}
	return cells, nil
}

// maxObjects stops a small file of empty objects from filling memory.
const maxObjects = 50_000

// checkShape refuses JSON that is too deep or has too many parts, without decoding it.
func checkShape(data []byte) error {
	switch shape := jsonshape.Of(data); {
	case shape.Depth > MaxDepth:
		return Refusal(fmt.Sprintf("The file is nested more than %d levels deep.", MaxDepth))
	case shape.Objects > maxObjects:
		return Refusal("The file has more than 50,000 parts. Clear its outputs in Jupyter, save it, and try again.")
	}
	return nil
}

func (c fileCell) output() work.Output {
	var printed, value, raised strings.Builder
	for _, output := range c.Outputs {
		switch output.Kind {
		case "stream":
			printed.WriteString(string(output.Text))
		case "execute_result":
			value.WriteString(string(output.Data.Plain))
		case "error":
			raised.WriteString(strings.TrimSuffix(output.Ename+": "+output.Evalue, ": "))
		default:
			printed.WriteString(string(output.Data.Plain) + "\n")
		}
	}
	return work.Output{Printed: Clip(printed.String()), Value: Clip(value.String()), Error: Clip(raised.String())}
}

// Clip cuts an output to MaxOutputRunes, and says so.
func Clip(output string) string {
	const note = "\n… (cut short)"
	if utf8.RuneCountInString(output) <= MaxOutputRunes {
		return output
	}
	return fmt.Sprintf("%.*s%s", MaxOutputRunes-len(note), output, note)
}
