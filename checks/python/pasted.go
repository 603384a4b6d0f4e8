package python

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// withoutFence takes a chat's code fence off either end of a line. whole means that nothing else was there.
func withoutFence(line string) (code string, whole bool) {
	for _, fence := range []string{"```", "~~~"} {
		if rest, fenced := strings.CutPrefix(strings.TrimFunc(line, isBlank), fence); fenced {
			rest = strings.TrimLeft(rest, fence)
			language := !strings.ContainsFunc(strings.TrimFunc(rest, isBlank), func(char rune) bool {
				return !unicode.IsLetter(char) && !unicode.IsDigit(char) && char != '-'
			})
			return strings.TrimRight(rest, fence), language
		}
	}
	if rest, fenced := strings.CutSuffix(strings.TrimRightFunc(line, isBlank), "```"); fenced {
		if bare := Lines(strings.TrimRight(rest, "`") + " `")[0]; bare.Has("`") { // It is in no string or comment.
			return strings.TrimRight(rest, "`"), false
		}
	}
	return line, false
}

func isBlank(char rune) bool {
	return unicode.IsSpace(char) || unicode.Is(unicode.Cf, char)
}

// console follows a session that was copied from Python's own console, IDLE or IPython.
type console struct {
	prompted  bool // a prompt has been seen
	answering bool // no code or blank line has come since
}

// read takes the prompt off a line, or turns the console's answer into a comment.
func (c *console) read(line string) string {
	if code, found := c.cutPrompt(line); found {
		c.prompted, c.answering = true, true
		return code
	}
	text := strings.TrimFunc(line, isBlank)
	isAnswer := strings.HasPrefix(text, "Out[") && c.prompted || c.answering && text != "" && !looksLikeCode(line)
	if isAnswer || isGreeting(text) {
		return "# " + line
	}
	c.answering = false
	return line
}

// isGreeting knows what a console says as it starts.
func isGreeting(text string) bool {
	greetings := []string{"$ python", "Python 3.", `Type "help"`, "Type 'copyright'", "IPython "}
	return slices.ContainsFunc(greetings, func(start string) bool { return strings.HasPrefix(text, start) })
}

func (c *console) cutPrompt(line string) (code string, found bool) {
	text := strings.TrimLeftFunc(line, isBlank)
	prompts := []string{">>>>", ">>>", "....:", "...:", "(Pdb)"}
	if count, ok := strings.CutPrefix(text, "In ["); ok {
		prompts = []string{text[:len(text)-len(strings.TrimLeft(count, "0123456789 *"))] + "]:"}
	}
	// Alone or indented, three dots are also Python's word for "nothing yet".
	if c.prompted || Indentation(line) == "" && strings.TrimRightFunc(text, isBlank) != "..." {
		prompts = append(prompts, "...", "…")
	}
	for _, prompt := range prompts {
		if code, found = strings.CutPrefix(text, prompt); found {
			if gap, size := utf8.DecodeRuneInString(code); unicode.Is(unicode.Zs, gap) {
				code = code[size:]
			}
			return code, true
		}
	}
	return line, false
}

var statementWords = strings.Fields(
	"def class if elif else for while try except finally with return import from print pass break continue raise")

func looksLikeCode(text string) bool {
	line := Lines(text)[0]
	if line.Starts("File", "Traceback") {
		return false
	}
	indented := line.Indentation != "" || strings.IndexFunc(text, isBlank) == 0
	statement := line.Starts(statementWords...) || line.Has("=") || line.Has("solve", "(")
	return indented || statement || len(line.Tokens) == 0
}
