package notebookfile_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/test/sample"
)

const name = "Ọ̀ṣun مريم 🙂 --> <b>"

var catalog = sample.Catalog

func book(w *work.Work) notebookfile.Notebook {
	return notebookfile.Notebook{Catalog: catalog(), Work: w}
}

// rich has a little of everything that a file must carry.
func rich() notebookfile.Notebook {
	n := book(sample.Finished(catalog()))
	id := n.Add(1, work.CodeCell)
	work.CellSource(id).Set(n.Work, "print('"+name+"')\n")
	work.CellOutput(id).Set(n.Work, work.Output{Printed: name + "\n", Value: "1", Error: "KeyError: 'a'"})
	n.Delete("about-jobs")
	work.ExampleCode("classify").Set(n.Work, "print(1)")
	work.Reflection.Set(n.Work, name)
	cases := work.Cases("backoff")
	cases.Set(n.Work, append(cases.Get(n.Work), work.Case{ID: "u", Kind: work.Failure, Inputs: []string{"oops\n("}}))
	return n
}

type object = map[string]any

// resave changes each cell as another program might, with its source as one string.
func resave(file []byte, change func(cell object) []object) []byte {
	var parsed struct{ Cells []object }
	if err := json.Unmarshal(file, &parsed); err != nil {
		panic(err)
	}
	cells := []object{}
	for _, cell := range parsed.Cells {
		text, _ := cell["source"].(string)
		lines, _ := cell["source"].([]any)
		for _, line := range lines {
			text += line.(string)
		}
		cell["source"] = text
		cells = append(cells, change(cell)...)
	}
	return []byte(work.Encode(object{"nbformat": 4, "nbformat_minor": 0, "metadata": object{}, "cells": cells}))
}

func colab(cell object) []object {
	delete(cell, "id")
	cell["metadata"] = object{"id": work.NewID()}
	return []object{cell}
}

func edit(file []byte, old, replacement string) []byte {
	return resave(file, func(cell object) []object {
		cell["source"] = strings.Replace(cell["source"].(string), old, replacement, 1)
		return colab(cell)
	})
}

// importOnto gives the work as it would be once a file has been added to current.
func importOnto(current *work.Work, file []byte) (*notebookfile.Imported, error) {
	imported, err := notebookfile.Import(catalog(), file)
	if err == nil {
		imported.Work, err = imported.Onto(current)
	}
	return imported, err
}

func mustImport(t rapid.TB, current *work.Work, file []byte) *notebookfile.Imported {
	t.Helper()
	imported, err := importOnto(current, file)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func differences(a, b *work.Work) []string {
	all := a.Records()
	maps.Copy(all, b.Records())
	maps.DeleteFunc(all, func(key, _ string) bool { return a.Record(key) == b.Record(key) })
	return slices.Sorted(maps.Keys(all))
}

func TestAllWorkSurvivesOtherPrograms(t *testing.T) {
	for _, n := range []notebookfile.Notebook{rich(), book(work.New())} {
		file := n.Export(name)
		for program, saved := range map[string][]byte{
			"untouched": file,
			"Notepad":   append([]byte("\uFEFF"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...),
			"Colab":     resave(file, colab),
			"VS Code on Windows": resave(file, func(cell object) []object {
				cell["source"] = strings.ReplaceAll(cell["source"].(string), "\n", "\r\n")
				return []object{cell}
			}),
		} {
			got := mustImport(t, work.New(), saved)
			if changed := differences(got.Work, n.Work); got.Name != name || got.Origin != notebookfile.Whole ||
				changed != nil {
				t.Errorf("%s: name %q, origin %d, changed %q", program, got.Name, got.Origin, changed)
			}
		}
	}
}

func TestAnyTextComesBack(t *testing.T) {
	text := rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.StringN(0, 4, -1), rapid.SampledFrom([]string{
		"\n", "-->", "# retrylab: code/backoff\n", "<!-- retrylab: progress -->\n", "### Observations\n\n", "}", "```",
		"```text\n",
	})), 0, 4), func(parts []string) string { return strings.ReplaceAll(strings.Join(parts, ""), "\r", "") })
	rapid.Check(t, func(t *rapid.T) {
		n := book(work.New())
		n.Add(0, work.TextCell)
		n.Add(20, work.CodeCell)
		for _, cell := range n.Cells() {
			n.SetSource(cell, text.Draw(t, cell.Kind))
		}
		got := book(mustImport(t, work.New(), n.Export("")).Work)
		sources := func(n notebookfile.Notebook) (all []string) {
			for _, cell := range n.Cells() {
				all = append(all, n.Source(cell))
			}
			return all
		}
		if !slices.Equal(sources(got), sources(n)) {
			t.Fatalf("got %q, want %q", sources(got), sources(n))
		}
	})
}

