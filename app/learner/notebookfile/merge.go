package notebookfile

import (
	"slices"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// Onto gives the work that results from adding the file to current, which it does not change.
// A field that both have is the file's. All else of current's stays, and so does its language.
func (im *Imported) Onto(current *work.Work) (*work.Work, error) {
	file, mine, result := Notebook{im.catalog, im.Work}, Notebook{im.catalog, current}, Notebook{im.catalog, work.New()}
	result.Work.Replace(current)
	for key, record := range im.Work.Records() {
		if key != work.Language.Key() && (key != work.Cells.Key() || im.Origin == Whole) {
			result.Work.Load(key, record)
		}
	}
	places := result.places()
	for _, place := range slices.Concat(mine.places(), file.places()) {
		text := work.CellSource(place.ID)
		labs := !text.Has(result.Work) && (initialText(place.ID) != "" || mine.Cell(place).Linked())
		switch {
		case indexOf(places, place.ID) >= 0 || labs: // One of the lab's own cells is nobody's work.
		case im.Origin == Partial && mine.holds(place.Kind, text.Get(im.Work)):
			result.forget(place.ID) // Without its progress cell, a file cannot say which cell this was.
		default:
			places = append(places, place)
		}
	}
	if len(places) > MaxCells {
		return nil, tooManyCells(len(places))
	}
	if !slices.Equal(places, result.places()) {
		work.Cells.Set(result.Work, places)
	}
	if len(result.Export(im.Name)) > MaxBytes {
		return nil, words.New("file.would-be-too-big", "size", MaxBytes/1_000_000)
	}
	return result.Work, nil
}

// holds reports whether the notebook has an ordinary cell like this.
func (n Notebook) holds(kind, source string) bool {
	return slices.ContainsFunc(n.places(), func(place work.Cell) bool {
		return place.Kind == kind && work.CellSource(place.ID).Get(n.Work) == source
	})
}
