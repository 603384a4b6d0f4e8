package cohort

import (
	"strings"
	"time"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/match"
	"retrylab/app/mentor/recheck"
	"retrylab/app/mentor/roster"
	"retrylab/exercises/words"
)

// A record's key is "kind/class", or "kind/class/id". The kinds are part of the saved format.
// Marks belong to files and not to students, so that no change of mind about whose a file is can lose one.
var (
	infos     = work.Family[*Info]("class", words.New("review.saved-class"))
	lists     = work.Family[*roster.List]("class-list", words.New("review.saved-class"))
	weights   = work.Family[*marking.Weights]("class-weights", words.New("review.saved-class"))
	handIns   = work.Family[*HandIn]("class-hand-in", words.New("review.saved-class"))
	reports   = work.Family[*recheck.Report]("class-report", words.New("review.saved-class"))
	decisions = work.Family[*Decision]("class-decision", words.New("review.saved-class"))
	strays    = work.Family[*Stray]("class-stray", words.New("review.saved-class"))
	marks     = work.Family[*marking.Mark]("class-mark", words.New("review.saved-mark"))
	comments  = work.Family[*marking.Comment]("class-comment", words.New("review.saved-mark"))
	openClass = work.Note[string]("open-class")
)

const kindPrefix = "class"

// Info tells one class from another.
type Info struct {
	Name    string    `json:"name"`
	Started time.Time `json:"started"`
}

// Decision is what the mentor has said about a file.
type Decision struct {
	match.Decision
	// CountsUpTo makes this the version that counts, until one arrives with a later number than this.
	CountsUpTo int `json:"countsUpTo,omitempty"`
}

// Stray is a file that is not a hand-in.
type Stray struct {
	Path   string             `json:"path"`
	Moodle intake.Participant `json:"moodle,omitzero"`
	Why    words.Message      `json:"why"`
}

// splitKey takes a record's key apart. The class is "" for any other record.
func splitKey(key string) (kind, class, id string) {
	if !strings.HasPrefix(key, kindPrefix) {
		return "", "", ""
	}
	kind, rest, _ := strings.Cut(key, "/")
	class, id, _ = strings.Cut(rest, "/")
	return kind, class, id
}

func joinKey(parts ...string) string { return strings.TrimRight(strings.Join(parts, "/"), "/") }

// follow decodes one record into the map that holds its kind, or takes it out.
func follow[T any](held map[string]*T, id string, w *work.Work, field work.Field[*T]) {
	if held[id] = field.Get(w); held[id] == nil {
		delete(held, id)
	}
}
