package handin

import (
	"retrylab/app/learner/work"
	"retrylab/exercises/policy"
	"retrylab/exercises/words"
)

// Part is a written answer. It is plain text, and is shown exactly as it was typed.
type Part struct {
	ID       string // a mentor's saved marks refer to it
	Title    words.Message
	Question words.Message
	Field    work.Field[string]

	instruction words.Message // what to say while it is not written
}

// The written parts.
var (
	Prediction = Part{"prediction", words.New("part.prediction"), words.New("ask.prediction"),
		work.Prediction(PracticalLesson), words.New("need.prediction")}
	Observations = Part{"observations", words.New("part.observations"), words.New("ask.observations"),
		work.Observations, words.New("need.observations")}
	Limitation = Part{"limitation", words.New("part.limitation"), words.New("ask.limitation"),
		work.Limitation, words.New("need.limitation")}
	// Owners has a part for each state in which a job needs a person.
	Owners         = []Part{owner("owner-review", policy.Review), owner("owner-dead-letter", policy.DeadLetter)}
	RevisionReason = Part{"revision", words.New("part.revision"), words.New("ask.revision"),
		work.RevisionReason, words.New("need.reason")}
	Reflection = Part{"reflection", words.New("part.reflection"), words.New("ask.reflection"),
		work.Reflection, words.New("need.reflection")}
)

// Parts lists the written parts in the practical's order.
var Parts = []Part{Prediction, Observations, Limitation, Owners[0], Owners[1], RevisionReason, Reflection}

func owner(id, state string) Part {
	return Part{id, words.New("part.owner", "state", state), words.New("ask.owner", "state", state),
		work.Owner(state), words.New("need.owner", "state", state)}
}

// WhoChecks says what is and is not judged by the lab.
var WhoChecks = words.New("handin.who-checks")

// Criterion is one line of the self-review. Saved ticks refer to its ID.
type Criterion struct {
	ID   string
	Text words.Message
}

// Rubric is what a student looks for in their own hand-in.
var Rubric = []Criterion{
	{"limits", words.New("self-review.limits")},
	{"owners", words.New("self-review.owners")},
	{"tests", words.New("self-review.tests")},
	{"revision", words.New("self-review.revision")},
	{"reflection", words.New("self-review.reflection")},
}
