package notebookfile

import (
	"encoding/json"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks/jsonshape"
	"retrylab/exercises/words"
)

const fileFormat = 1

// Limits on the progress cell.
const (
	maxRecords       = 1000
	maxProgressItems = 50_000
)

// progress is the last cell of the file, which docs/saved-format.md describes.
// It holds all that a reader needs to know of the language that the file is in.
type progress struct {
	Format   int                        `json:"format"`
	Name     string                     `json:"name"`
	Language string                     `json:"language"` // that the file is written in
	Records  map[string]json.RawMessage `json:"records"`
	Sums     map[string]string          `json:"sums"`   // each cell as it was written, by key or ID
	Given    map[string]string          `json:"given"`  // the sums of the lab's own cells that were unchanged
	By       blank                      `json:"by"`     // the title's line for the name
	Number   blank                      `json:"number"` // and for the student number
	Rubric   []string                   `json:"rubric"` // the IDs of the self-review's lines, in order
}

var errProgress = words.New("file.bad-progress")

// body is the text of the progress cell. Encode escapes ">", so nothing in the work can end the comment.
func (p progress) body() string {
	return said(words.New("ipynb.progress")) + "\n\n<!--\n" + work.Encode(p) + "\n-->"
}

// readProgress reads back what body wrote.
func readProgress(body string) (*progress, error) {
	start, end := strings.Index(body, "{"), strings.LastIndex(body, "}")
	if start < 0 || end < start {
		return nil, errProgress
	}
	if shape := jsonshape.Of(body[start:]); shape.Depth > maxDepth || shape.Items > maxProgressItems {
		return nil, errProgress
	}
	var saved progress
	err := json.Unmarshal([]byte(body[start:end+1]), &saved)
	if saved.Format > fileFormat {
		return nil, words.New("file.newer")
	}
	if err != nil || saved.Format != fileFormat || max(len(saved.Records), len(saved.Sums)) > maxRecords {
		return nil, errProgress
	}
	for key, record := range saved.Records {
		if !validKey(key) || !work.Importable(key, string(record)) {
			return nil, errProgress
		}
	}
	if saved.Given == nil {
		saved.addFirstRelease()
	}
	return &saved, nil
}

// addFirstRelease fills in what the first release had no need to write, as it had one language.
func (p *progress) addFirstRelease() {
	p.Given = map[string]string{
		"about-jobs":    "24tyxt78ajfd3",
		"about-policy":  "3es6rvz8cxr62",
		"about-predict": "39hzjkfy7nv0t",
		"keep-backoff":  "172b7q0jkb96r",
		"run-jobs":      "36e8bh9up2z57",
		"run-unsafe":    "3b0t2o45bnq8f",
	}
	p.By = blank{Before: "By ", Value: "a student with no name yet"}
	if p.Name != "" {
		p.By.Value = strings.ReplaceAll(plain(p.Name), dollar, `\$`)
	}
	p.Rubric = []string{"limits", "owners", "tests", "revision", "reflection"}
}

func validKey(key string) bool {
	printable := !slices.ContainsFunc([]byte(key), func(c byte) bool { return c < ' ' || c > '~' })
	return key != "" && len(key) <= 100 && printable
}

// blank is a line of a cell with one place in it that a student may fill in elsewhere.
type blank struct {
	Before string `json:"before"`
	Value  string `json:"value"`
	After  string `json:"after"`
}

// hole stands for a blank's value in a message.
const hole = "\x00"

func blankIn(line words.Message, value string) blank {
	before, after, _ := strings.Cut(said(line), hole)
	return blank{before, value, after}
}

func (b blank) String() string { return b.Before + b.Value + b.After }

// take finds the blank's line, and puts it back as it was written. It reports a new value, if there is one.
func (b blank) take(lines []string) (value string, changed bool) {
	for i, line := range lines {
		value, starts := strings.CutPrefix(line+" ", b.Before) // Editors trim the space before an empty value.
		value, ends := strings.CutSuffix(strings.TrimSpace(value), strings.TrimSpace(b.After))
		if starts && ends && b.Before+b.After != "" {
			lines[i], value = b.String(), strings.TrimSpace(value)
			return unescape(value), value != b.Value
		}
	}
	return "", false
}
