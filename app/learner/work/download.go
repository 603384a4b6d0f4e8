package work

import (
	"math/rand/v2"
	"strconv"
)

// Empty reports whether w holds no work. It may hold notes.
func (w *Work) Empty() bool {
	for key := range w.records {
		if IsWork(key) {
			return false
		}
	}
	return true
}

// Fingerprint is a short text that changes when the work or its author's name does.
func (w *Work) Fingerprint(name string) string {
	total := hashOf(name)
	for key, record := range w.records {
		if _, known := w.sums[key]; !known && IsWork(key) {
			// The hash is nearly linear: unless it is stirred, changes to two records can cancel out.
			w.sums[key] = rand.NewPCG(hashOf(key+"\n"+record), 0).Uint64()
		}
		total += w.sums[key]
	}
	return strconv.FormatUint(total, 36)
}

// RecordDownload notes that the work, as it is now, is in a notebook file under this name.
func RecordDownload(w *Work, name string) {
	NotebookSaved.Set(w, true)
	downloadedSum.Set(w, w.Fingerprint(name))
}

// Downloaded reports whether the last download still holds the work as it is now.
// If it does not, NotebookSaved tells a file that is out of date from none at all.
func Downloaded(w *Work, name string) bool { return downloadedSum.Get(w) == w.Fingerprint(name) }
