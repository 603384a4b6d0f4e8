package handin

import (
	"retrylab/app/learner/work"
	"retrylab/exercises/policy"
)

// WhoChecks says what is and is not judged by the lab.
const WhoChecks = "Code is checked automatically. Writing is not: it is for you or a mentor to review."

// Escalations are the states in which a job needs a person.
var Escalations = []string{policy.Review, policy.DeadLetter}

// Criterion is one line of the rubric. Saved ticks refer to its ID.
type Criterion struct{ ID, Text string }

// Rubric is what a student looks for in their own hand-in.
var Rubric = []Criterion{
	{"limits", "My policy has a limit on calls, and I can say why it waits as it does."},
	{"owners", "Each escalation has an owner who knows what to do next."},
	{"tests", "My cases try a normal input, an empty one and a failure."},
	{"revision", "I say what was wrong before my revision, and how I found out."},
	{"reflection", "My reflection finds out what happened before it repeats a write."},
}

// Checklist says what the student's own hand-in still lacks.
func Checklist(w *work.Work, name string) []Step {
	steps := Steps(w)
	tables := Step{Title: "Tables from your latest code"}
	tables.need(Fresh(w), "Fill in the tables")
	return append(append(steps[:], tables), writing(w, name)...)
}

// Missing lists what a hand-in lacks. passes is the result of checking the
// practical again: what the hand-in says about that is not used.
func Missing(w *work.Work, name string, passes bool) []string {
	var missing []string
	experiment := steps(w, passes)
	for _, step := range append(experiment[:], writing(w, name)...) {
		missing = append(missing, step.Missing...)
	}
	return missing
}

func writing(w *work.Work, name string) []Step {
	owners := Step{Title: "Owners"}
	for _, state := range Escalations {
		owners.need(written(work.Owner(state).Get(w)), "Say who owns “"+state+"”")
	}
	revision := Step{Title: "One revision"}
	change := work.Revision.Get(w)
	revision.need(change.Before.Code != change.After.Code, "Pick a before and an after")
	revision.need(written(work.RevisionReason.Get(w)), "Say why you made the change")
	reflection := Step{Title: "Reflection"}
	reflection.need(written(work.Reflection.Get(w)), "Write the reflection")
	signed := Step{Title: "Your name"}
	signed.need(written(name), "Add your name")
	return []Step{owners, revision, reflection, signed}
}
