package python

import (
	"slices"
	"strings"
	"unicode"

	"retrylab/exercises/words"
)

// Repaired is source with the marks of phones, PDFs and chats taken out.
type Repaired struct {
	Code    string
	Changes []words.Message // what was done, each a few words
}

// Done says what was done, in a few words.
func (r *Repaired) Done() words.Message { return words.New("repair.done", "changes", r.Changes) }

// Explanation says what was done, and why.
func (r *Repaired) Explanation() words.Message {
	return words.New("repair.explanation", "changes", r.Changes)
}

// What Repair can do.
var (
	changedQuotes  = words.New("repair.quotes")
	changedSpaces  = words.New("repair.spaces")
	changedSymbols = words.New("repair.symbols")
	changedIndent  = words.New("repair.indent")
	changedDigits  = words.New("repair.digits")
	changedPrompts = words.New("repair.prompts")
	changedFence   = words.New("repair.fence")
)

// lookAlikes are what other keyboards, and typesetting, put for Python's symbols.
var lookAlikes = map[rune]string{
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '‒': "-",
	'×': "*", '∗': "*", '٭': "*", '⋅': "*", '∙': "*", '÷': "/", '⁄': "/", '∕': "/", '٪': "%",
	'≤': "<=", '≥': ">=", '⩽': "<=", '⩾': ">=", '≠': "!=", '《': "<", '》': ">", '【': "[", '】': "]",
	'،': ",", '、': ",", '፣': ",", '؛': ";", '፤': ";", '٫': ".", '۔': ".", '。': ".", '٬': "_",
	'∶': ":", '꞉': ":", '։': ":", '፥': ":", '፦': ":",
}

// Repair mends characters outside strings and comments, a chat's fence, a console's prompts and
// an evenly indented block. Call it only on code that does not compile: it does not parse.
func Repair(code string) Repaired {
	var r repairer
	var session console
	var lines []sourceLine
	for line := range strings.SplitSeq(code, "\n") {
		inString := r.open != ""
		if unfenced, whole := withoutFence(line); !inString && unfenced != line {
			if r.note(changedFence); whole {
				session.answering = false
				continue
			}
			line = unfenced
		}
		if inString && session.answering { // A console prompts for each line of a long string too.
			line, _ = session.cutPrompt(line)
		} else if !inString {
			if typed := session.read(line); typed != line {
				r.note(changedPrompts)
				line = typed
			}
		}
		lines = append(lines, sourceLine{r.line(line), inString})
	}
	if dedent(lines) {
		r.note(changedIndent)
	}
	return Repaired{Code: join(lines), Changes: r.changes}
}

// ExpandTabs turns the tabs of each line's indentation into spaces.
func ExpandTabs(code string, width int) string {
	var r repairer
	var lines []sourceLine
	for line := range strings.SplitSeq(code, "\n") {
		if r.open == "" {
			column := 0
			for _, char := range Indentation(line) {
				if column++; char == '\t' {
					column += (width - column%width) % width
				}
			}
			line = strings.Repeat(" ", column) + line[len(Indentation(line)):]
		}
		r.line(line)
		lines = append(lines, sourceLine{text: line})
	}
	return join(lines)
}

// Indentation is the spaces and tabs that a line starts with.
func Indentation(line string) string {
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

type sourceLine struct {
	text     string
	inString bool // it continues a string from the line above
}

func join(lines []sourceLine) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.text
	}
	return strings.Join(texts, "\n")
}

func dedent(lines []sourceLine) bool {
	var code []string
	for _, line := range lines {
		if text := strings.TrimSpace(line.text); !line.inString && text != "" && text[0] != '#' {
			code = append(code, line.text)
		}
	}
	if len(code) == 0 {
		return false
	}
	margin := Indentation(code[0])
	if margin == "" || slices.ContainsFunc(code, func(line string) bool { return !strings.HasPrefix(line, margin) }) {
		return false
	}
	for i, line := range lines {
		if !line.inString {
			lines[i].text = strings.TrimPrefix(line.text, margin)
		}
	}
	return true
}

