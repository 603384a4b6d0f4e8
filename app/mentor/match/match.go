// Package match works out whose each file is. Where the evidence falls short it asks, and never guesses.
package match

import (
	"cmp"
	"slices"
)

// Identity is what a file or a class list says about a student. Any part may be missing.
type Identity struct {
	Participant string // Moodle's id
	Name        string
	Number      string
}

// Decision is the mentor's answer about a file. The zero Decision leaves it to the evidence.
type Decision struct {
	Entry string `json:"entry,omitempty"` // the key of the entry that the file belongs to
	With  string `json:"with,omitempty"`  // the ID of another file of the same student
	Apart bool   `json:"apart,omitempty"` // it is nobody else's, and on no list
}

// File is a hand-in.
type File struct {
	Identity
	ID       string
	History  []string // traces that a later version of the same work keeps
	Decision Decision
}

// Entry is a student on the class list.
type Entry struct {
	Identity
	Key string
}

// Student is one person's files, as places in the slices that Group was given.
type Student struct {
	Files  []int
	Entry  int  // or Nobody
	Unsure bool // the mentor must say who this is
	// Suggested are the entries that this may be, likeliest first, and Namesake is a file that may be theirs too.
	Suggested []int
	Namesake  int
}

// Nobody is the place of an entry or a file that there is not.
const Nobody = -1

// Group sorts files into students, in the order of their first files.
func Group(files []File, entries []Entry) []*Student {
	students := gather(files)
	if len(entries) > 0 {
		return newList(entries).assign(students, files)
	}
	first := map[string]*Student{}
	for _, student := range students {
		who := student.identity(files)
		for _, key := range []string{"name " + nameKey(who.Name), "number " + numberKey(who.Number)} {
			other := first[key]
			switch {
			case key == "name " || key == "number ":
			case other == nil:
				first[key] = student
			case !conflict(who, other.identity(files)) && !student.decision(files).Apart:
				student.Unsure, student.Namesake = true, other.Files[0]
			}
		}
	}
	return students
}

// conflict reports whether two identities are surely two people.
func conflict(a, b Identity) bool {
	differ := func(x, y string) bool { return x != "" && y != "" && x != y }
	return differ(a.Participant, b.Participant) || differ(numberKey(a.Number), numberKey(b.Number))
}

// gather joins the files that are surely one student's: by Moodle's id, by the
// mentor's word, or by a name together with a number or a shared history.
func gather(files []File) []*Student {
	var students []*Student
	holders := map[string]*Student{}
	for i, file := range files {
		keys := file.keys()
		var owner *Student
		switch {
		case file.Decision.With != "":
			owner = holders["file "+file.Decision.With]
		case file.Decision.Entry != "":
			owner = holders["entry "+file.Decision.Entry]
		case file.Decision.Apart:
		default:
			for _, key := range keys {
				if holder := holders[key]; holder != nil && owner == nil {
					sameFolder := key == "participant "+file.Participant
					if sameFolder || !conflict(file.Identity, holder.identity(files)) {
						owner = holder
					}
				}
			}
		}
		if owner == nil {
			owner = &Student{Entry: Nobody, Namesake: Nobody}
			students = append(students, owner)
		}
		owner.Files = append(owner.Files, i)
		for _, key := range append(keys, "file "+file.ID, "entry "+file.Decision.Entry) {
			holders[key] = cmp.Or(holders[key], owner)
		}
	}
	return students
}

func (f File) keys() []string {
	var keys []string
	if f.Participant != "" {
		keys = append(keys, "participant "+f.Participant)
	}
	if name := nameKey(f.Name); name != "" {
		if number := numberKey(f.Number); number != "" {
			keys = append(keys, name+"/number "+number)
		}
		for _, trace := range f.History {
			keys = append(keys, name+"/"+trace)
		}
	}
	return keys
}

// identity takes each part from the student's latest file that has it.
func (s *Student) identity(files []File) (who Identity) {
	for _, i := range slices.Backward(s.Files) {
		who.Participant = cmp.Or(who.Participant, files[i].Participant)
		who.Name, who.Number = cmp.Or(who.Name, files[i].Name), cmp.Or(who.Number, files[i].Number)
		if who.Participant != "" && who.Name != "" && who.Number != "" {
			break
		}
	}
	return who
}

func (s *Student) decision(files []File) Decision {
	for _, i := range s.Files {
		if decision := files[i].Decision; decision.Entry != "" || decision.Apart {
			return decision
		}
	}
	return Decision{}
}
