package notebookfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"retrylab/app/learner/filekind"
	"retrylab/app/learner/work"
	"retrylab/checks/jsonshape"
	"retrylab/exercises/words"
)

// The limits of a notebook that can be read.
const (
	MaxBytes       = 20_000_000
	maxDepth       = 64
	maxFileCells   = 500
	maxOutputRunes = 20_000 // longer outputs are cut, not refused
)

// FileCell is one cell of a notebook file, with only its text.
type FileCell struct {
	ID     string
	Kind   string
	Source string
	Output work.Output

	mayFail bool // an error here does not stop Jupyter's "run all"
	folded  bool // Jupyter hides its code until it is clicked
}

// ErrTooBig refuses a file of more than MaxBytes.
var ErrTooBig = words.New("file.too-big", "size", MaxBytes/1_000_000)

// TooBig refuses such a file for what its first bytes say that it is, or else for its size.
func TooBig(head []byte) words.Message {
	if kind, known := filekind.Of(head); known {
		return words.New("file.other-kind", "kind", kind)
	}
	return ErrTooBig
}

var errNotANotebook = words.New("file.not-notebook")

type jsonCell struct {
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

// Read returns a notebook's cells. Its error is a words.Message.
func Read(data []byte) ([]FileCell, error) {
	if kind, known := filekind.Of(data); known {
		return nil, words.New("file.other-kind", "kind", kind)
	}
	if len(data) > MaxBytes {
		return nil, ErrTooBig
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if len(data) == 0 {
		return nil, words.New("file.empty")
	}
	if !utf8.Valid(data) {
		return nil, words.New("file.utf16")
	}
	if err := checkShape(data); err != nil {
		return nil, err
	}
	var file struct {
		Nbformat int
		Cells    []jsonCell
	}
	var syntax *json.SyntaxError
	switch err := json.Unmarshal(data, &file); {
	case errors.As(err, &syntax) && data[0] == '{':
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return nil, words.New("file.cut-short", "line", line)
	case err != nil:
		return nil, errNotANotebook
	case file.Nbformat != 4 && file.Nbformat != 0:
		return nil, words.New("file.old-format", "format", file.Nbformat)
	case file.Cells == nil:
		return nil, errNotANotebook
	case len(file.Cells) > maxFileCells:
		return nil, words.New("file.too-many-cells", "cells", len(file.Cells), "limit", maxFileCells)
	}
	cells := make([]FileCell, len(file.Cells))
	for i, cell := range file.Cells {
		if cell.Kind != work.CodeCell && cell.Kind != work.TextCell && cell.Kind != work.RawCell {
			return nil, words.New("file.bad-cell", "number", i+1)
		}
		cells[i] = FileCell{ID: cell.ID, Kind: cell.Kind, Source: string(cell.Source), Output: cell.output()}
	}
	return cells, nil
}

// maxObjects stops a small file of empty objects from filling memory.
const maxObjects = 50_000

// checkShape refuses JSON that is too deep or has too many parts, without decoding it.
func checkShape(data []byte) error {
	switch shape := jsonshape.Of(data); {
	case shape.Depth > maxDepth:
		return words.New("file.too-deep", "limit", maxDepth)
	case shape.Objects > maxObjects:
		return words.New("file.too-many-parts", "limit", maxObjects)
	}
	return nil
}

func (c jsonCell) output() work.Output {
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

// Clip cuts an output to maxOutputRunes, and shows that it did.
func Clip(output string) string {
	const note = "\n…"
	if utf8.RuneCountInString(output) <= maxOutputRunes {
		return output
	}
	return fmt.Sprintf("%.*s%s", maxOutputRunes-len(note), output, note)
}
