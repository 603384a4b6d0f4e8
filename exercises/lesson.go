// Package exercises describes the course. Each lesson is a folder beside this
// file; package source reads the folders at build time, and the browser gets
// the result as a Catalog.
package exercises

// HTML is markup that the build rendered from the project's own files.
// Nothing a learner typed is ever converted to it.
type HTML string

// Summary is what an outline shows of a lesson.
type Summary struct {
	ID      string // the folder's name, the page's name, and the key of saved work
	Number  int
	Title   string
	Minutes int
	Goal    string // what the student will do, in a sentence
	Core    bool   // one of the lessons that complete the module
}

// Lesson is one page of the course and everything needed to judge it.
type Lesson struct {
	Summary
	Explanation HTML
	Figure      string // which live figure follows the explanation, if any
	Example     Example
	Takeaway    HTML
	Links       []Link
	Exercise    Exercise
	Quiz        []Question
	Practical   bool // the lesson ends in the experiment and the hand-in
}

// Link is further reading.
type Link struct {
	Title string
	URL   string
}

// Program is Python source with its highlighted form.
type Program struct {
	Source string
	HTML   HTML // a whole <pre> element
}

// Example is a complete program that the student predicts, runs and changes.
type Example struct {
	Prompt  HTML // asks for the prediction; it can be answered with the code folded
	Program Program
	Output  string
}

// Exercise is the function that the student writes. Every Python value in it
// is the text of a literal.
type Exercise struct {
	Task       HTML
	Parameters []Parameter
	Starter    Program
	Solution   Program
	Cases      []Case
	Edges      [][]string // inputs swept as well as the product of the parameters' values
	Hints      []HTML
	Mistakes   []Mistake
	// Driver, when set, is Python that defines drive(solve, *inputs) and returns
	// (result, trace). It stands between the inputs and a solve that takes
	// callables, whose parameters Signature then names.
	Driver    string
	Signature []string
	// Script, when set, is a program to download, with a place for the student's solution.
	Script string
}

// Parameter is one input, with the values to sweep, simplest first.
type Parameter struct {
	Name   string
	Values []string
}

// Case is a named input that the student sees.
type Case struct {
	ID     string
	Name   string
	Inputs []string
}

// Mistake is a known wrong program. Its texts mark code with backticks.
type Mistake struct {
	ID      string
	Title   string // a few words, for the mentor's summary and the bug hunt
	Message string // explains the mistake without giving the answer
	Nudge   string // points toward a case that would catch it
	Source  string
}

// Question is one quiz question. Saved answers refer to its IDs.
type Question struct {
	ID      string
	Prompt  HTML // inline markup
	Options []Option
}

// Option is one answer, with the reason that it is right or wrong.
type Option struct {
	ID      string
	Text    HTML // inline markup
	Reason  HTML // inline markup
	Correct bool
}

// SolveParameters names the parameters that the student's solve takes.
func (e *Exercise) SolveParameters() []string {
	if e.Driver != "" {
		return e.Signature
	}
	names := make([]string, len(e.Parameters))
	for i, parameter := range e.Parameters {
		names[i] = parameter.Name
	}
	return names
}

// QuizScore counts the right ones among answers, which map question IDs to option IDs.
func (l *Lesson) QuizScore(answers map[string]string) int {
	right := 0
	for _, question := range l.Quiz {
		for _, option := range question.Options {
			if option.Correct && answers[question.ID] == option.ID {
				right++
			}
		}
	}
	return right
}
