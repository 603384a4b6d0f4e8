package review

import (
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/marking"
)

// pile is every answer that counts, in the order of marking.
type pile struct {
	students  []*cohort.Student
	parts     []marking.Part
	byStudent bool
	place     int
}

func (l pile) size() int { return len(l.students) * len(l.parts) }

func (l pile) at(place int) (*cohort.Student, marking.Part) {
	place = (place + l.size()) % l.size()
	if l.byStudent {
		return l.students[place/len(l.parts)], l.parts[place%len(l.parts)]
	}
	return l.students[place%len(l.students)], l.parts[place/len(l.students)]
}

// nextDue is the first place from start on, and round again, that needs marking. Failing that it is fallback.
func (l pile) nextDue(start, fallback int) int {
	for place := start; place < start+l.size(); place++ {
		if student, part := l.at(place); student.Due(part) {
			return place
		}
	}
	return fallback
}
