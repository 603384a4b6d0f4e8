package store

import (
	"encoding/json"
	"slices"

	"retrylab/app/learner/work"
)

// revertList puts back the items that an edit removed from a list, such as cases or
// cells, and leaves the rest as they are now. It reports false if the edit changed an item.
func revertList(e edit, now string) (string, bool) {
	before, after, merged := itemsOf(e.Before), itemsOf(e.After), itemsOf(now)
	if before == nil || merged == nil || e.After != "" && after == nil {
		return "", false
	}
	for i, old := range before {
		present := slices.ContainsFunc(merged, func(other item) bool { return other.id == old.id })
		if slices.Contains(after, old) {
			continue
		} else if present {
			return "", false
		}
		merged = slices.Insert(merged, min(i, len(merged)), old)
	}
	raw := make([]json.RawMessage, len(merged))
	for i, it := range merged {
		raw[i] = json.RawMessage(it.record)
	}
	return work.Encode(raw), true
}

type item struct{ id, record string }

// itemsOf returns nil unless the record is a list of objects with IDs.
func itemsOf(record string) []item {
	var raw []json.RawMessage
	if json.Unmarshal([]byte(record), &raw) != nil {
		return nil
	}
	items := []item{}
	for _, one := range raw {
		id := decode[struct{ ID string }](string(one)).ID
		if id == "" {
			return nil
		}
		items = append(items, item{id, string(one)})
	}
	return items
}
