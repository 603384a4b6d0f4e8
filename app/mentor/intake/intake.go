// Package intake finds the files in what a mentor drops in: loose files, folders and zips.
package intake

import (
	"bytes"
	"slices"
	"strings"

	"retrylab/exercises/words"
)

// The limits of one drop, with the zips inside it.
const (
	MaxEntries   = 5000
	MaxMegabytes = 500 // unpacked
	// MaxInnerMegabytes is the largest entry of a zip that is unpacked to see what it is.
	MaxInnerMegabytes = 30
	maxDepth          = 2 // a class's zip, and a student's inside it
	megabyte          = 1 << 20
)

// File is a file that is read only when needed. Its functions wait.
type File struct {
	Path string // with the folders and zips that hold it
	Size int
	// Read gives the file's first bytes, up to limit.
	Read func(limit int) ([]byte, error)
	// Text decodes the file. The encoding is a name that browsers know.
	Text func(encoding string) (string, error)
	// Unzip lists up to limit entries of a zip, without unpacking them.
	Unzip func(limit int) ([]File, error)
}

// Item is a file that was found.
type Item struct {
	File
	Loose   bool          // the mentor chose this very file, and not a folder or a zip that holds it
	Problem words.Message // why it cannot be read
}

// List opens the zips among files, and leaves out what systems add, such as __MACOSX.
func List(files []File) ([]Item, error) {
	if len(files) > MaxEntries {
		return nil, words.New("review.too-many-files", "limit", MaxEntries)
	}
	l := lister{entries: MaxEntries, bytes: MaxMegabytes * megabyte}
	l.add(files, 0)
	slices.SortStableFunc(l.items, func(a, b Item) int { return byAge(a.Path, b.Path) })
	return l.items, nil
}

type lister struct {
	items          []Item
	entries, bytes int // what is left of the limits
}

func (l *lister) add(files []File, depth int) {
	for _, file := range files {
		if hidden(file.Path) {
			continue
		}
		item := Item{File: file, Loose: depth == 0 && !strings.Contains(file.Path, "/")}
		var entries []File
		switch {
		case depth > 0 && file.Size > MaxInnerMegabytes*megabyte:
			item.Problem = words.New("review.entry-too-big", "limit", MaxInnerMegabytes)
		case depth < maxDepth && isZip(file, depth):
			entries, item.Problem = l.open(file)
		}
		if len(entries) == 0 {
			l.items = append(l.items, item)
		}
		l.add(entries, depth+1)
	}
}

// isZip goes by the name inside another zip, where a look would unpack every entry twice.
func isZip(file File, depth int) bool {
	if depth > 0 {
		return Ending(file.Path) == "zip"
	}
	start, _ := file.Read(4) // A file that cannot be read is reported when it is read whole.
	return bytes.Equal(start, []byte("PK\x03\x04"))
}

func (l *lister) open(zip File) ([]File, words.Message) {
	tooBig := words.New("review.zip-too-big", "entries", MaxEntries, "limit", MaxMegabytes)
	if zip.Size > l.bytes {
		return nil, tooBig
	}
	entries, err := zip.Unzip(l.entries + 1)
	if err != nil {
		return nil, words.New("review.zip-damaged")
	}
	size := 0
	for i := range entries {
		switch entries[i].Path {
		case "xl/workbook.xml":
			return nil, words.New("review.workbook")
		case "word/document.xml", "mimetype":
			return nil, words.New("file.office")
		}
		size += min(entries[i].Size, l.bytes+1)
		entries[i].Path = zip.Path + "/" + entryName(entries[i].Path)
	}
	if len(entries) > l.entries || size > l.bytes {
		return nil, tooBig
	}
	l.entries, l.bytes = l.entries-len(entries), l.bytes-size
	return entries, words.Message{}
}
