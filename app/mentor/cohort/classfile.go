package cohort

import (
	"bytes"
	"encoding/json"

	"retrylab/app/learner/filekind"
	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/checks/jsonshape"
	"retrylab/exercises/words"
)

const (
	maxClassFileMegabytes = 200
	maxClassFileDepth     = 100
	classFileFormat       = 1
	classFileMark         = `"retryLabClass"`
)

var errClassFile = words.New("review.class-file-damaged")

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
		file.Records[joinKey(kind, id)] = json.RawMessage(record)
	}
	return []byte(work.Encode(file))
}

func isClassFile(head []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(head, "\uFEFF{ \t\r\n"), []byte(classFileMark))
}

// openClassFiles opens those that the mentor chose, and returns all other items.
func (s *Shelf) openClassFiles(items []intake.Item, added *Added) (rest []intake.Item, err error) {
	for _, item := range items {
		var head []byte
		if item.Loose {
			head, _ = item.Read(filekind.HeadBytes) // The failure is reported when the file is read whole.
		}
		if !isClassFile(head) {
			rest = append(rest, item)
			continue
		}
		if err := s.openClassFile(item.File); err != nil {
			return nil, err
		}
		added.Class = true
	}
	return rest, nil
}

// openClassFile makes it a class of its own, so that it replaces nothing.
// A file that was opened before leads to that class, with the marks given since.
func (s *Shelf) openClassFile(file intake.File) error {
	if file.Size > maxClassFileMegabytes<<20 {
		return words.New("review.class-file-too-big", "limit", maxClassFileMegabytes)
	}
	data, err := file.Read(file.Size)
	if err != nil {
		return errUnreadable
	}
	text := string(bytes.TrimPrefix(data, []byte("\uFEFF")))
	class := work.Sum(text)
	records, err := decodeClass(text, class)
	if err != nil {
		return err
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

// decodeClass gives a file's records the keys of a class.
func decodeClass(text, class string) (map[string]string, error) {
	if jsonshape.Of(text).Depth > maxClassFileDepth {
		return nil, errClassFile
	}
	var file classFile
	err := json.Unmarshal([]byte(text), &file)
	if file.Format > classFileFormat {
		return nil, words.New("review.class-file-newer")
	}
	records := map[string]string{}
	for name, record := range file.Records {
		kind, first, rest := splitKey(name)
		key := joinKey(kind, class, first, rest)
		if kind == "" || !work.Importable(key, string(record)) {
			return nil, errClassFile
		}
		records[key] = string(record)
	}
	if info := records[infos(class).Key()]; err != nil || info == "" || info == "null" {
		return nil, errClassFile
	}
	return records, nil
}
