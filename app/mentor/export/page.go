package export

import (
	"cmp"
	"slices"
	"strings"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// PageType is the media type of a feedback page.
const PageType = "text/html;charset=utf-8"

const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>:root{color-scheme:light dark}
body{font:100%/1.5 system-ui,sans-serif;max-width:40rem;margin:auto;padding:1rem;overflow-wrap:anywhere}
h1{font-size:1.5rem}h2{font-size:1.15rem;margin:1.5em 0 0;padding-top:1em;border-top:1px solid #8886}
blockquote{margin:1em 0;padding:.5em .75em;background:#8882;border-radius:.4em}
.remark{border-inline-start:4px solid #2a8f9c;padding-inline-start:.75em}code{font-size:1rem}</style>
`

// Page is one student's feedback, in their language. It has no script, and says nothing of anyone else.
func Page(class *cohort.Class, student *cohort.Student) File {
	p := newPage(class, student)
	direction := map[bool]string{false: "ltr", true: "rtl"}[p.language.RightToLeft]
	title := words.New("feedback.title", "name", student.Title())
	p.WriteString(`<!doctype html><html lang="` + p.language.Tag + `" dir="` + direction + `">` + head)
	p.WriteString("<title>" + escape(p.language.Text(title)) + "</title>\n")
	p.element("h1", title)
	p.total()
	p.remarks(marking.Overall)
	for _, line := range p.lines() {
		p.element("h2", p.lineSummary(line))
		switch {
		case line.Guide != nil:
			p.written(line)
		case !line.Known:
		case line.ID == marking.Code:
			p.lessons()
		case line.ID == marking.Cases:
			p.element("p", words.New("feedback.bugs", "got", line.Got, "count", line.Of))
		case line.ID == marking.Quiz:
			p.element("p", words.New("feedback.answers", "got", line.Got, "count", line.Of))
		}
	}
	name := intake.FileName(student.Title() + " " + student.Number())
	return File{cmp.Or(name, student.ID) + ".html", []byte(p.String() + "</html>\n")}
}

type page struct {
	strings.Builder
	catalog  *exercises.Catalog
	language *words.Language
	student  *cohort.Student
}

func newPage(class *cohort.Class, student *cohort.Student) *page {
	tag := cmp.Or(student.Language, "en") // The first release spoke only English.
	return &page{catalog: class.Catalog, language: class.Catalog.LanguageOf(tag), student: student}
}

// escape takes in the backslash, which Moodle's reader of CSV would let hide a quote.
var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `\`, "&#92;", "\r", "", "\n", "<br>").Replace

func (p *page) element(tag string, message words.Message) {
	p.WriteString("<" + tag + ">")
	for _, span := range p.language.Spans(message) {
		text := escape(span.Text)
		switch {
		case span.Code:
			text = `<code dir="ltr" translate="no">` + text + "</code>"
		case span.Value:
			text = "<bdi>" + text + "</bdi>"
		}
		if span.Strong {
			text = "<strong>" + text + "</strong>"
		}
		p.WriteString(text)
	}
	p.WriteString("</" + tag + ">\n")
}

// lines leaves out the parts that count for nothing, unless the mentor has commented on them.
func (p *page) lines() marking.Total {
	return slices.DeleteFunc(p.student.Total(), func(line marking.Line) bool {
		return line.Worth == 0 && len(p.student.Remarks(line.ID)) == 0 && line.ID != marking.Code
	})
}

func (p *page) total() {
	total := p.student.Total()
	if points, known := total.Points(); known {
		p.element("p", words.New("feedback.your-total", "points", points, "worth", total.Worth()))
	} else {
		p.element("p", words.New("feedback.no-total"))
	}
}

func (p *page) lineSummary(line marking.Line) words.Message {
	switch {
	case line.Worth == 0:
		return line.Title
	case !line.Known:
		return words.New("feedback.part-unmarked", "part", line.Title)
	}
	return words.New("feedback.part-points", "part", line.Title, "points", line.Points(), "worth", line.Worth)
}

func (p *page) remarks(partID string) {
	for _, remark := range p.student.Remarks(partID) {
		p.WriteString(`<p class="remark" dir="auto">` + escape(remark) + "</p>\n")
	}
}

func (p *page) written(line marking.Line) {
	if answer := line.Answer(p.student.Work); answer != "" {
		p.WriteString(`<blockquote dir="auto">` + escape(answer) + "</blockquote>\n")
	}
	p.remarks(line.ID)
	if line.Known && line.Got < line.Of {
		p.element("p", words.New("feedback.good-answer"))
		p.WriteString("<ul>")
		for _, point := range line.Guide {
			p.element("li", point)
		}
		p.WriteString("</ul>\n")
	}
}

func (p *page) lessons() {
	for _, summary := range p.catalog.Outline {
		lesson := p.student.Report().Lesson(summary.ID)
		title := words.Marked(p.catalog.TitleIn(p.language.Tag, summary))
		switch {
		case lesson.Passed:
			p.element("p", words.New("feedback.lesson-passed", "lesson", title))
		case lesson.Started:
			p.element("p", words.New("feedback.lesson-failed", "lesson", title))
			p.failures(lesson.Failures)
		case summary.Core:
			p.element("p", words.New("feedback.lesson-unstarted", "lesson", title))
		}
	}
}

func (p *page) failures(failures []recheck.Failure) {
	p.WriteString("<ul>")
	for _, failure := range failures {
		p.element("li", Failure(failure))
	}
	p.element("li", words.New("feedback.check-again"))
	p.WriteString("</ul>\n")
}

// Failure says what went wrong with one input.
func Failure(f recheck.Failure) words.Message {
	switch {
	case f.Broke:
		return words.New("feedback.broke", "call", f.Call)
	case f.Raised != "":
		return words.New("feedback.raised", "call", f.Call, "expected", f.Expected, "error", f.Raised)
	case f.Returned != "":
		return words.New("feedback.returned", "call", f.Call, "expected", f.Expected, "actual", f.Returned)
	}
	return words.New("feedback.unfinished", "call", f.Call, "expected", f.Expected)
}
