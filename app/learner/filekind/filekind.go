// Package filekind says what a file is from its first bytes, so that a refusal can name it.
// The standard library's sniffer is part of net/http, which is too large for the browser's program.
package filekind

import (
	"bytes"

	"retrylab/exercises/words"
)

// HeadBytes is how much of a file Of looks at.
const HeadBytes = 4096

// signature is a file's first bytes, in which "?" stands for any byte, and a text that its head holds.
type signature struct {
	starts []string
	holds  string
	says   words.Message
}

// The first that matches is the answer.
var signatures = []signature{
	{[]string{"%PDF-"}, "", words.New("file.pdf")},
	{[]string{"PK\x03\x04"}, "word/document.xml", words.New("file.word")},
	{[]string{"PK\x03\x04"}, "xl/workbook.xml", words.New("file.spreadsheet")},
	{[]string{"PK\x03\x04"}, "[Content_Types].xml", words.New("file.office")},
	{[]string{"PK\x03\x04"}, "vnd.oasis.opendocument", words.New("file.office")},
	{[]string{"\xd0\xcf\x11\xe0", `{\rtf`}, "", words.New("file.office")},
	{[]string{"PK\x03\x04", "PK\x05\x06"}, "", words.New("file.zip")},
	{[]string{"Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b", "\xfd7zXZ"}, "", words.New("file.archive")},
	{[]string{
		"\x89PNG", "\xff\xd8\xff", "GIF8?a", "RIFF????WEBP", "BM????\x00\x00", "II*\x00", "MM\x00*",
		"????ftyphei", "????ftypmif", "????ftypavif",
	}, "", words.New("file.image")},
	{[]string{"????ftypM4A", "RIFF????WAVE", "ID3\x03", "ID3\x04", "OggS", "#!AMR"}, "", words.New("file.sound")},
	{[]string{"????ftyp", "\x1a\x45\xdf\xa3", "RIFF????AVI "}, "", words.New("file.video")},
	{[]string{"MZ?\x00", "\x7fELF"}, "", words.New("file.program")},
	{[]string{"<!DOCTYPE html", "<!doctype html", "<html"}, "", words.New("file.page")},
}

// Of says what a file is in a whole sentence, such as "This file is a PDF.", if it is of a well-known kind.
func Of(data []byte) (words.Message, bool) {
	head := data[:min(len(data), HeadBytes)]
	for _, s := range signatures {
		for _, start := range s.starts {
			if begins(head, start) && bytes.Contains(head, []byte(s.holds)) {
				return s.says, true
			}
		}
	}
	return words.Message{}, false
}

func begins(head []byte, pattern string) bool {
	for i, wanted := range []byte(pattern) {
		if i >= len(head) || wanted != '?' && wanted != head[i] {
			return false
		}
	}
	return true
}
