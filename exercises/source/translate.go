package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// Passage is what a translator takes as one: a paragraph, a heading, a table's
// cell, a figure's label, a comment. The structure around it is never translated.
type Passage struct {
	Folder  string // under exercises/
	Place   string // its file and its number there: "lesson.md 3"
	English string
}

// Translator gives a passage in another language.
type Translator func(Passage) string

var (
	codeSpan = regexp.MustCompile("`[^`]*`|<code>.*?</code>")
	forTools = regexp.MustCompile(`^# (type|noqa):`)
	// htmlPassage matches the words in a figure, which is written as HTML.
	htmlPassage = regexp.MustCompile(
		`(?s)aria-label="([^"]*)"|<(?:text|figcaption|caption|th|td)\b[^>]*>(.*?)</(?:text|figcaption|caption|th|td)>`)
)

// say translates one passage. Numbers and code need no translator.
func (f *folder) say(file, english string) string {
	if f.translate == nil || !strings.ContainsFunc(codeSpan.ReplaceAllString(english, ""), unicode.IsLetter) {
		return english
	}
	if f.passages == nil {
		f.passages = map[string]int{}
	}
	f.passages[file]++
	return f.translate(Passage{f.name, fmt.Sprint(file, " ", f.passages[file]), english})
}

func (f *folder) sayMarkdown(file, prose string) string {
	if f.translate == nil {
		return prose
	}
	source := []byte(prose)
	var out strings.Builder
	done := 0
	document := markdown.Parser().Parse(text.NewReader(source))
	// The walker returns no error.
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || node.Type() != ast.TypeBlock || node.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		start, stop := node.Lines().At(0).Start, node.Lines().At(node.Lines().Len()-1).Stop
		out.WriteString(prose[done:start] + f.sayBlock(file, node, source, prose[start:stop]))
		done = stop
		return ast.WalkSkipChildren, nil
	})
	return out.String() + prose[done:]
}

func (f *folder) sayBlock(file string, node ast.Node, source []byte, block string) string {
	switch node := node.(type) {
	case *ast.HTMLBlock:
		return htmlPassage.ReplaceAllStringFunc(block, func(element string) string {
			if strings.HasPrefix(element, `<text translate="no"`) {
				return element
			}
			at := slices.DeleteFunc(htmlPassage.FindStringSubmatchIndex(element)[2:], func(i int) bool { return i < 0 })
			return element[:at[0]] + f.say(file, element[at[0]:at[1]]) + element[at[1]:]
		})
	case *ast.FencedCodeBlock:
		if string(node.Language(source)) == "python" {
			return f.sayComments(file, block)
		}
		return block
	case *ast.CodeBlock:
		return block
	}
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	english := strings.TrimSpace(strings.Join(lines, " "))
	if said := f.say(file, english); said != english {
		return said + block[len(strings.TrimRight(block, " \n")):]
	}
	return block
}

// sayComments translates a program's comments. A run of them, one under the other, is one passage.
func (f *folder) sayComments(file, code string) string {
	var out strings.Builder
	done, comments := 0, commentsIn(code)
	for len(comments) > 0 {
		start, stop := comments[0][0], comments[0][1]
		before := code[strings.LastIndex(code[:start], "\n")+1 : start]
		joint := "\n" + before + "# "
		if strings.TrimSpace(before) != "" { // It follows code, so it has one line.
			joint = " "
		}
		for comments = comments[1:]; len(comments) > 0 && code[stop:comments[0][0]+2] == joint; comments = comments[1:] {
			stop = comments[0][1]
		}
		english := code[start+2 : stop]
		if joint != " " {
			english = strings.ReplaceAll(english, joint, "\n")
		}
		out.WriteString(code[done:start+2] + strings.ReplaceAll(f.say(file, english), "\n", joint))
		done = stop
	}
	return out.String() + code[done:]
}

// commentsIn gives where each comment that is meant for people starts and stops.
func commentsIn(code string) (comments [][2]int) {
	tokens, _ := chroma.Tokenise(lexers.Get("python"), nil, code) // highlight reports the same error.
	at := 0
	for _, token := range tokens {
		if token.Type == chroma.CommentSingle && strings.HasPrefix(token.Value, "# ") && !forTools.MatchString(token.Value) {
			comments = append(comments, [2]int{at, at + len(token.Value)})
		}
		at += len(token.Value)
	}
	return comments
}
