// Package work is one learner's work: small JSON records behind typed fields.
// It does not know where the records are kept.
package work

import (
	"encoding/json"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Work holds one learner's records by key. An empty record is an absent one.
type Work struct {
	records map[string]string
	decoded map[string]any    // see Shared
	sums    map[string]uint64 // each record's share of the fingerprint, once it has been asked for
	onPut   func(key, record string)
}

// New returns empty work that is saved nowhere.
func New() *Work { return Watched(func(string, string) {}) }

// Watched returns empty work that reports each change to onPut.
func Watched(onPut func(key, record string)) *Work {
	return &Work{records: map[string]string{}, decoded: map[string]any{}, sums: map[string]uint64{}, onPut: onPut}
}

// Record returns the JSON held under key.
func (w *Work) Record(key string) string { return w.records[key] }

// Records returns a copy of every record.
func (w *Work) Records() map[string]string { return maps.Clone(w.records) }

// IDs lists, in order, the IDs for which a family has a field set.
func IDs[T any](w *Work, family func(id string) Field[T]) []string {
	var ids []string
	prefix := family("").key
	for key := range w.records {
		if id, ok := strings.CutPrefix(key, prefix); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Put changes a record and reports the change.
func (w *Work) Put(key, record string) {
	if w.Load(key, record) {
		w.onPut(key, record)
	}
}

// Load changes a record without reporting it, and says whether it differed.
func (w *Work) Load(key, record string) bool {
	if w.records[key] == record {
		return false
	}
	delete(w.decoded, key)
	delete(w.sums, key)
	if record == "" {
		delete(w.records, key)
	} else {
		w.records[key] = record
	}
	return true
}

// Replace makes w hold exactly what other holds.
func (w *Work) Replace(other *Work) {
	for key := range w.records {
		w.Put(key, other.records[key])
	}
	for key, record := range other.records {
		w.Put(key, record)
	}
}

// Field is one typed record.
type Field[T any] struct{ key string }

// Key is the name of the field's record in the saved format.
func (f Field[T]) Key() string { return f.key }

// Has reports whether the field was ever set, even to its zero value.
func (f Field[T]) Has(w *Work) bool { return w.records[f.key] != "" }

// Get returns the caller's own copy of the value, or the zero value.
func (f Field[T]) Get(w *Work) T {
	if _, isText := any(*new(T)).(string); isText {
		return f.Shared(w)
	}
	return f.decode(w)
}

// Shared is Get for a value that the caller will not change. It is decoded
// only once, so that drawing a long program or notebook costs nothing.
func (f Field[T]) Shared(w *Work) T {
	value, known := w.decoded[f.key].(T)
	if !known && f.Has(w) {
		value = f.decode(w)
		w.decoded[f.key] = value
	}
	return value
}

func (f Field[T]) decode(w *Work) (value T) {
	if f.Has(w) && json.Unmarshal([]byte(w.records[f.key]), &value) != nil {
		return *new(T)
	}
	return value
}

// Or returns the value, or fallback if the field was never set.
func (f Field[T]) Or(w *Work, fallback T) T {
	if !f.Has(w) {
		return fallback
	}
	return f.Get(w)
}

// Set stores the value.
func (f Field[T]) Set(w *Work, value T) {
	record := Encode(value)
	if w.records[f.key] == record {
		return
	}
	w.Load(f.key, record)
	if text, ok := any(value).(string); ok {
		w.decoded[f.key] = text
	}
	w.onPut(f.key, record)
}

// Clear makes the field as if it was never set.
func (f Field[T]) Clear(w *Work) { w.Put(f.key, "") }

// Encode writes plain data as a record.
func Encode(value any) string {
	record, err := json.Marshal(value)
	if err != nil {
		panic(err) // Records hold only text, numbers, lists and maps.
	}
	return string(record)
}

// NewID returns a name for a case, cell or profile that no other will have.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// Sum is a short text that changes when text does. It proves nothing about who wrote it.
func Sum(text string) string { return strconv.FormatUint(hashOf(text), 36) }

func hashOf(text string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // A hash never fails.
	return hash.Sum64()
}
