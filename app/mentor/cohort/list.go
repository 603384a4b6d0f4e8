package cohort

import (
	"bytes"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/roster"
	"retrylab/exercises/words"
)

// SetList replaces the class list. Nil removes it.
func (c *Class) SetList(list *roster.List) {
	if list == nil {
		lists(c.ID).Clear(c.records)
	} else {
		lists(c.ID).Set(c.records, list)
	}
}

// AddList reads added.Undecoded in an encoding. Its error is a words.Message.
func (c *Class) AddList(encoding string, added *Added) error {
	d, file := newDrop(c, added), *added.Undecoded
	added.Undecoded = nil
	err := d.readList(file, encoding)
	if added.Undecoded != nil {
		added.Undecoded, err = nil, errNotAList
	}
	d.save()
	return err
}

var errNotAList = words.New("review.not-a-list")

// isList goes by the ending too, so that a stray note does not replace the class list.
func isList(path string, head []byte) bool {
	// A notebook starts with a brace, in any encoding.
	isJSON := bytes.HasPrefix(bytes.TrimLeft(head, "\uFEFF\xfe\xff\x00 \t\r\n"), []byte("{"))
	return !isJSON && (isSheet(path) || intake.Ending(path) == "txt")
}

func isSheet(path string) bool { return intake.Ending(path) == "csv" || intake.Ending(path) == "tsv" }

func (d *drop) readList(file intake.File, encoding string) error {
	if file.Size > roster.MaxBytes {
		return roster.TooBig()
	}
	text, err := file.Text(encoding)
	if err != nil {
		return errUnreadable
	}
	if strings.ContainsAny(text, "\uFFFD\x00") {
		d.added.Undecoded = &file
		return nil
	}
	list, err := roster.Read(file.Path, text)
	if err != nil {
		return err
	}
	if !list.Sure && !isSheet(file.Path) {
		return errNotAList
	}
	d.staged[lists(d.class.ID).Key()], d.added.List = work.Encode(list), true
	return nil
}
