package filekind_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"retrylab/app/learner/filekind"
)

func zipOf(names ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range names {
		_, _ = archive.Create(name)
	}
	_ = archive.Close()
	return out.String()
}

func TestAFileIsNamedForWhatItIs(t *testing.T) {
	var photo, screenshot bytes.Buffer
	dot := image.NewGray(image.Rect(0, 0, 1, 1))
	_, _ = jpeg.Encode(&photo, dot, nil), png.Encode(&screenshot, dot)
	for _, test := range [][2]string{
		{"%PDF-1.7\n", "a PDF"},
		{zipOf("a.ipynb"), "a zip"},
		{zipOf(), "a zip"},
		{zipOf("my password/notes.ipynb", "axl/work.ipynb"), "a zip"},
		{zipOf("[Content_Types].xml", "word/document.xml"), "a Word document"},
		{zipOf("[Content_Types].xml", "xl/workbook.xml"), "an Excel workbook"},
		{zipOf("[Content_Types].xml", "ppt/presentation.xml"), "an office document"},
		{photo.String(), "an image"},
		{screenshot.String(), "an image"},
		{"\x00\x00\x00\x18ftypheic", "an image"},
		{"\x00\x00\x00\x18ftypmp42", "a video"},
		{"<!DOCTYPE html>", "a web page"},
		{`{"cells": ["%PDF-"]}`, ""},
		{"BMI,weight", ""},
		{"PK", ""},
		{"", ""},
	} {
		says, known := filekind.Of([]byte(test[0]))
		if known != (test[1] != "") || known && !strings.Contains(says.String(), test[1]) {
			t.Errorf("%.30q: got %q, want %q", test[0], says, test[1])
		}
	}
}