func TestEditsMadeElsewhereWin(t *testing.T) {
	n := rich()
	file := n.Export(name)
	for _, test := range []struct{ old, replacement, key, want string }{
		{"# retrylab: code/classify\n", "import math\n# retrylab: code/classify\n", "code/classify", `"import math\n`},
		{"text\nThe waits were", "text\nFirst, The waits were", "observations", `"First, The waits`},
		{"text\nThe support desk", "text\nAmina", "owner/review", `"Amina, on`},
		{`("normal", (3,), 8),`, "(\n'normal',\n(5,),\n30,\n),", "cases/backoff",
			`"inputs":["5"],"expected":"30"},{"id":"b"`},
	} {
		got := mustImport(t, work.New(), edit(file, test.old, test.replacement)).Work
		if changed := differences(got, n.Work); !slices.Equal(changed, []string{test.key}) ||
			!strings.Contains(got.Record(test.key), test.want) {
			t.Errorf("editing %q changed %q, to %s", test.old, changed, got.Record(test.key))
		}
	}
}

func TestACellIsFoundByItsIDWhenItsMarkerIsTypedOver(t *testing.T) {
	file := resave(rich().Export(name), func(cell object) []object {
		if strings.HasPrefix(cell["source"].(string), "# retrylab: code/backoff") {
			cell["source"] = "solve = abs"
		}
		return []object{cell}
	})
	if got := work.Code("backoff").Get(mustImport(t, work.New(), file).Work); got != "solve = abs" {
		t.Errorf("the code is %q", got)
	}
}

func TestAnEditThatFitsNoFieldIsKeptAsACell(t *testing.T) {
	n := rich()
	for _, old := range []string{`("normal", (3,), 8),`, "### Test table", "# This job is not safe"} {
		got := book(mustImport(t, work.New(), edit(n.Export(name), old, "my own words")).Work)
		kept := slices.ContainsFunc(got.Cells(), func(c notebookfile.Cell) bool {
			return strings.Contains(got.Source(c), "my own words")
		})
		if !kept || !reflect.DeepEqual(work.Cases("backoff").Get(got.Work), work.Cases("backoff").Get(n.Work)) {
			t.Errorf("editing %q: kept is %v, cases are %s", old, kept, got.Work.Record("cases/backoff"))
		}
	}
}

func TestACommentAmongEditedCasesIsKept(t *testing.T) {
	file := edit(rich().Export(name), `("normal", (3,), 8),`, "# my own words\n('normal', (4,), 16),")
	for _, trip := range []string{"first", "second"} {
		got := book(mustImport(t, work.New(), file).Work)
		others := slices.DeleteFunc(got.Cells(), func(c notebookfile.Cell) bool {
			return strings.Contains(got.Source(c), "my own words")
		})
		if kept := len(got.Cells()) - len(others); kept != 1 ||
			work.Cases("backoff").Get(got.Work)[0].Expected != "16" {
			t.Errorf("%s import: %d cells have the comment, and the cases are %s", trip, kept,
				got.Work.Record("cases/backoff"))
		}
		file = got.Export(name)
	}
}

func TestAHugeListOfCasesStaysACell(t *testing.T) {
	n, one := rich(), `("normal", (3,), 8),`
	got := book(mustImport(t, work.New(), edit(n.Export(name), one, strings.Repeat(one+"\n", 3000))).Work)
	if cases := work.Cases("backoff").Get(got.Work); len(cases) != 3 || len(got.Cells()) != len(n.Cells())+1 {
		t.Errorf("there are %d cases and %d cells", len(cases), len(got.Cells()))
	}
}

