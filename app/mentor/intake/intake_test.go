package intake

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestParticipantOf(t *testing.T) {
	ada := Participant{ID: "123456", Name: "Ada Obi"}
	for path, want := range map[string]Participant{
		"Ada Obi_123456_assignsubmission_file/work.ipynb":                          ada,
		"c.zip/Ada Obi_123456_assignsubmission_file_/work.ipynb":                   ada,
		"a_1_b_c/Ada Obi_123456_assignsubmission_file_my_work.ipynb":               ada,
		"Ada Obi_123456_assignsubmission_onlinetext/onlinetext.html":               ada,
		"Ada Obi_123456_assignsubmission_file/Bo_7_assignsubmission_file_my.ipynb": ada,
		"Ada Obi_12a_assignsubmission_file/work.ipynb":                             {},
		"DOC-20270102-WA0007": {},
	} {
		if got := ParticipantOf(path); got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}

func TestAnyNameGivesAFolderThatMoodleReadsBack(t *testing.T) {
	for _, name := range []string{"Ada_9_x_y", "../../Ada", ".Ada", "~Ada", "", strings.Repeat("é", 500)} {
		folder := Participant{ID: "42", Name: name}.Folder()
		if ParticipantOf(folder+"/page.html").ID != "42" || strings.ContainsAny(folder, "/.~") || len(folder) > 200 {
			t.Errorf("%q became %q", name, folder)
		}
	}
}

func zipOf(path string, entries ...File) File {
	return File{
		Path: path, Read: func(int) ([]byte, error) { return []byte("PK\x03\x04"), nil },
		Unzip: func(limit int) ([]File, error) {
			if entries == nil {
				return nil, errors.New("damaged")
			}
			return entries[:min(limit, len(entries))], nil
		},
	}
}

// The entries have no Read, so a test fails if listing unpacks one.
func TestList(t *testing.T) {
	half := File{Path: "film", Size: MaxMegabytes*megabyte/2 + 1}
	for name, test := range map[string]struct {
		dropped []File
		want    string
	}{
		"a Mac's zip": {
			[]File{zipOf("c.zip", File{Path: "__MACOSX/._a"}, File{Path: ".DS_Store"}, File{Path: "d/"},
				File{Path: "ZoÃ«"})},
			"c.zip/Zoë",
		},
		"Windows' zip":   {[]File{zipOf("c", File{Path: `Zoë\a`}, File{Path: `Zoë\.ipynb_checkpoints\a`})}, "c/Zoë/a"},
		"Explorer's zip": {[]File{zipOf("c", File{Path: "Ciss\u0082 Mar\u00a1a"})}, "c/Cissé María"},
		"a later download": {
			[]File{zipOf("c", File{Path: "a (2).ipynb"}, File{Path: "a (1).ipynb"}, File{Path: "a.ipynb"})},
			"c/a.ipynb, c/a (1).ipynb, c/a (2).ipynb",
		},
		"zips in zips": {
			[]File{zipOf("c", zipOf("s.zip", File{Path: "a"}, zipOf("deep.zip", File{Path: "b"})))},
			"c/s.zip/a, c/s.zip/deep.zip",
		},
		"damaged":    {[]File{zipOf("c"), zipOf("d", File{Path: "a"})}, "c review.zip-damaged, d/a"},
		"a workbook": {[]File{zipOf("l.xlsx", File{Path: "xl/workbook.xml"})}, "l.xlsx review.workbook"},
		"many":       {[]File{zipOf("c", slices.Repeat([]File{{Path: "a"}}, MaxEntries+1)...)}, "c review.zip-too-big"},
		"large in all": {
			[]File{zipOf("c", half), zipOf("d", half)}, "c/film review.entry-too-big, d review.zip-too-big",
		},
	} {
		items, err := List(test.dropped)
		var got []string
		for _, item := range items {
			got = append(got, strings.TrimSpace(item.Path+" "+item.Problem.ID))
		}
		if err != nil || strings.Join(got, ", ") != test.want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	if _, err := List(make([]File, MaxEntries+1)); err == nil {
		t.Error("a folder past the limit was taken")
	}
}
