// Package lab is what every page shares: the course, the saved work, Python,
// and where the student is.
package lab

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/checks"
	"retrylab/exercises"
)

const (
	changedAction  = "changed"
	afterNextFrame = 20 * time.Millisecond
)

// Lab is one tab's state.
type Lab struct {
	Catalog    *exercises.Catalog
	Store      *store.Store
	Python     *bridge.Sandbox // for the student's lessons; nil when prerendering
	Route      Route
	SingleFile bool

	judges   map[string]*checks.Judge
	announce func()
	kept     kept
}

// Work is the active profile's work.
func (l *Lab) Work() *work.Work {
	return l.Store.Work()
}

// Code is the student's program for a lesson: the starter, until they edit it.
func (l *Lab) Code(lessonID string) string {
	return work.Code(lessonID).Or(l.Work(), l.Catalog.Lesson(lessonID).Exercise.Starter.Source)
}

// Record saves the result of a check.
func (l *Lab) Record(lessonID, code string, verdict *checks.Verdict) {
	attempt := work.Attempt{Code: code, Passed: verdict.Passed, Verdict: verdict.Summary(), At: time.Now()}
	if verdict.Mistake != nil {
		attempt.Mistake, attempt.Partial = verdict.Mistake.ID, verdict.Partly
	}
	work.RecordAttempt(l.Work(), lessonID, attempt)
	if verdict.Passed {
		work.PassedCode(lessonID).Set(l.Work(), code)
	}
	time.AfterFunc(afterNextFrame, l.Changed) // The verdict is drawn first.
}

// Judge returns a lesson's judge.
func (l *Lab) Judge(lessonID string) *checks.Judge {
	if l.judges[lessonID] == nil {
		judge, err := checks.NewJudge(l.Catalog.Lesson(lessonID), l.Python)
		if err != nil {
			panic(err) // The course's test builds every judge.
		}
		if l.judges == nil {
			l.judges = map[string]*checks.Judge{}
		}
		l.judges[lessonID] = judge
	}
	return l.judges[lessonID]
}

// Watch redraws a component after each Changed. Call it from OnMount.
func (l *Lab) Watch(ctx app.Context) {
	ctx.Handle(changedAction, func(app.Context, app.Action) {})
	if l.announce == nil { // The shell watches first, and is never dismounted.
		l.announce = func() { ctx.NewAction(changedAction) }
	}
}

// Changed says that other components may be showing something out of date.
func (l *Lab) Changed() {
	if l.announce != nil {
		l.announce()
	}
}
