// Package marking holds the rubric, and turns marks and weights into a total.
package marking

import (
	"slices"
	"strings"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// Top is the best mark for a written part: one point for each line of its guide.
const Top = 3

// The IDs of the parts that the re-check scores, and of two that pages treat apart.
const (
	Code     = "code"
	Cases    = "cases"
	Quiz     = "quiz"
	Revision = "revision"
	Overall  = "overall" // takes a comment, and no mark
)

// Part is one share of the total. Saved marks and weights refer to its ID.
type Part struct {
	ID     string
	Title  words.Message
	Weight float64 // until the mentor changes it
	// Guide says what a good answer holds. Only written parts have one.
	Guide []words.Message
	// asked are the IDs of the hand-in's parts that make up the answer, if they are not just ID.
	asked []string
}

// Scored lists the parts that need no marking.
var Scored = []Part{
	{ID: Code, Title: words.New("feedback.code"), Weight: 30},
	{ID: Cases, Title: words.New("feedback.cases"), Weight: 10},
	{ID: Quiz, Title: words.New("feedback.quiz"), Weight: 12},
}

// Written lists the parts that a mentor marks. Their weights are multiples of Top, so points are whole.
var Written = []Part{
	{ID: "prediction", Title: words.New("feedback.prediction"), Weight: 6, Guide: []words.Message{
		words.New("feedback.prediction-1"), words.New("feedback.prediction-2"), words.New("feedback.prediction-3"),
	}},
	{ID: "observations", Title: words.New("feedback.observations"), Weight: 9, Guide: []words.Message{
		words.New("feedback.observations-1"), words.New("feedback.observations-2"),
		words.New("feedback.observations-3"),
	}},
	{ID: "limitation", Title: words.New("feedback.limitation"), Weight: 6, Guide: []words.Message{
		words.New("feedback.limitation-1"), words.New("feedback.limitation-2"), words.New("feedback.limitation-3"),
	}},
	{ID: "owners", Title: words.New("feedback.owners"), Weight: 9, Guide: []words.Message{
		words.New("feedback.owners-1"), words.New("feedback.owners-2"), words.New("feedback.owners-3"),
	}, asked: []string{"owner-review", "owner-dead-letter"}},
	{ID: Revision, Title: words.New("feedback.revision"), Weight: 9, Guide: []words.Message{
		words.New("feedback.revision-1"), words.New("feedback.revision-2"), words.New("feedback.revision-3"),
	}},
	{ID: "reflection", Title: words.New("feedback.reflection"), Weight: 9, Guide: []words.Message{
		words.New("feedback.reflection-1"), words.New("feedback.reflection-2"), words.New("feedback.reflection-3"),
	}},
}

// Parts lists all of them, in the order of the total.
var Parts = slices.Concat(Scored, Written)

// Questions lists what the student was asked for this part.
func (p Part) Questions() []handin.Part {
	var questions []handin.Part
	for _, question := range handin.Parts {
		if question.ID == p.ID || slices.Contains(p.asked, question.ID) {
			questions = append(questions, question)
		}
	}
	return questions
}

// Answer is what the student wrote for this part.
func (p Part) Answer(w *work.Work) string {
	var texts []string
	for _, question := range p.Questions() {
		texts = append(texts, question.Field.Get(w))
	}
	return strings.TrimSpace(strings.Join(texts, "\n"))
}

// Basis sums what a mark for this part is given to.
func (p Part) Basis(w *work.Work) string {
	marked := p.Answer(w)
	if p.ID == Revision {
		change := work.Revision.Get(w)
		marked += "\x00" + change.Before.Code + "\x00" + change.After.Code
	}
	return work.Sum(marked)
}
