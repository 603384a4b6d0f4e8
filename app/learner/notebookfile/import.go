package notebookfile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/checks/jsonshape"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Origin is how much of a student's work a file carries.
type Origin int

// The origins of a file.
const (
	Foreign Origin = iota // any other notebook: its cells are added
	Partial               // ours, without its progress cell: its code and writing are taken
	Whole                 // ours: it replaces all of the work
)

// Imported is the work as it would be after an import.
type Imported struct {
	Origin Origin
	Name   string
	Work   *work.Work
}

// Limits on the progress cell.
const (
	maxRecords       = 1000
	maxProgressItems = 50_000
)

var errProgress = words.Marked("The notebook's last cell, which holds its progress, is damaged. " +
	"Delete that cell in Jupyter and try again: the code and writing will still be read.")

// Import reads a file on top of current, which it does not change. No code is
// run. Its error is an words.Marked.
func Import(catalog *exercises.Catalog, current *work.Work, data []byte) (*Imported, error) {
	cells, err := Read(data)
	if err != nil {
		return nil, err
	}
	im := importer{Notebook: Notebook{catalog, work.New()}, result: &Imported{}}
	im.result.Work = im.Work
	if cells, err = im.takeProgress(cells); err != nil {
		return nil, err
	}
	if im.result.Origin != Whole {
		im.Work.Replace(current)
	}
	im.before = im.places()
	places := im.takeCells(cells)
	if im.result.Origin != Whole {
		places = append(im.before, slices.DeleteFunc(places, func(c work.Cell) bool { return indexOf(im.before, c.ID) >= 0 })...)
	}
	if len(places) > MaxCells {
		return nil, words.Marked(fmt.Sprintf("The notebook would have %d cells. The limit is %d.", len(places), MaxCells))
	}
	if !slices.Equal(places, im.before) {
		work.Cells.Set(im.Work, places)
	}
	if im.result.Origin != Whole && len(im.Export("")) > MaxBytes {
		return nil, words.Marked("With these cells your notebook would be over the limit of 5 MB.")
	}
	return im.result, nil
}

type importer struct {
	Notebook
	result *Imported
	sums   map[string]string
	before []work.Cell // the order of cells when the file was written
}

// takeProgress loads the progress cell, and returns the other cells.
func (im *importer) takeProgress(cells []FileCell) ([]FileCell, error) {
	for i, cell := range slices.Backward(cells) {
		key, body := unmark(cell.Source)
		if key != progressKey {
			continue
		}
		start, end := strings.Index(body, "{"), strings.LastIndex(body, "}")
		if start < 0 || end < start {
			return nil, errProgress
		}
		if shape := jsonshape.Of(body[start:]); shape.Depth > maxDepth || shape.Items > maxProgressItems {
			return nil, errProgress
		}
		var saved progress
		err := json.Unmarshal([]byte(body[start:end+1]), &saved)
		if saved.Format > fileFormat {
			return nil, words.Marked("The notebook is from a newer Retry Lab. Update this one, and try again.")
		}
		if err != nil || saved.Format != fileFormat || max(len(saved.Records), len(saved.Sums)) > maxRecords {
			return nil, errProgress
		}
		for key, record := range saved.Records {
			if !validKey(key) || !work.Importable(key, string(record)) {
				return nil, errProgress
			}
			im.Work.Load(key, work.Encode(record))
		}
		if len(im.places()) > maxFileCells {
			return nil, errProgress
		}
		im.result.Origin, im.result.Name, im.sums = Whole, saved.Name, saved.Sums
		return slices.Delete(cells, i, i+1), nil
	}
	return cells, nil
}

func validKey(key string) bool {
	return key != "" && len(key) <= 100 && !strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' })
}

// takeCells stores each cell's text where it belongs, and returns the notebook's new order.
func (im *importer) takeCells(cells []FileCell) []work.Cell {
	keys := im.identify(cells)
	if im.result.Origin == Foreign && slices.ContainsFunc(keys, func(key string) bool { return key != "" }) {
		im.result.Origin = Partial
	}
	places := []work.Cell{}
	for i, cell := range cells {
		key := keys[i]
		if key == "" || !im.takeMarked(key, cell) {
			place := im.takeFree(cell, places)
			places, key = append(places, place), place.ID
		} else if linked, ok := im.linked(key); ok && indexOf(im.before, key) >= 0 {
			places = append(places, linked.Cell)
		} else {
			continue
		}
		if cell.Output != (work.Output{}) {
			work.CellOutput(key).Set(im.Work, cell.Output)
		}
	}
	return places
}

// identify gives each cell's key, or "". Where a cell was copied, an edited
// copy wins, and the others become ordinary cells.
func (im *importer) identify(cells []FileCell) []string {
	holder := map[string]int{}
	keys := make([]string, len(cells))
	for i, cell := range cells {
		key, _ := unmark(cell.Source)
		if _, taken := holder[key]; key != "" && (!taken || im.edited(key, cell)) && im.unchanged(cell, nil) < 0 {
			holder[key] = i
		}
	}
	for key, i := range holder {
		keys[i] = key
	}
	for key := range im.sums {
		if _, taken := holder[key]; !taken {
			id := fileID(key)
			if i := slices.IndexFunc(cells, func(c FileCell) bool { return c.ID == id }); i >= 0 && keys[i] == "" {
				keys[i] = key
			}
		}
	}
	return keys
}

func (im *importer) edited(key string, cell FileCell) bool { return im.sums[key] != sum(cell.Source) }

// takeMarked reports false for a cell that must be kept as an ordinary one, lest an edit be lost.
func (im *importer) takeMarked(key string, cell FileCell) bool {
	linked, isLinked := im.linked(key)
	lessonID, isCases := strings.CutPrefix(key, work.Cases("").Key())
	isMade := strings.HasPrefix(key, madePrefix)
	if !im.edited(key, cell) {
		return isLinked || isCases || isMade
	}
	body := cell.Source
	if found, rest := unmark(body); found == key {
		body = rest
	}
	switch {
	case isLinked:
		if title := strings.TrimSpace(heading(linked.Title)); linked.Kind == work.TextCell {
			body = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(body), title))
		}
		im.SetSource(linked, body)
		return true
	case isCases && im.Catalog.Lesson(lessonID) != nil:
		lesson, saved := im.Catalog.Lesson(lessonID), work.Cases(lessonID).Get(im.Work)
		cases, ok := readCases(lesson, body, saved)
		if ok {
			work.Cases(lessonID).Set(im.Work, cases)
		}
		return ok && !addsComments(body, casesCell(lesson, saved))
	}
	return isMade && im.sums == nil // Without sums, an edit to a made cell cannot be told.
}

// takeFree stores an ordinary cell, under its old ID if it is the same cell.
func (im *importer) takeFree(cell FileCell, taken []work.Cell) work.Cell {
	place := work.Cell{ID: work.NewID(), Kind: cell.Kind}
	if i := im.unchanged(cell, taken); i >= 0 {
		place = im.before[i]
	}
	im.SetSource(im.Cell(place), cell.Source)
	return place
}

// unchanged finds the ordinary cell that had this text when the file was written, or gives -1.
func (im *importer) unchanged(cell FileCell, taken []work.Cell) int {
	wanted := sum(cell.Source)
	return slices.IndexFunc(im.before, func(place work.Cell) bool {
		same := im.sums[place.ID] == wanted || im.result.Origin == Partial && im.Source(im.Cell(place)) == cell.Source
		return same && place.Kind == cell.Kind && validKey(place.ID) && !im.Cell(place).Linked() && indexOf(taken, place.ID) < 0
	})
}
