package cohort

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"strings"

	"retrylab/app/learner/filekind"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/roster"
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
}

// Add takes hand-ins, class lists and class files, each by what it holds. It saves each
// as it goes, and keeps added up to date. Unless ctx ended, its error is a words.Message.
func (s *Shelf) Add(ctx context.Context, files []intake.File, added *Added) error {
	items, err := intake.List(files)
	if err != nil {
		return err
	}
	added.Found += len(items)
	var rest []intake.Item
	for _, item := range items {
		if !item.Loose || !isClassFile(headOf(item.File)) {
			rest = append(rest, item)
			continue
		}
		if item.Size > MaxClassFileMegabytes<<20 {
			return words.New("review.class-file-too-big", "limit", MaxClassFileMegabytes)
		}
		data, err := item.Read(item.Size)
		if err != nil {
			return words.New("review.unreadable")
		}
		if err := s.load(data); err != nil {
			return err
		}
		added.Class, added.Read = true, added.Read+1
	}
	a := newAdder(s.Class(), added)
	for _, item := range rest {
		if err := a.add(ctx, item); err != nil {
			return err
		}
		added.Read++
	}
	return nil
}

func headOf(file intake.File) []byte {
	head, _ := file.Read(filekind.HeadBytes) // The failure is reported when the file is read whole.
	return head
}

type adder struct {
	*Class
	added          *Added
	files, arrival int
	bytes          int
	paths          map[string]string // of the hand-ins, by ID
}

func newAdder(c *Class, added *Added) *adder {
	a := &adder{Class: c, added: added, files: len(c.handIns), paths: map[string]string{}}
	for id, handIn := range c.handIns {
		a.arrival, a.paths[id] = max(a.arrival, handIn.Arrival), handIn.Path
		a.bytes += len(c.records.Record(handIns(c.key(id)).Key()))
	}
	return a
}

func (a *adder) add(ctx context.Context, item intake.Item) error {
	handIn, why := a.open(item)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	top, _, _ := strings.Cut(item.Path, "/")
	if handIn != nil || !why.Empty() {
		a.begin(map[bool]string{false: stem(top)}[item.Loose])
	}
	stray := strays(a.key(work.Sum(placeOf(item.Path) + strconv.Itoa(item.Size))))
	if handIn != nil {
		why = a.keep(handIn)
	}
	if why.Empty() {
		stray.Clear(a.records)
		return nil
	}
	a.added.Strays++
	stray.Set(a.records, &Stray{Path: item.Path, Moodle: intake.ParticipantOf(item.Path), Why: why})
	return nil
}

// placeOf is a path without the zip or folder that was dropped, whose name changes from one download to the next.
func placeOf(path string) string {
	_, inner, nested := strings.Cut(path, "/")
	if !nested {
		inner = path
	}
	return intake.ParticipantOf(path).ID + "/" + inner
}

// open gives a hand-in, or why the file is a stray, or neither for a class list.
func (a *adder) open(item intake.Item) (*HandIn, words.Message) {
	if !item.Problem.Empty() {
		return nil, item.Problem
	}
	head, err := item.Read(filekind.HeadBytes)
	if err != nil {
		return nil, words.New("review.unreadable")
	}
	if kind, known := filekind.Of(head); known {
		return nil, kind
	}
	if isClassFile(head) || isList(item.Path, head) {
		if !item.Loose || intake.ParticipantOf(item.Path).ID != "" { // A student may have sent it.
			return nil, words.New("review.add-alone")
		}
		return nil, reason(a.AddList(item.File, "utf-8", a.added))
	}
	data, err := item.Read(notebookfile.MaxBytes + 1)
	if err != nil {
		return nil, words.New("review.unreadable")
	}
	imported, err := notebookfile.Import(a.Catalog, data)
	if err != nil {
		return nil, reason(err)
	}
	if imported.Origin == notebookfile.Foreign {
		return nil, words.New("review.foreign")
	}
	return digest(a.Catalog, item.Path, imported), words.Message{}
}

func reason(err error) words.Message {
	message, _ := errors.AsType[words.Message](err)
	return message
}

// isList goes by the ending too, so that a stray note does not replace the class list.
func isList(path string, head []byte) bool {
	ending := strings.ToLower(path[strings.LastIndex(path, ".")+1:])
	// A notebook starts with a brace, in any encoding.
	isJSON := bytes.HasPrefix(bytes.TrimLeft(head, "\uFEFF\xfe\xff\x00 \t\r\n"), []byte("{"))
	return !isJSON && (ending == "csv" || ending == "tsv" || ending == "txt")
}

func (a *adder) keep(handIn *HandIn) (refusal words.Message) {
	if path, known := a.paths[handIn.ID]; known {
		if placeOf(path) != placeOf(handIn.Path) && handIn.Moodle.ID == "" {
			return words.New("review.duplicate", "file", path)
		}
		a.added.Known++
		return words.Message{}
	}
	handIn.Arrival = a.arrival + 1
	record := work.Encode(handIn)
	if a.files >= MaxFiles || a.bytes+len(record) > MaxKeptMegabytes<<20 {
		return words.New("review.class-full", "files", MaxFiles, "limit", MaxKeptMegabytes)
	}
	a.records.Put(handIns(a.key(handIn.ID)).Key(), record)
	a.arrival, a.files, a.bytes, a.paths[handIn.ID] = handIn.Arrival, a.files+1, a.bytes+len(record), handIn.Path
	a.added.New++
	return words.Message{}
}

// AddList reads a class list in an encoding. Its error is a words.Message.
func (c *Class) AddList(file intake.File, encoding string, added *Added) error {
	if file.Size > roster.MaxBytes {
		return roster.TooBig()
	}
	text, err := file.Text(encoding)
	if err != nil {
		return words.New("review.unreadable")
	}
	if added.Undecoded = nil; strings.ContainsAny(text, "\uFFFD\x00") {
		added.Undecoded = &file
		return nil
	}
	list, err := roster.Read(file.Path, text)
	if err != nil {
		return err
	}
	if !list.Sure && !strings.HasSuffix(strings.ToLower(file.Path), "sv") {
		return words.New("review.not-a-list")
	}
	c.SetList(list)
	added.List = true
	return nil
}
