package cohort

import (
	"cmp"
	"maps"

	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
)

// Mark is what the mentor gave a part. A version with no mark of its own takes
// another's: one given to the same writing if there is one, or else the latest.
func (s *Student) Mark(partID string) marking.Mark {
	found := s.class.marks[s.ID+"/"+partID]
	if found != nil {
		return *found
	}
	for _, version := range s.Versions {
		mark := s.class.marks[version.ID+"/"+partID]
		if mark != nil && (found == nil || found.Basis != s.bases[partID] || mark.Basis == found.Basis) {
			found = mark
		}
	}
	return *cmp.Or(found, &marking.Mark{})
}

func (s *Student) changeMark(partID string, change func(mark *marking.Mark)) {
	s.class.refresh()
	mark := s.Mark(partID)
	change(&mark)
	marks(s.class.key(s.ID+"/"+partID)).Set(s.class.records, &mark)
}

// SetLevel marks a part. Nil makes it unmarked again.
func (s *Student) SetLevel(partID string, level *int) {
	s.changeMark(partID, func(mark *marking.Mark) { mark.Level, mark.Basis = level, s.bases[partID] })
}

// SetWeight changes what a part is worth.
func (c *Class) SetWeight(partID string, weight float64) {
	c.refresh()
	changed := marking.Weights{}
	maps.Copy(changed, c.Weights)
	changed[partID] = weight
	weights(c.ID).Set(c.records, &changed)
}

// Line is the student's result in one part.
func (s *Student) Line(part marking.Part) marking.Line {
	line := marking.Line{Part: part, Worth: s.class.Weights.Of(part)}
	if part.Guide != nil {
		if mark := s.Mark(part.ID); mark.Level != nil {
			line.Known, line.Got, line.Of = true, min(max(*mark.Level, 0), marking.Top), marking.Top
			line.Changed = mark.Basis != s.bases[part.ID]
		}
	} else if report := s.Report(); report != nil {
		score := scoreOf(report, part.ID)
		line.Known, line.Got, line.Of = true, score.Got, score.Of
	}
	return line
}

func scoreOf(report *recheck.Report, partID string) recheck.Score {
	switch partID {
	case marking.Code:
		return report.Core
	case marking.Cases:
		return report.Bugs
	}
	return report.Quiz
}

// Total is the student's result in every part.
func (s *Student) Total() marking.Total {
	total := make(marking.Total, len(marking.Parts))
	for i, part := range marking.Parts {
		total[i] = s.Line(part)
	}
	return total
}

// Due reports whether a part still needs the mentor's eye.
func (s *Student) Due(part marking.Part) bool {
	line := s.Line(part)
	return line.Worth > 0 && (!line.Known || line.Changed)
}

// Blanks counts the answers that are empty and unmarked.
func (c *Class) Blanks() (count int) {
	c.eachBlank(func(*Student, marking.Part) { count++ })
	return count
}

// ZeroBlanks gives 0 to each of them.
func (c *Class) ZeroBlanks() {
	c.shelf.Together(func() {
		c.eachBlank(func(student *Student, part marking.Part) {
			mark := student.Mark(part.ID)
			mark.Level, mark.Basis = new(0), student.bases[part.ID]
			marks(c.key(student.ID+"/"+part.ID)).Set(c.records, &mark)
		})
	})
}

func (c *Class) eachBlank(visit func(*Student, marking.Part)) {
	for _, student := range c.Students {
		for i, part := range marking.Written {
			if line := student.Line(part); student.sample.Answers[i] == "" && line.Worth > 0 && !line.Known {
				visit(student, part)
			}
		}
	}
}
