package cohort

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"retrylab/app/learner/work"
	"retrylab/checks/jsonshape"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// The class file.
const (
	MaxClassFileMegabytes = 200
	classFileFormat       = 1
	classFileMark         = `"retryLabClass"`
	maxClassFileDepth     = 100
	firstClass            = "1"
)

// Shelf is all of one mentor's classes. One of them is open.
type Shelf struct {
	Catalog *exercises.Catalog
	Records *work.Work
	// Together saves all that change does in one transaction.
	Together func(change func())

	open *Class
}

// Class is the open class, as it is saved now.
func (s *Shelf) Class() *Class {
	if id := cmp.Or(openClass.Get(s.Records), firstClass); s.open == nil || s.open.ID != id {
		s.open = newClass(s, id)
	}
	s.open.refresh()
	return s.open
}

// Others lists the classes that are not open, latest first.
func (s *Shelf) Others() []*Info {
	var others []*Info
	for _, id := range work.IDs(s.Records, infos) {
		if info := infos(id).Get(s.Records); info != nil && id != cmp.Or(openClass.Get(s.Records), firstClass) {
			info.ID, others = id, append(others, info)
		}
	}
	slices.SortStableFunc(others, func(a, b *Info) int { return b.Started.Compare(a.Started) })
	return others
}

// Open makes a class the open one.
func (s *Shelf) Open(id string) { openClass.Set(s.Records, id) }

// StartAnother opens an empty class. The last one stays on the shelf.
func (s *Shelf) StartAnother() { s.Open(work.NewID()) }

// Remove deletes the open class.
func (s *Shelf) Remove() {
	class := s.Class()
	s.Together(func() {
		for key := range class.seen {
			s.Records.Put(key, "")
		}
		s.StartAnother()
	})
}

type classFile struct {
	Format  int                        `json:"retryLabClass"`
	Records map[string]json.RawMessage `json:"records"` // by "kind" or "kind/id"
}

// File is the class with its marks, to open on another device.
func (c *Class) File() []byte {
	c.refresh()
	file := classFile{classFileFormat, map[string]json.RawMessage{}}
	for key, record := range c.seen {
		kind, _, id := splitKey(key)
		file.Records[joinKey(kind, id, "")] = json.RawMessage(record)
	}
	return []byte(work.Encode(file))
}

func isClassFile(head []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(head, "\uFEFF{ \t\r\n"), []byte(classFileMark))
}

// load opens a class file as a class of its own, so that it replaces nothing.
// A file that was opened before leads to that class, with the marks given since.
func (s *Shelf) load(data []byte) error {
	var file classFile
	text := string(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if jsonshape.Of(text).Depth > maxClassFileDepth {
		return words.New("review.class-file-damaged")
	}
	err := json.Unmarshal([]byte(text), &file)
	if file.Format > classFileFormat {
		return words.New("review.class-file-newer")
	}
	class, records := work.Sum(text), map[string]string{}
	for name, record := range file.Records {
		kind, first, rest := splitKey(name)
		key := joinKey(kind, class, first)
		if rest != "" {
			key += "/" + rest
		}
		if kind == "" || !work.Importable(key, string(record)) {
			return words.New("review.class-file-damaged")
		}
		records[key] = string(record)
	}
	if err != nil || records[infos(class).Key()] == "" {
		return words.New("review.class-file-damaged")
	}
	s.Together(func() {
		if !infos(class).Has(s.Records) {
			for key, record := range records {
				s.Records.Put(key, record)
			}
		}
		s.Open(class)
	})
	return nil
}

// begin puts the class on the shelf when the first thing is added to it.
func (c *Class) begin(name string) {
	if info := infos(c.ID); !info.Has(c.records) {
		info.Set(c.records, &Info{Name: name, Started: time.Now().UTC().Truncate(time.Second)})
	}
}
