// Package likeness finds hand-ins that share a history or their writing.
// It never looks at the final code: the same short solution is no evidence.
package likeness

import (
	"slices"
	"time"

	"retrylab/app/mentor/match"
)

// What it takes for two hand-ins to be alike. Two students in one room may
// well check the same solution in the same second, but not three times.
const (
	fewestChecks = 3
	fewestWords  = 25  // in one answer, or in all of them together
	sharedShare  = 0.7 // of the longer text's phrases
	phraseWords  = 3
	// A phrase is a commonplace if more hand-ins than this have it, and more than one in commonShare.
	fewHolders, commonShare = 5, 20
)

// These bound the work for one hand-in, so that a class takes time in proportion to its size.
const (
	mostWords      = 1000
	passageWords   = 15 // a passage finds a copy whose every phrase is a commonplace
	recentHolders  = 4
	mostCandidates = 3
)

// Check is one press of Check, as a file's history has it.
type Check struct {
	Lesson string    `json:"lesson"`
	At     time.Time `json:"at"`
	Code   string    `json:"code"` // a sum of it
}

// Trace is the same for the same check, in any file.
func (c Check) Trace() string { return c.Lesson + c.At.UTC().Format(time.RFC3339) + c.Code }

// Sample is what is compared of one hand-in.
type Sample struct {
	Cases   []string // the random ids of its cases
	Checks  []Check
	Answers []string // its writing, in the same order for all
}

// Pair is the evidence that two samples are alike. A is the earlier.
type Pair struct {
	A, B    int
	Cases   int
	Checks  []Check
	Answers []int // those that are near-identical
}

// Group is samples that a chain of pairs links.
type Group struct {
	Members []int
	Pairs   []Pair
}

type set map[uint64]bool

type fingerprint struct {
	cases, checks, writing, passages set
	answers                          []set
	uncommon                         set // of writing
}

// Groups finds the groups of alike samples.
func Groups(samples []Sample) []*Group {
	prints, holders := fingerprints(samples), map[uint64][]int{}
	var groups []*Group
	groupOf := make([]*Group, len(samples))
	for b, sample := range samples {
		for _, a := range slices.Concat(
			candidates(b, holders, prints[b].cases, prints[b].checks),
			candidates(b, holders, prints[b].passages),
			candidates(b, holders, prints[b].writing),
		) {
			if groupOf[b] != nil && groupOf[a] == groupOf[b] {
				continue
			}
			pair, alike := compare(prints[a], prints[b], sample)
			if !alike {
				continue
			}
			if pair.A, pair.B = a, b; groupOf[a] == nil {
				groupOf[a] = &Group{Members: []int{a}}
				groups = append(groups, groupOf[a])
			}
			group, other := groupOf[a], groupOf[b]
			if other == nil {
				other = &Group{Members: []int{b}}
			}
			for _, member := range other.Members {
				groupOf[member] = group
			}
			group.Members = append(group.Members, other.Members...)
			group.Pairs = append(append(group.Pairs, other.Pairs...), pair)
			*other = Group{}
		}
	}
	return slices.DeleteFunc(groups, func(group *Group) bool { return group.Members == nil })
}

// candidates lists the earlier samples that share most of sets, and notes that sample holds them too.
func candidates(sample int, holders map[uint64][]int, sets ...set) []int {
	votes := map[int]int{}
	var found []int
	for _, keys := range sets {
		for key := range keys {
			recent := holders[key]
			for _, holder := range recent {
				if votes[holder]++; votes[holder] == 1 {
					found = append(found, holder)
				}
			}
			holders[key] = append(recent[max(0, len(recent)-recentHolders+1):], sample)
		}
	}
	slices.Sort(found)
	slices.SortStableFunc(found, func(a, b int) int { return votes[b] - votes[a] })
	return found[:min(len(found), mostCandidates)]
}

func compare(a, b fingerprint, second Sample) (pair Pair, alike bool) {
	pair.Cases = a.cases.shared(b.cases)
	for _, check := range second.Checks {
		if a.checks[hash(check.Trace())] {
			pair.Checks = append(pair.Checks, check)
		}
	}
	// Short answers count together, but not those that much of the class gives.
	copiedWhole := a.writing.near(b.writing) && a.uncommon.shared(b.uncommon) > fewestWords-phraseWords
	alike = pair.Cases > 0 || a.checks.shared(b.checks) >= fewestChecks || copiedWhole
	for i := range min(len(a.answers), len(b.answers)) {
		if a.answers[i].near(b.answers[i]) {
			pair.Answers = append(pair.Answers, i)
			alike = alike || a.answers[i].copied(b.answers[i])
		}
	}
	return pair, alike
}

func fingerprints(samples []Sample) []fingerprint {
	prints, holders := make([]fingerprint, len(samples)), map[uint64]int{}
	for i, sample := range samples {
		prints[i] = fingerprintOf(sample)
		for phrase := range prints[i].writing {
			holders[phrase]++
		}
	}
	for _, p := range prints {
		for phrase := range p.writing {
			if holders[phrase] <= max(fewHolders, len(samples)/commonShare) {
				p.uncommon[phrase] = true
			}
		}
	}
	return prints
}

func fingerprintOf(sample Sample) fingerprint {
	p := fingerprint{cases: set{}, checks: set{}, writing: set{}, passages: set{}, uncommon: set{}}
	for _, id := range sample.Cases {
		p.cases[hash("case", id)] = true
	}
	for _, check := range sample.Checks {
		p.checks[hash(check.Trace())] = true
	}
	for _, answer := range sample.Answers {
		words, phrases := match.Words(answer), set{}
		for i := phraseWords; i <= min(len(words), mostWords); i++ {
			phrase := hash(words[i-phraseWords : i]...)
			phrases[phrase], p.writing[phrase] = true, true
			if i >= passageWords {
				p.passages[hash(words[i-passageWords:i]...)] = true
			}
		}
		p.answers = append(p.answers, phrases)
	}
	return p
}

func (s set) shared(other set) int {
	count := 0
	for key := range s {
		if other[key] {
			count++
		}
	}
	return count
}

func (s set) near(other set) bool {
	return len(s) > 0 && float64(s.shared(other)) >= sharedShare*float64(max(len(s), len(other)))
}

func (s set) copied(other set) bool { return len(s) > fewestWords-phraseWords && s.near(other) }

// hash is FNV-1a, without the allocations of package hash/fnv.
func hash(texts ...string) uint64 {
	const offset, prime = 14695981039346656037, 1099511628211
	sum := uint64(offset)
	for _, text := range texts {
		for i := range len(text) {
			sum = (sum ^ uint64(text[i])) * prime
		}
		sum *= prime
	}
	return sum
}
