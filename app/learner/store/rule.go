package store

import (
	"slices"
	"strings"
)

// write is a tab's wish to set one record, or to remove it if Record is empty.
// A journal is a list of these, so the names are part of the saved format.
type write struct {
	Key    string   `json:"key"`
	Record string   `json:"record"`
	Over   []string `json:"over"`  // what the tab knows may be there
	Aside  string   `json:"aside"` // where the losing side of a conflict is kept, if it is worth keeping
	// Damaged is the unreadable record known to be there. Unlike other unseen
	// records, it is not newer work, so it gives way even to a journalled write.
	Damaged string `json:"damaged"`
	// Needs is the key of the profile that the record belongs to, if the tab has seen it stored.
	Needs string `json:"needs,omitempty"`
}

// ruling is what becomes of some writes.
type ruling struct {
	puts    []Put
	unknown []string // keys that will hold something that the tab has not seen
	removed []string // profiles that are gone, and so were not written to
}

// rangesOf covers what rule must be shown.
func rangesOf(writes []write) []Range {
	keys := map[string]string{}
	for _, w := range writes {
		keys[w.Key], keys[w.Needs] = "", ""
	}
	delete(keys, "")
	var ranges []Range
	for key := range keys {
		ranges = append(ranges, exactly(key))
	}
	return ranges
}

// rule is what protects saved work: a tab never destroys a record that it has not seen, and
// never writes to a profile that has been removed. It runs inside the transaction. Journalled
// writes are older than any unseen record, so in a conflict they are the ones that go aside.
func rule(writes []write, stored map[string]string, journalled bool) ruling {
	var r ruling
	for _, w := range writes {
		found := stored[w.Key]
		unseen := found != "" && found != w.Record && !slices.Contains(w.Over, found)
		givesWay := unseen && found != w.Damaged && (journalled || w.onlyMakesProfile())
		switch {
		case w.Needs != "" && stored[w.Needs] == "":
			r.removed = append(r.removed, strings.TrimPrefix(w.Needs, profilePrefix))
		case givesWay:
			r.unknown = append(r.unknown, w.Key)
			if w.Aside != "" {
				r.puts = append(r.puts, Put{Key: w.Aside, Record: w.Record})
			}
		case unseen && w.Aside != "":
			r.unknown = append(r.unknown, w.Aside)
			r.puts = append(r.puts, Put{Key: w.Aside, CopyOf: w.Key}, Put{Key: w.Key, Record: w.Record})
		default:
			r.puts = append(r.puts, Put{Key: w.Key, Record: w.Record})
		}
	}
	r.removed = slices.Compact(slices.Sorted(slices.Values(r.removed)))
	return r
}

// onlyMakesProfile reports whether the write is of a profile with no name, which must not erase one.
func (w write) onlyMakesProfile() bool {
	return strings.HasPrefix(w.Key, profilePrefix) && decode[profileRecord](w.Record).Name == ""
}