func TestWithoutItsProgressCellAFileStillGivesCodeAndWriting(t *testing.T) {
	n, current := book(sample.Finished(catalog())), work.New()
	work.HintsShown("backoff").Set(current, 2)
	got := mustImport(t, current, resave(n.Export(name), func(cell object) []object {
		if strings.Contains(cell["source"].(string), "retrylab: progress") {
			return nil
		}
		return colab(cell)
	}))
	changed := differences(got.Work, n.Work)
	if got.Origin != notebookfile.Partial || work.HintsShown("backoff").Get(got.Work) != 2 ||
		len(work.Cases("escalate").Get(got.Work)) != 3 ||
		slices.Contains(changed, "code/classify") || slices.Contains(changed, "reflection") ||
		slices.Contains(changed, "cells") {
		t.Errorf("origin %d, changed %q", got.Origin, changed)
	}
}

func TestAnyOtherNotebookIsAddedAsCells(t *testing.T) {
	n := rich()
	got := mustImport(t, n.Work, []byte(`{"nbformat":4,"cells":[{"cell_type":"markdown","source":["# Hi\n","there"]},
		{"cell_type":"code","source":"x","outputs":[
			{"output_type":"display_data","data":{"image/png":"AA","text/plain":["<Figure>"]}}]}]}`))
	added := book(got.Work).Cells()[len(n.Cells()):]
	if got.Origin != notebookfile.Foreign || len(added) != 2 || book(got.Work).Source(added[0]) != "# Hi\nthere" ||
		work.CellOutput(added[1].ID).Get(got.Work).Printed != "<Figure>\n" || len(differences(got.Work, n.Work)) != 4 {
		t.Errorf("origin %d, changed %q", got.Origin, differences(got.Work, n.Work))
	}
}

func TestBadFilesAreRefusedWithTheReason(t *testing.T) {
	file := rich().Export(name)
	cells := func(n int) string {
		return `{"cells":[` + strings.Repeat(`{"cell_type":"raw"},`, n-1) + `{"cell_type":"raw"}]}`
	}
	for _, test := range [][2]string{
		{"", "empty"},
		{"print(1)", "not a Jupyter notebook"},
		{"{}", "not a Jupyter notebook"},
		{string(file[:len(file)/2]), "damaged"},
		{"\xff\xfe{\x00", "UTF-8"},
		{`{"nbformat":3,"worksheets":[]}`, "format 3"},
		{`{"cells":[null]}`, "Cell 1"},
		{strings.Repeat("[", 65), "64 levels"},
		{"[" + strings.Repeat("{},", 50_001), "50,000 parts"},
		{strings.Repeat(" ", notebookfile.MaxBytes+1), "20 MB"},
		{cells(501), "limit is 500"},
		{cells(400), "limit is 400"},
		{string(edit(file, `"format":1`, `"format":2`)), "newer"},
		{string(edit(file, `"format":1`, `"format":`)), "progress"},
		{string(edit(file, `"notebook-saved":true`, `"notebook-saved":[]`)), "progress"},
		{string(edit(file, `09:00:00Z`, `09:00:00+24:00`)), "progress"},
		{string(edit(file, `"cases/backoff":[`, `"cases/backoff":[`+strings.Repeat("null,", 50_000))), "progress"},
	} {
		if _, err := importOnto(work.New(), []byte(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.40q: got %v, want %q", test[0], err, test[1])
		}
	}
}

func TestLessonCellsAreTheLessonsOwnWork(t *testing.T) {
	n := book(work.New())
	cell := n.Cells()[slices.IndexFunc(n.Cells(), func(c notebookfile.Cell) bool { return c.Lesson == "escalate" })]
	n.SetSource(cell, "mine")
	n.Delete(cell.ID)
	if got := work.Code("escalate").Get(mustImport(t, work.New(), n.Export("")).Work); got != "mine" {
		t.Errorf("the lesson's code is %q", got)
	}
}
