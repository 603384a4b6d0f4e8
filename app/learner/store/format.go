package store

import (
	"encoding/json"
	"strings"

	"retrylab/app/learner/work"
)

// The keys of format version 1, which docs/saved-format.md describes. A later
// format uses another prefix, so no release writes over what it cannot read.
const (
	version       = "v1/"
	activeKey     = version + "active"
	profilePrefix = version + "profile/"
	workPrefix    = version + "work/"
	undoPrefix    = version + "undo/"
	keptPrefix    = version + "kept/"
	firstProfile  = "first"
	classSuffix   = "+class" // turns a profile's ID into the one under which its class is saved
)

type profileRecord struct {
	Name string `json:"name"`
	// File is the sum of the file that was last imported into it.
	File string `json:"file,omitempty"`
	// Stray says that it was begun before storage had said who works on this device.
	Stray bool `json:"stray,omitempty"`
}

func workKey(profile, field string) string { return workPrefix + profile + "/" + field }

func splitWorkKey(key string) (profile, field string, ok bool) {
	if rest, isWork := strings.CutPrefix(key, workPrefix); isWork {
		return strings.Cut(rest, "/")
	}
	return "", "", false
}

func keptKey(key string) string { return keptPrefix + work.NewID() + "/" + key }

// originOf returns the key from which a kept record was moved.
func originOf(key string) (origin string, ok bool) {
	if rest, isKept := strings.CutPrefix(key, keptPrefix); isKept {
		_, origin, ok = strings.Cut(rest, "/")
	}
	return origin, ok
}

// ownerOf returns the profile that a key belongs to, or "".
func ownerOf(key string) string {
	if origin, isKept := originOf(key); isKept {
		return ownerOf(origin)
	}
	if id, _, ok := splitWorkKey(key); ok {
		return strings.TrimSuffix(id, classSuffix)
	}
	for _, prefix := range []string{profilePrefix, undoPrefix} {
		if id, ok := strings.CutPrefix(key, prefix); ok {
			return id
		}
	}
	return ""
}

// holdsWork reports whether a key is for something that a person made, or a second version of it.
func holdsWork(key string) bool {
	if origin, isKept := originOf(key); isKept {
		return holdsWork(origin)
	}
	_, field, ok := splitWorkKey(key)
	return ok && work.IsWork(field)
}

// indexRanges covers everything but the profiles' work and undo steps, so
// that opening costs the same however many people share the device.
func indexRanges() []Range {
	return []Range{{"", undoPrefix}, {undoPrefix + afterAll, workPrefix}, {workPrefix + afterAll, afterAll}}
}

func profileRanges(id string) []Range {
	return []Range{under(workKey(id, "")), exactly(undoPrefix + id)}
}

func readable(key, record string) bool {
	if origin, ok := originOf(key); ok {
		return readable(origin, record)
	}
	if _, field, ok := splitWorkKey(key); ok {
		return work.Readable(field, record)
	}
	switch {
	case key == activeKey:
		return fits[string](record)
	case strings.HasPrefix(key, profilePrefix):
		return fits[profileRecord](record)
	case strings.HasPrefix(key, undoPrefix):
		return fits[[]step](record)
	}
	return false
}

func fits[T any](record string) bool { return json.Unmarshal([]byte(record), new(T)) == nil }

// decode reads a record that has passed readable; an absent one gives the zero value.
func decode[T any](record string) T {
	var value T
	_ = json.Unmarshal([]byte(record), &value)
	return value
}
