package cohort

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/store"
	"retrylab/app/learner/work"
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// MaxFiles is how many hand-ins one class may have.
const MaxFiles = 1000

// File is a hand-in that is read only when needed, so that a class is never all in memory.
type File struct {
	Name string
	Size int
	Read func() ([]byte, error)
}

// Row is one file. It is waiting until it has a Report or a Problem.
type Row struct {
	Number  int // its place in the order of arrival
	File    File
	Name    string
	Report  *Report
	Problem string // why it could not be checked
	Notes   []string
	sum     string
}

// Waiting reports whether the file is still to be checked.
func (r *Row) Waiting() bool { return r.Report == nil && r.Problem == "" }

// Title is the student's name, or failing that the file's.
func (r *Row) Title() string { return cmp.Or(r.Name, r.File.Name) }

// Sandbox is a Python that is thrown away after one hand-in.
type Sandbox interface {
	python.Sandbox
	Close()
}

// Class is the hand-ins that a mentor has dropped in. It is not safe for
// concurrent use, but in the browser Add may be called while Run waits.
type Class struct {
	Course
	Rows []*Row
}

// Add queues files, and returns how many were left out for being past MaxFiles.
func (c *Class) Add(files []File) (leftOut int) {
	room := min(len(files), MaxFiles-len(c.Rows))
	for _, file := range files[:room] {
		c.Rows = append(c.Rows, &Row{Number: len(c.Rows), File: file})
	}
	return len(files) - room
}

// Done counts the rows that are not waiting.
func (c *Class) Done() int {
	done := 0
	for _, row := range c.Rows {
		if !row.Waiting() {
			done++
		}
	}
	return done
}

// Run checks the waiting files in turn, each in a sandbox of its own from
// start, which must not wait for it to be ready: the next one starts while this
// one works. Run stops early only if ctx ends or Python cannot run at all.
func (c *Class) Run(ctx context.Context, start func() Sandbox, progress func()) error {
	var next Sandbox
	defer func() {
		if next != nil {
			next.Close()
		}
	}()
	for ctx.Err() == nil {
		i := slices.IndexFunc(c.Rows, (*Row).Waiting)
		if i < 0 {
			return nil
		}
		row := c.Rows[i]
		if w := c.admit(row); w != nil {
			sandbox := next
			if next = nil; sandbox == nil {
				sandbox = start()
			}
			if slices.ContainsFunc(c.Rows[i+1:], (*Row).Waiting) {
				next = start()
			}
			report, err := c.check(ctx, sandbox, w, row.Name)
			sandbox.Close()
			if err != nil {
				return err
			}
			row.finish(report)
		}
		progress()
	}
	return ctx.Err()
}

// Open reads a hand-in's work.
func (c Course) Open(file File) (*notebookfile.Imported, error) {
	if file.Size > notebookfile.MaxBytes {
		return nil, notebookfile.ErrTooBig
	}
	data, err := file.Read()
	if err != nil {
		return nil, words.Marked("The file could not be read. It may be a folder, or it may have been moved or changed.")
	}
	imported, err := notebookfile.Import(c.Catalog, work.New(), data)
	if err == nil && imported.Origin == notebookfile.Foreign {
		return nil, words.Marked("This notebook did not come from Retry Lab.")
	}
	return imported, err
}

// admit returns the work to check, or gives the row its Problem.
func (c *Class) admit(row *Row) *work.Work {
	imported, err := c.Open(row.File)
	if err != nil {
		row.Problem = err.Error()
		return nil
	}
	row.Name, row.Notes = store.CleanName(imported.Name), nil
	row.sum = work.Sum(row.Name + contents(notebookfile.Notebook{Catalog: c.Catalog, Work: imported.Work}))
	for _, other := range c.Rows {
		if other.Report != nil && other.sum == row.sum {
			row.Problem = "This is a duplicate of " + other.File.Name + "."
			return nil
		}
	}
	if i := slices.IndexFunc(c.Rows, func(o *Row) bool { return o.Report != nil && strings.EqualFold(o.Name, row.Name) }); i >= 0 && row.Name != "" {
		row.Notes = append(row.Notes, "The same name as in "+c.Rows[i].File.Name+", with different work.")
	}
	if imported.Origin == notebookfile.Partial {
		row.Notes = append(row.Notes, "The progress cell was deleted, so the name, quiz and steps are unknown.")
	}
	return imported.Work
}

// contents is the work without the IDs that an import gives to new cells and cases.
func contents(n notebookfile.Notebook) string {
	records, texts := n.Work.Records(), []string{}
	delete(records, work.Cells.Key())
	for _, cell := range n.Cells() {
		texts = append(texts, n.Source(cell))
		delete(records, work.CellSource(cell.ID).Key())
		delete(records, work.CellOutput(cell.ID).Key())
	}
	for _, lesson := range n.Catalog.Outline {
		field := work.Cases(lesson.ID)
		cases := field.Get(n.Work)
		for i := range cases {
			cases[i].ID = ""
		}
		records[field.Key()] = work.Encode(cases)
	}
	return work.Encode([]any{records, texts})
}

func (r *Row) finish(report *Report) {
	r.Report = report
	for _, lesson := range report.Lessons {
		if lesson.Halted {
			r.Notes = append(r.Notes, "Lesson "+strconv.Itoa(lesson.Number)+": "+lesson.Verdict)
		}
	}
}