// repairer scans source a line at a time.
type repairer struct {
	open    string // the straight quotes that opened the current string, or ""
	curly   bool   // they were typed curly, so curly ones close it
	changes []words.Message
}

func (r *repairer) note(change words.Message) {
	if !slices.ContainsFunc(r.changes, change.Equal) {
		r.changes = append(r.changes, change)
	}
}

// line mends one line. If a string is left open, it may have been opened with a
// straight quote and closed with a curly one, so that reading is tried too.
func (r *repairer) line(line string) string {
	lenient := repairer{r.open, r.curly, slices.Clone(r.changes)}
	text := r.scan([]rune(line), false)
	if len(r.open) == 1 && !strings.HasSuffix(line, `\`) {
		r.open = ""
		if second := lenient.scan([]rune(line), true); lenient.open == "" {
			*r = lenient
			return second
		}
	}
	return text
}

func (r *repairer) scan(line []rune, lenient bool) string {
	var out strings.Builder
	for i := 0; i < len(line); i++ {
		char := line[i]
		quotes := quotesAt(line[i:])
		switch {
		case r.open == "" && char == '#':
			return out.String() + string(line[i:])
		case r.open == "" && quotes != "":
			r.open, r.curly = quotes, char != rune(quotes[0])
			i += r.writeQuotes(&out, line[i:], quotes)
		case r.open == "":
			out.WriteString(r.plain(char))
		case char == '\\' && i+1 < len(line):
			out.WriteString(string(line[i : i+2]))
			i++
		case strings.HasPrefix(quotes, r.open) && closes(line[i:], r.open, r.curly || lenient):
			i += r.writeQuotes(&out, line[i:], r.open)
			r.open = ""
		default:
			out.WriteRune(char)
		}
	}
	return out.String()
}

// writeQuotes writes straight quotes, and returns how many more runes they stand for.
func (r *repairer) writeQuotes(out *strings.Builder, typed []rune, quotes string) int {
	if string(typed[:len(quotes)]) != quotes {
		r.note(changedQuotes)
	}
	out.WriteString(quotes)
	return len(quotes) - 1
}

func closes(typed []rune, open string, curlyCloses bool) bool {
	if string(typed[:len(open)]) == open {
		return true
	}
	apostrophe := open == "'" && len(typed) > 1 && unicode.IsLetter(typed[1])
	return curlyCloses && !apostrophe
}

// quotesAt gives the one or three straight quotes that text starts with, however typed.
func quotesAt(text []rune) string {
	quote := straightQuote(text[0])
	alike := func(char rune) bool {
		return straightQuote(char) == quote && (char > unicode.MaxASCII) == (text[0] > unicode.MaxASCII)
	}
	if len(text) >= 3 && alike(text[1]) && alike(text[2]) {
		return strings.Repeat(quote, 3)
	}
	return quote
}

func straightQuote(char rune) string {
	switch char {
	case '"', '“', '”', '„', '‟', '″', '«', '»', '＂', '「', '」':
		return `"`
	case '\'', '‘', '’', '‚', '′', '＇', '´', '‹', '›':
		return "'"
	default:
		return ""
	}
}

func (r *repairer) plain(char rune) string {
	switch {
	case char <= unicode.MaxASCII:
		return string(char)
	case unicode.Is(unicode.Zs, char):
		r.note(changedSpaces)
		return " "
	case unicode.Is(unicode.Cf, char):
		r.note(changedSpaces)
		return ""
	case unicode.IsDigit(char):
		r.note(changedDigits)
		return string('0' + digitValue(char))
	case char >= '！' && char <= '～':
		r.note(changedSymbols)
		return string(char - '！' + '!')
	case lookAlikes[char] != "":
		r.note(changedSymbols)
		return lookAlikes[char]
	default:
		return string(char)
	}
}

// digitValue relies on Unicode keeping each script's digits in a row, from 0 to 9.
func digitValue(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}
