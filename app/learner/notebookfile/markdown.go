package notebookfile

import (
	"strings"

	"retrylab/exercises/words"
)

const (
	marks      = "\\`*_[]<>|&#!~"
	dollar     = `<span>\$</span>` // Jupyter would take what lies between two plain ones for mathematics.
	fenceStyle = "text"
)

// plain makes text safe inside a line or a table of Markdown.
func plain(text string) string { return escape(strings.Join(strings.Fields(text), " ")) }

func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '$':
			out.WriteString(dollar)
		case r == '\n' || r == '\r':
			out.WriteByte(' ')
		case strings.ContainsRune(marks, r):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// unescape reads back what plain wrote.
func unescape(markdown string) string {
	pairs := []string{dollar, "$", `\$`, "$"}
	for _, r := range marks {
		pairs = append(pairs, `\`+string(r), string(r))
	}
	return strings.NewReplacer(pairs...).Replace(markdown)
}

// said writes a message as one line of Markdown.
func said(message words.Message) string {
	var out strings.Builder
	for _, span := range message.Spans() {
		text := escape(span.Text)
		if span.Code && !strings.ContainsAny(span.Text, "`|\r\n") {
			text = "`" + span.Text + "`"
		}
		if span.Strong {
			text = "**" + text + "**"
		}
		out.WriteString(text)
	}
	return out.String()
}

func heading(title string) string { return "### " + title + "\n\n" }

// fenced makes text show exactly as it was typed, whatever it holds.
func fenced(text string) string {
	longest, run := 2, 0
	for _, c := range []byte(text) {
		if run++; c != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + fenceStyle + "\n" + text + "\n" + fence
}

// unfenced reads back what fenced wrote, with anything that was typed above or below it.
func unfenced(markdown string) string {
	at := 0
	for line := range strings.Lines(markdown) {
		fence, opens := strings.CutSuffix(strings.TrimSpace(line), fenceStyle)
		if opens && len(fence) >= 3 && strings.Trim(fence, "`") == "" {
			text, below := markdown[at+len(line):], ""
			if end := strings.LastIndex(text, fence); end >= 0 {
				text, below = strings.TrimSuffix(text[:end], "\n"), text[end+len(fence):]
			}
			return paragraphs(strings.TrimSpace(markdown[:at]), text, strings.TrimSpace(below))
		}
		at += len(line)
	}
	return strings.TrimSpace(markdown)
}

// paragraphs joins the texts that are not empty.
func paragraphs(texts ...string) string {
	joined := ""
	for _, text := range texts {
		if joined != "" && text != "" {
			joined += "\n\n"
		}
		joined += text
	}
	return joined
}
