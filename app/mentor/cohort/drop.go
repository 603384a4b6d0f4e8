package cohort

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"retrylab/app/learner/filekind"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/exercises/words"
)

// The limits of a class.
const (
	MaxFiles         = 1000
	MaxKeptMegabytes = 100
)

// Added is what became of one drop.
type Added struct {
	Found, Read int // files: for showing progress
	New, Known  int // hand-ins
	Strays      int
	List        bool // a class list was taken
	Class       bool // a class file was opened
	// Undecoded is a class list that is not Unicode. AddList takes it, once the mentor has said what it is.
	Undecoded *intake.File
	// Change takes the drop back. It is nil for the drop that began the class.
	Change *Change
}

// Add takes hand-ins, class lists and class files, each by what it holds, and keeps added up to date.
// It saves nothing until all are read, as half a zip would show students as absent.
// Unless ctx ended, its error is a words.Message.
func (s *Shelf) Add(ctx context.Context, files []intake.File, added *Added) error {
	items, err := intake.List(files)
	if err != nil {
		return err
	}
	if items, err = s.openClassFiles(items, added); err != nil {
		return err
	}
	added.Found += len(items)
	d := newDrop(s.Class(), added)
	for _, item := range items {
		if d.take(item); ctx.Err() != nil {
			return ctx.Err()
		}
		added.Read++
	}
	d.save()
	return nil
}

// drop is files on their way into a class.
type drop struct {
	class  *Class
	added  *Added
	staged map[string]string // records, by key
	name   string            // for a class that has none yet

	paths          map[string]string // of all the hand-ins, by ID
	arrival, bytes int
}

func newDrop(c *Class, added *Added) *drop {
	d := &drop{class: c, added: added, staged: map[string]string{}, paths: map[string]string{}}
	for id, handIn := range c.handIns {
		d.arrival, d.paths[id] = max(d.arrival, handIn.Arrival), handIn.Path
		d.bytes += len(c.seen[handIns(c.key(id)).Key()])
	}
	return d
}

func (d *drop) take(item intake.Item) {
	key := strays(d.class.key(work.Sum(placeOf(item.Path) + strconv.Itoa(item.Size)))).Key()
	if why, refused := errors.AsType[words.Message](d.read(item)); refused {
		d.added.Strays++
		d.staged[key] = work.Encode(Stray{Path: item.Path, Moodle: intake.ParticipantOf(item.Path), Why: why})
	} else if d.class.seen[key] != "" {
		d.staged[key] = "" // It could not be read last time.
	}
	if holder, _, _ := strings.Cut(item.Path, "/"); d.name == "" && !item.Loose {
		d.name = intake.Stem(holder)
	}
}

func (d *drop) save() {
	if len(d.staged) == 0 {
		return
	}
	c := d.class
	begun := infos(c.ID).Has(c.records)
	change := c.shelf.Undoable(func() {
		c.begin(d.name)
		for key, record := range d.staged {
			c.records.Put(key, record)
		}
	})
	if begun && !d.added.Class {
		d.added.Change = change
	}
}

// placeOf is a path without the zip or folder that was dropped, whose name changes from one download to the next.
func placeOf(path string) string {
	_, inner, nested := strings.Cut(path, "/")
	if !nested {
		inner = path
	}
	return intake.ParticipantOf(path).ID + "/" + inner
}

// read stages a hand-in or a class list. Its error is why the file is a stray.
func (d *drop) read(item intake.Item) error {
	if !item.Problem.Empty() {
		return item.Problem
	}
	head, err := item.Read(filekind.HeadBytes)
	if err != nil {
		return errUnreadable
	}
	if kind, known := filekind.Of(head); known {
		return kind
	}
	if !isClassFile(head) && !isList(item.Path, head) {
		return d.readHandIn(item)
	}
	if !item.Loose || intake.ParticipantOf(item.Path).ID != "" { // A student may have sent it.
		return words.New("review.add-alone")
	}
	return d.readList(item.File, "utf-8")
}

func (d *drop) readHandIn(item intake.Item) error {
	data, err := item.Read(notebookfile.MaxBytes + 1)
	if err != nil {
		return errUnreadable
	}
	imported, err := notebookfile.Import(d.class.Catalog, data)
	if err != nil {
		return err
	}
	if imported.Origin == notebookfile.Foreign {
		return words.New("review.foreign")
	}
	return d.keep(digest(d.class.Catalog, item.Path, imported))
}

func (d *drop) keep(handIn *HandIn) error {
	if path, known := d.paths[handIn.ID]; known {
		if placeOf(path) != placeOf(handIn.Path) && handIn.Moodle.ID == "" {
			return words.New("review.duplicate", "file", path)
		}
		d.added.Known++
		return nil
	}
	handIn.Arrival = d.arrival + 1
	record := work.Encode(handIn)
	if len(d.paths) >= MaxFiles || d.bytes+len(record) > MaxKeptMegabytes<<20 {
		return words.New("review.class-full", "files", MaxFiles, "limit", MaxKeptMegabytes)
	}
	d.staged[handIns(d.class.key(handIn.ID)).Key()] = record
	d.arrival, d.bytes, d.paths[handIn.ID] = handIn.Arrival, d.bytes+len(record), handIn.Path
	d.added.New++
	return nil
}

var errUnreadable = words.New("review.unreadable")
