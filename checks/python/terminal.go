package python

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// screenWidth is as far right as a code can move the cursor, past the text of its line.
const screenWidth = 80

// AsShown is what a terminal would show of output, without its colours.
// A carriage return, a backspace and the ANSI codes move and erase; other control characters show nothing.
func AsShown(output string) string {
	if !strings.ContainsFunc(output, isCommand) {
		return output
	}
	s := screen{lines: [][]rune{nil}}
	for output != "" {
		char, size := utf8.DecodeRuneInString(output)
		output = output[size:]
		switch {
		case char == '\x1b':
			output = s.escape(output)
		case char == '\n':
			s.row, s.column = s.row+1, 0
			if s.row == len(s.lines) {
				s.lines = append(s.lines, nil)
			}
		case char == '\r':
			s.column = 0
		case char == '\b':
			s.column = max(s.column-1, 0)
		case !isCommand(char):
			s.write(char)
		}
	}
	shown := make([]string, len(s.lines))
	for i, line := range s.lines {
		shown[i] = string(line)
	}
	return strings.Join(shown, "\n")
}

func isCommand(char rune) bool {
	return unicode.IsControl(char) && char != '\n' && char != '\t'
}

type screen struct {
	lines       [][]rune
	row, column int
}

func (s *screen) write(char rune) {
	line := s.lines[s.row]
	for len(line) <= s.column {
		line = append(line, ' ')
	}
	line[s.column] = char
	s.lines[s.row], s.column = line, s.column+1
}

// escape obeys the sequence that follows an escape character, and returns what follows that.
func (s *screen) escape(rest string) string {
	if title, ok := strings.CutPrefix(rest, "]"); ok { // It ends at a bell, or at the next escape.
		return strings.TrimLeftFunc(title, func(char rune) bool { return char != '\a' && char != '\x1b' })
	}
	rest, isControl := strings.CutPrefix(rest, "[")
	lastArgument := '/'
	if isControl {
		lastArgument = '?'
	}
	command := strings.TrimLeftFunc(rest, func(char rune) bool { return char >= ' ' && char <= lastArgument })
	if command == "" || command[0] < ' ' || command[0] > '~' {
		return command
	}
	if isControl {
		number, _ := strconv.ParseUint(rest[:len(rest)-len(command)], 10, 16) // No number is 0.
		s.obey(command[0], int(number))
	}
	return command[1:]
}

func (s *screen) obey(command byte, number int) {
	steps, line := max(number, 1), s.lines[s.row]
	switch command {
	case 'A':
		s.row = max(s.row-steps, 0)
	case 'B':
		s.row = min(s.row+steps, len(s.lines)-1)
	case 'F':
		s.row, s.column = max(s.row-steps, 0), 0
	case 'C':
		s.column += steps
	case 'D':
		s.column = max(s.column-steps, 0)
	case 'G':
		s.column = steps - 1
	case 'K':
		s.lines[s.row] = erased(line, min(s.column, len(line)), number)
	}
	s.column = min(s.column, max(len(s.lines[s.row]), screenWidth-1))
}

func erased(line []rune, column, part int) []rune {
	const toTheEnd, fromTheStart = 0, 1
	switch part {
	case toTheEnd:
		return line[:column]
	case fromTheStart:
		for i := range min(column+1, len(line)) {
			line[i] = ' '
		}
		return line
	default:
		return nil
	}
}
