package match

import "slices"

// How well a student's claim to an entry is founded, weakest first.
const (
	unfounded = iota
	byName
	byNumber
	byParticipant
	byDecision
)

const (
	mostSuggestions = 3
	// commonWord is how many entries may share a word before it suggests none of them.
	commonWord = 50
)

type list struct {
	entries []Entry
	index   map[string][]int
}

func newList(entries []Entry) list {
	l := list{entries, map[string][]int{}}
	for i, entry := range entries {
		keys := append(Words(entry.Name), "key "+entry.Key, "participant "+entry.Participant,
			"number "+numberKey(entry.Number), "name "+nameKey(entry.Name))
		for _, key := range keys {
			l.index[key] = append(l.index[key], i)
		}
	}
	return l
}

// only is the one entry with this value, or Nobody.
func (l list) only(kind, value string) int {
	if found := l.index[kind+" "+value]; value != "" && len(found) == 1 {
		return found[0]
	}
	return Nobody
}

func (l list) claim(who Identity, decision Decision) (entry, strength int) {
	if entry = l.only("key", decision.Entry); entry != Nobody {
		return entry, byDecision
	}
	if entry = l.only("participant", who.Participant); entry != Nobody {
		return entry, byParticipant
	}
	// A mistyped number may be a classmate's, so the name must fit too.
	entry = l.only("number", numberKey(who.Number))
	if entry != Nobody && within(who.Name, l.entries[entry].Name) && !conflict(who, l.entries[entry].Identity) {
		return entry, byNumber
	}
	if entry = l.only("name", nameKey(who.Name)); entry != Nobody && !conflict(who, l.entries[entry].Identity) {
		return entry, byName
	}
	return Nobody, unfounded
}

// assign gives each entry to the student with the strongest claim, if no other's is as strong.
// A student whom the mentor gave an entry joins whoever else has it.
func (l list) assign(students []*Student, files []File) []*Student {
	claims := make([][byDecision + 1][]*Student, len(l.entries))
	for _, student := range students {
		if decision := student.decision(files); !decision.Apart {
			student.Unsure = true
			if entry, strength := l.claim(student.identity(files), decision); entry != Nobody {
				claims[entry][strength] = append(claims[entry][strength], student)
			}
		}
	}
	for entry, claim := range claims {
		owners := claim[byDecision]
		for _, rivals := range slices.Backward(claim[:byDecision]) {
			if len(rivals) == 1 {
				owners = append(owners, rivals[0])
			}
			if len(rivals) > 0 {
				break
			}
		}
		for i, owner := range owners {
			owner.Entry, owner.Unsure = entry, false
			if i > 0 {
				owners[0].Files, owner.Files = append(owners[0].Files, owner.Files...), nil
				slices.Sort(owners[0].Files)
			}
		}
	}
	students = slices.DeleteFunc(students, func(student *Student) bool { return student.Files == nil })
	for _, student := range students {
		if student.Unsure {
			student.Suggested = l.suggest(student.identity(files))
		}
	}
	return students
}

func (l list) suggest(who Identity) []int {
	votes := map[int]int{}
	var found []int
	for _, key := range append(Words(who.Name), "number "+numberKey(who.Number), "name "+nameKey(who.Name)) {
		if entries := l.index[key]; key != "number " && key != "name " && len(entries) <= commonWord {
			for _, entry := range entries {
				if votes[entry]++; votes[entry] == 1 {
					found = append(found, entry)
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return votes[b] - votes[a] })
	return found[:min(len(found), mostSuggestions)]
}
