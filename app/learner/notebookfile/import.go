package notebookfile

import (
	"slices"
	"strconv"

	"retrylab/app/learner/work"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

// Origin is how much of a student's work a file carries.
type Origin int

// The origins of a file.
const (
	Foreign Origin = iota // any other notebook: only cells
	Partial               // ours, without its progress cell: code and writing
	Whole                 // ours: all of the work
)

// Imported is what a file holds.
type Imported struct {
	Origin   Origin
	Name     string
	Language string // that it is written in, if it says
	Sum      string // the same for the same file
	Work     *work.Work
	// Unapplied has a sentence for each edit that changed no field. Its cell is kept as an ordinary one.
	Unapplied []words.Message

	catalog *exercises.Catalog
}

// Import reads a file, in whichever language it was written. No code is run. Its error is a words.Message.
func Import(catalog *exercises.Catalog, data []byte) (*Imported, error) {
	cells, err := Read(data)
	if err != nil {
		return nil, err
	}
	result := &Imported{Sum: work.Sum(string(data)), Work: work.New(), catalog: catalog}
	im := importer{Notebook: Notebook{catalog, result.Work}, result: result, saved: &progress{}}
	if cells, err = im.takeProgress(cells); err != nil {
		return nil, err
	}
	im.before = im.places()
	keys := im.identify(cells)
	if result.Origin == Foreign && slices.ContainsFunc(keys, func(key string) bool { return key != "" }) {
		result.Origin = Partial
	}
	places := im.takeCells(cells, keys)
	if len(places) > MaxCells {
		return nil, tooManyCells(len(places))
	}
	if !slices.Equal(places, im.before) {
		work.Cells.Set(im.Work, places)
	}
	return result, nil
}

func tooManyCells(count int) error {
	return words.New("file.too-many-cells", "cells", count, "limit", MaxCells)
}

type importer struct {
	Notebook
	result *Imported
	saved  *progress
	before []work.Cell // the order of cells when the file was written
	ids    int         // how many have been given out
}

// newID names a new cell or case. Reading the same file again gives the same names.
func (im *importer) newID() string {
	im.ids++
	return work.Sum(strconv.Itoa(im.ids) + im.result.Sum)
}

// takeProgress loads the progress cell, and returns the other cells.
func (im *importer) takeProgress(cells []FileCell) ([]FileCell, error) {
	for i, cell := range slices.Backward(cells) {
		key, body := unmark(cell.Source)
		if key != progressKey {
			continue
		}
		var err error
		if im.saved, err = readProgress(body); err != nil {
			return nil, err
		}
		for key, record := range im.saved.Records {
			im.Work.Load(key, work.Encode(record))
		}
		if len(im.places()) > maxFileCells {
			return nil, errProgress
		}
		im.result.Origin, im.result.Name, im.result.Language = Whole, im.saved.Name, im.saved.Language
		return slices.Delete(cells, i, i+1), nil
	}
	return cells, nil
}

// identify gives each cell's key, or "". Where a cell was copied, an edited
// copy wins, and the others become ordinary cells.
func (im *importer) identify(cells []FileCell) []string {
	holder := map[string]int{}
	keys := make([]string, len(cells))
	for i, cell := range cells {
		key, _ := unmark(cell.Source)
		_, taken := holder[key]
		if key != "" && (!taken || !im.wrote(key, cell.Source)) && im.unchanged(cell, nil) < 0 {
			holder[key] = i
		}
	}
	for key, i := range holder {
		keys[i] = key
	}
	for key := range im.saved.Sums {
		if _, taken := holder[key]; !taken {
			id := fileID(key)
			if i := slices.IndexFunc(cells, func(c FileCell) bool { return c.ID == id }); i >= 0 && keys[i] == "" {
				keys[i] = key
			}
		}
	}
	return keys
}

// wrote reports whether this is how the cell with this key was written.
func (im *importer) wrote(key, source string) bool { return im.saved.Sums[key] == sum(source) }

// takeCells stores each cell's text where it belongs, and returns the notebook's new order.
func (im *importer) takeCells(cells []FileCell, keys []string) []work.Cell {
	places := []work.Cell{}
	for i, cell := range cells {
		key := keys[i]
		if key == "" || !im.takeMarked(key, cell, i+1) {
			place := im.takeFree(key, cell, places)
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

// takeFree stores an ordinary cell, under its old ID if it is the same cell.
func (im *importer) takeFree(key string, cell FileCell, taken []work.Cell) work.Cell {
	place := work.Cell{ID: im.newID(), Kind: cell.Kind}
	if i := indexOf(im.before, key); i >= 0 && im.isFree(im.before[i], taken) {
		place.ID = key
	} else if i := im.unchanged(cell, taken); i >= 0 {
		place = im.before[i]
	}
	// One of the lab's own cells that nobody changed stays the lab's, and follows its language.
	given := im.saved.Given[place.ID] == sum(cell.Source) && initialText(place.ID) != ""
	if !given && !im.isGiven(place, cell) && cell.Source+initialText(place.ID) != "" {
		work.CellSource(place.ID).Set(im.Work, cell.Source)
	}
	return place
}

// unchanged finds the ordinary cell that had this text when the file was written, or gives -1.
func (im *importer) unchanged(cell FileCell, taken []work.Cell) int {
	wanted := sum(cell.Source)
	return slices.IndexFunc(im.before, func(place work.Cell) bool {
		same := im.saved.Sums[place.ID] == wanted || im.isGiven(place, cell)
		return same && place.Kind == cell.Kind && im.isFree(place, taken)
	})
}

// isGiven tells one of the lab's own cells by its text, for want of a progress cell to say so.
func (im *importer) isGiven(place work.Cell, cell FileCell) bool {
	return im.result.Origin == Partial && cell.Source != "" && initialText(place.ID) == cell.Source
}

func (im *importer) isFree(place work.Cell, taken []work.Cell) bool {
	return validKey(place.ID) && !im.Cell(place).Linked() && indexOf(taken, place.ID) < 0
}
